import { dayNumber } from '../index/table.js';
import {
  askingPhrases,
  askingWords,
  asksForCurrent,
  chorePhrases,
  vaguePhrases,
} from '../words/asking-words.js';
import { findDates } from '../words/find-dates.js';
import type { Period } from '../words/period.js';
import { stopCharacters } from '../../text/words/stop-words.js';
import { fold, tokensOf, type Token } from '../../text/words/tokenise.js';

export interface Query {
  /** Folded, and otherwise as it was given. */
  typed: string;
  /** Folded, without its dates. */
  text: string;
  /** Each term once, at its first position. */
  tokens: QueryToken[];
  /** The positions that say what it is about, each with its size in words. */
  places: Map<number, number>;
  /** Without one, as in 继续上次的, it asks for the latest work. */
  hasSubject: boolean;
  periods: Period[];
  wantsCurrent: boolean;
  /** It was typed as a search, and is no prompt. */
  isSearch: boolean;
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

export function readQuery(given: string, today?: string, isSearch = true): Query {
  const whole = fold(endsOf(given, 600));
  const { periods, words, rest } = findDates(whole, today ? dayNumber(today) : undefined);
  const asked = askingPhrases.strip(rest);
  const subject = subjectKeys(asked);
  const chores = new Set(tokensOf(chorePhrases.within(rest).join(' ')).map(({ key }) => key));

  const tokens = new Map<number, QueryToken>();
  const places = new Map<number, number>();
  for (const token of tokensOf(`${rest}\n${words}`)) {
    const { key, kind, text, position } = token;
    if (tokens.has(key) || (kind === 'character' && isGrammar(token))) continue;
    const isSubject = subject.has(key);
    tokens.set(key, {
      key,
      kind,
      text,
      position,
      isSubject,
      weight: weights[kind] * (isSubject ? 1 : askingWeight),
    });
    if (isSubject && kind !== 'pair' && kind !== 'form' && !chores.has(key))
      places.set(position, kind === 'character' ? 0.5 : 1);
  }

  // Typed alone, a vague word is what someone wants to find. So are signs, which nothing will match.
  const isAsking = periods.length > 0 || [...tokens.values()].some(({ isSubject }) => !isSubject);
  const hasSubject =
    isAsking && subject.size < 40
      ? subjectKeys(vaguePhrases.strip(asked)).size > 0
      : subject.size > 0 || /^[^a-z\u4e00-\u9fff]+$/i.test(whole.trim());
  return {
    typed: whole.trim(),
    text: rest,
    tokens: [...tokens.values()],
    places,
    hasSubject,
    periods,
    isSearch,
    wantsCurrent: asksForCurrent.test(whole),
    alternatives: whole.length < 200 ? whole.split('|').length : 1,
  };
}

/** A request stands before or after what was pasted with it. */
export function endsOf(text: string, length: number): string {
  return text.length > 2 * length ? `${text.slice(0, length)}\n${text.slice(-length)}` : text;
}

function subjectKeys(text: string): Set<number> {
  const keys = new Set<number>();
  let asking = -1;
  // A word's form comes after its stem, and tells more exactly which word it is.
  for (const token of tokensOf(text).reverse()) {
    if (token.kind !== 'whole' && askingWords.has(token.text)) asking = token.position;
    if ((token.position !== asking || token.kind === 'whole') && !isGrammar(token))
      keys.add(token.key);
  }
  return keys;
}

function isGrammar({ kind, text }: Token): boolean {
  if (kind === 'character') return stopCharacters.includes(text);
  return (
    kind === 'pair' &&
    (/[的了吗呢吧啊]/.test(text) || Array.from(text).every((each) => stopCharacters.includes(each)))
  );
}
