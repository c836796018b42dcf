import { simplify } from '../simplify.js';
import { pairKey } from './keys.js';
import { splitName, type WordKind } from './split-name.js';

export type TokenKind = WordKind | 'character' | 'pair';
export type Visit = (key: number, position: number, kind: TokenKind, word?: string) => void;

// These list ranges, because Unicode property classes take milliseconds to compile.
/** Thai, kana, Chinese and Korean, in which spaces do not mark the words. */
const unspaced =
  /[\u0e01-\u0e4e\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\udc00-\udfff\ud840-\ud8bf]+/;
const sentenceEnd = /[。!?;\n]|\. /;
const emoji = /[\ud800-\ud83f]./;
const languageName = /[cCfF]#|[cCgG]\+\+/;
/** A word, or several joined by dots and hyphens, as in a file name or a version. */
const name =
  /[\w\xc0-\xd6\xd8-\xf6\xf8-\u0dff\u1e00-\u1fff]{1,200}(?:[.-][\w\xc0-\xd6\xd8-\xf6\xf8-\u024f]{1,200}){0,20}/;
const runs = new RegExp(
  `(${unspaced.source})|(${sentenceEnd.source})|${emoji.source}|${languageName.source}|${name.source}`,
  'g',
);

/** Keeps the words of two sentences from counting as neighbours. */
const sentenceGap = 2;

/** The form of a text in which width and traditional characters make no difference. Case stays, to split names by. */
export function fold(text: string): string {
  return simplify(text.normalize('NFKC'));
}

/**
 * Visits the terms of a text, and returns the position after the last. Chinese gives each character and each pair:
 * a dictionary would cut technical words apart.
 */
export function tokenise(text: string, visit: Visit, position = 0): number {
  const folded = fold(text);
  runs.lastIndex = 0;
  for (let match = runs.exec(folded); match; match = runs.exec(folded)) {
    const run = match[0];
    if (match[1]) {
      for (let at = 0; at < run.length; at++) {
        const code = run.charCodeAt(at);
        // Half of a rare character means nothing alone.
        if (code < 0xd800) visit(code, position, 'character');
        if (at + 1 < run.length) visit(pairKey(code, run.charCodeAt(at + 1)), position, 'pair');
        position++;
      }
    } else if (match[2]) {
      position += sentenceGap;
    } else {
      const { tokens, width } = splitName(run);
      for (const { key, offset, kind, word } of tokens) visit(key, position + offset, kind, word);
      position += width;
    }
  }
  return position;
}

export interface Token {
  key: number;
  position: number;
  kind: TokenKind;
  text: string;
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  tokenise(text, (key, position, kind, word) => {
    const text =
      word ?? (kind === 'pair' ? String.fromCharCode(key >>> 16, key) : String.fromCharCode(key));
    tokens.push({ key, position, kind, text });
  });
  return tokens;
}
