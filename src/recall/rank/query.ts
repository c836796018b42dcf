import { dayNumber } from '../index/table.js';
import { askingPhrases, askingWords, asksForCurrent } from '../words/asking-words.js';
import { findDates } from '../words/find-dates.js';
import type { Period } from '../words/period.js';
import { stopCharacters } from '../words/stop-words.js';
import { fold, tokensOf, type Token } from '../words/tokenise.js';
import { T } from './tune.js';

export interface Query {
  /** Folded, without its dates. */
  text: string;
  /** Each term once, at its first position. */
  tokens: QueryToken[];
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
  for (const token of tokensOf(`${rest}\n${words}`)) {
    const isSubject = subject.has(token.key);
    const weight =
      weightOf(token) * (isSubject ? 1 : token.kind === 'pair' || token.kind === 'character' ? T.askHan : T.ask);
    if (weight > 0 && !tokens.has(token.key)) tokens.set(token.key, { ...token, weight, isSubject });
  }
  return {
    text: rest,
    tokens: [...tokens.values()],
    periods,
    wantsCurrent: asksForCurrent.test(whole),
    alternatives: whole.length < 200 ? whole.split('|').length : 1,
  };
}

export function endsOf(text: string): string {
  return text.length > 2 * endLength ? `${text.slice(0, endLength)}\n${text.slice(-endLength)}` : text;
}

function isGrammar(kind: Token['kind'], text: string): boolean {
  if (kind === 'character') return stopCharacters.includes(text);
  return (
    kind === 'pair' && (/[的了吗呢吧啊]/.test(text) || Array.from(text).every((each) => stopCharacters.includes(each)))
  );
}

function weightOf({ kind, text }: Token): number {
  if (kind === 'character') return stopCharacters.includes(text) ? 0 : T.character;
  return { word: 1, form: T.form, whole: T.whole, pair: T.pair }[kind];
}
