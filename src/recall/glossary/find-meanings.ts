import { stem } from '../../text/words/stem.js';
import { stopWords } from '../../text/words/stop-words.js';
import { entriesStarting, synonymsOf, type GlossaryWord } from './entries.js';

/** Words of a text that the glossary knows. */
export interface Meaning {
  typed: string;
  /** All the ways to say them, in both languages. */
  synonyms: string[];
  /** They are part of a longer entry, as 队列 is of 消息队列. */
  isPart: boolean;
}

/** The meanings in a folded text, each once. */
export function findMeanings(text: string): Meaning[] {
  const found = new Map<string, Meaning>();
  for (const [run, chinese] of text.toLowerCase().matchAll(/([\u4e00-\u9fff]+)|\w+(?:[ -]\w+)*/g)) {
    const units = run.split(chinese ? '' : /[ -]/);
    for (let at = 0, covered = 0; at < units.length; at++) {
      const matches = chinese ? chineseMatches(run, at) : englishMatches(units, at);
      const longest = Math.max(...matches.map(({ width }) => width));
      for (const width of new Set(matches.map((match) => match.width))) {
        const isPart = at < covered || width < longest;
        const typed = units.slice(at, at + width).join(chinese ? '' : ' ');
        if ((isPart && typed.length === 1) || found.get(typed)?.isPart === false) continue;
        const synonyms = matches.flatMap((match) =>
          match.width === width ? synonymsOf(match) : [],
        );
        found.set(typed, { typed, synonyms: [...new Set(synonyms)], isPart });
      }
      if (at >= covered) covered = at + Math.max(1, longest);
    }
  }
  return [...found.values()];
}

/** `width` counts the characters or words that the entry takes. */
type Match = GlossaryWord & { width: number };

function chineseMatches(run: string, at: number): Match[] {
  return entriesStarting(run.charAt(at))
    .filter(({ text }) => run.startsWith(text, at))
    .map((entry) => ({ ...entry, width: entry.text.length }));
}

function englishMatches(words: string[], at: number): Match[] {
  const word = words[at] ?? '';
  if (word.length < 2) return [];
  // A stop word means something only at the head of a phrase, such as "on call".
  const matches = entriesStarting(stopWords.has(word) ? `${word} ` : familyStart(word)).flatMap(
    (entry) => {
      const parts = entry.text.split(' ');
      return parts.every((part, offset) => isFormOf(words[at + offset] ?? '', part))
        ? { ...entry, width: parts.length }
        : [];
    },
  );
  // "Product" and "production" share a stem. Where the word itself is listed, the rest of its family is not meant.
  const listed = matches.filter(
    ({ text }) => word.startsWith(text.slice(0, -1)) && word.length - text.length < 4,
  );
  return listed.length > 0
    ? matches.filter((match) => match.width > 1 || listed.includes(match))
    : matches;
}

/** A stem is the start of its words, but for a last letter that the stemmer may have changed. */
function familyStart(word: string): string {
  const root = stem(word);
  return root.length > 2 ? root.replace(/[eil]$/, '') : root;
}

function isFormOf(word: string, entry: string): boolean {
  // "Rating" is no form of "rate", nor "ordering" of "order".
  return entry.endsWith('ing')
    ? word.startsWith(entry)
    : word === entry || stem(word) === stem(entry);
}
