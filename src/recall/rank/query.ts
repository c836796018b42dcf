import { dayNumber } from '../index/table.js';
import { askingPhrases, askingWords, asksForCurrent, chorePhrases } from '../words/asking-words.js';
import { findDates } from '../words/find-dates.js';
import type { Period } from '../words/period.js';
import { stopCharacters } from '../words/stop-words.js';
import { fold, tokensOf, type Token } from '../words/tokenise.js';

export interface Query {
  /** Folded, without its dates. */
  text: string;
  /** Each term once, at its first position. */
  tokens: QueryToken[];
  /** The positions that say what it is about, each with its size in words. */
  places: Map<number, number>;
  periods: Period[];
  wantsCurrent: boolean;
  /** For `A|B|C`, each of which is enough. */
  alternatives: number;
}

export interface QueryToken extends Token {
  weight: number;
  /** Whether it is part of what is asked about. */
  isSubject: boolean;
}

/** Two Chinese characters and their pair make about a word and a half, as each is commoner than a word. */
const weights = { word: 1, form: 0.2, whole: 0.8, character: 0.6, pair: 0.3 };
/** For the words of asking, which name no subject. */
export const askingWeight = 0.4;

/** A request stands before or after what was pasted with it. */
const endLength = 600;

export function readQuery(given: string, today?: string): Query {
  const whole = fold(endsOf(given));
  const { periods, words, rest } = findDates(whole, today ? dayNumber(today) : undefined);
  const subject = new Set<number>();
  let asking = -1;
  for (const { key, kind, text, position } of tokensOf(rest.replace(askingPhrases, ' ')).reverse()) {
    // A word's form comes after its stem, and tells more exactly which word it is.
    if (kind !== 'whole' && askingWords.has(text)) asking = position;
    if ((position !== asking || kind === 'whole') && !isGrammar(kind, text)) subject.add(key);
  }

  const tokens = new Map<number, QueryToken>();
  const places = new Map<number, number>();
  const chores = new Set(tokensOf(rest.match(chorePhrases)?.join(' ') ?? '').map(({ key }) => key));
  for (const token of tokensOf(`${rest}\n${words}`)) {
    const isSubject = subject.has(token.key);
    const weight = weightOf(token) * (isSubject ? 1 : askingWeight);
    if (weight === 0 || tokens.has(token.key)) continue;
    tokens.set(token.key, { ...token, weight, isSubject });
    if (isSubject && token.kind !== 'pair' && token.kind !== 'form' && !chores.has(token.key))
      places.set(token.position, token.kind === 'character' ? 0.5 : 1);
  }
  return {
    text: rest,
    tokens: [...tokens.values()],
    places,
    periods,
    wantsCurrent: asksForCurrent.test(whole),
    alternatives: whole.length < 200 ? whole.split('|').length : 1,
  };
}

function endsOf(text: string): string {
  return text.length > 2 * endLength ? `${text.slice(0, endLength)}\n${text.slice(-endLength)}` : text;
}

function isGrammar(kind: Token['kind'], text: string): boolean {
  if (kind === 'character') return stopCharacters.includes(text);
  return (
    kind === 'pair' && (/[的了吗呢吧啊]/.test(text) || Array.from(text).every((each) => stopCharacters.includes(each)))
  );
}

function weightOf({ kind, text }: Token): number {
  return kind === 'character' && stopCharacters.includes(text) ? 0 : weights[kind];
}
