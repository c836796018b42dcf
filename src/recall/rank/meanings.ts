import { findMeanings, type Meaning } from '../glossary/find-meanings.js';
import { wordKey } from '../../text/words/keys.js';
import { phrasePostings, type PhrasePart } from '../index/phrase.js';
import type { TermIndex } from '../index/term-index.js';
import { tokensOf } from '../../text/words/tokenise.js';
import { askingWeight, endsOf, type Query } from './query.js';
import type { Term } from './term.js';

/** Of a long prompt, only the longest entries near its ends are followed up. They tend to say the most. */
const meaningLimit = 12;
const synonymWeight = { chinese: 0.75, english: 0.5 };
/** When the history lacks the word that was typed, there is no exact match for a synonym to stay below. */
const standInWeight = 0.8;
/** Higher, because it is all that a record in the other language can match. */
const translationWeight = 1.1;
/** For one character, or part of a longer entry, which may not be meant as a word. */
const doubtfulWeight = 0.4;

/**
 * For each thing in the query that the glossary knows: its synonyms as one term, and its translations as another.
 * `known` has the keys of the query's tokens that the history holds.
 */
export function meaningTerms(
  index: TermIndex,
  { text, tokens }: Query,
  known: Set<number>,
): Term[] {
  const size = ({ typed, isPart }: Meaning): number =>
    isPart ? 0 : typed.length * (isChinese(typed) ? 3.5 : 1);
  return findMeanings(endsOf(text, 150))
    .sort((a, b) => size(b) - size(a))
    .slice(0, meaningLimit)
    .flatMap(({ typed, synonyms, isPart }) => {
      const own = tokensOf(typed).filter(({ kind }) => kind !== 'form');
      const lead = own.find(({ kind }) => kind === 'pair') ?? own[0];
      const token = tokens.find(({ key }) => key === lead?.key);
      if (!token) return [];
      const { position, isSubject } = token;
      const width = 1 + (own.at(-1)?.position ?? 0);
      const sureness =
        (isPart || typed.length === 1 ? doubtfulWeight : 1) * (isSubject ? 1 : askingWeight);
      const termOf = (kind: Term['kind'], weight: number, words: string[]): Term[] => {
        const found = lookUp(index, words);
        return found.postings.length > 0
          ? [{ kind, ...found, weight: weight * sureness, isSubject, position, width }]
          : [];
      };
      const [chinese, english] = [
        synonyms.filter(isChinese),
        synonyms.filter((each) => !isChinese(each)),
      ];
      const [same, other, usual] = isChinese(typed)
        ? [chinese, english, synonymWeight.chinese]
        : [english, chinese, synonymWeight.english];
      const weight = known.has(token.key) ? usual : standInWeight;
      return [
        ...termOf('synonym', weight, same),
        ...termOf('translation', translationWeight, other),
      ];
    });
}

function lookUp(index: TermIndex, words: string[]): Pick<Term, 'spellings' | 'postings'> {
  const found: Pick<Term, 'spellings' | 'postings'> = { spellings: [], postings: [] };
  const whole = new Set<number>();
  for (const word of words.toSorted((a, b) => a.length - b.length)) {
    const parts = partsOf(word);
    // What holds a shorter one of the words has been counted with that.
    if (
      parts.some(({ key }) => whole.has(key)) ||
      (isChinese(word) && found.spellings.some((each) => word.includes(each)))
    )
      continue;
    if (parts.length === 1 && parts[0]) whole.add(parts[0].key);
    const postings = phrasePostings(index, parts);
    if (postings.length > 0) found.spellings.push(word);
    found.postings.push(...postings);
  }
  return found;
}

/** Nothing for a phrase such as "log in", of which the index holds only a part. */
function partsOf(phrase: string): PhrasePart[] {
  if (phrase.endsWith('ing') && !phrase.includes(' '))
    return [{ key: wordKey(phrase), position: 0 }];
  const tokens = tokensOf(phrase);
  if (isChinese(phrase))
    return phrase.length === 1 ? tokens : tokens.filter(({ kind }) => kind === 'pair');
  const whole = tokens.filter(({ kind }) => kind === 'whole');
  const words = tokens.filter(({ kind }) => kind === 'word');
  if (whole.length > 0) return whole;
  return words.length < phrase.split(' ').length ? [] : words;
}

function isChinese(word: string): boolean {
  return word >= '\u4e00';
}
