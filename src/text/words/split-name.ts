import { wordKey } from './keys.js';
import { stem } from './stem.js';
import { stopWords } from './stop-words.js';

/** `word` is a stem, `form` a word as written, and `whole` an identifier or version whose parts are words too. */
export type WordKind = 'word' | 'form' | 'whole';

export interface SplitName {
  tokens: { key: number; offset: number; kind: WordKind; word: string }[];
  /** How many positions it takes. */
  width: number;
}

/** The parts of an identifier: `URLs`, `HTTP`, `C++`, `42`, `Buffer`. */
const humps = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])[+#]*|\d+|[A-Z]?[^A-Z\d_-]+/g;
/** `v1.2.3` as its minor version, `1.2`, and the rest. */
const version = /^v?(\d+\.\d+)((?:\.\d+)*)/i;
const remembered = new Map<string, SplitName>();

/** Frees the memory that makes splitting the same names again quick. */
export function forgetSplitNames(): void {
  remembered.clear();
}

/** The terms in a word, an identifier such as `scene_rebuild.py`, or a version. */
export function splitName(name: string): SplitName {
  let split = remembered.get(name);
  if (!split) {
    if (remembered.size > 200_000) remembered.clear();
    split = splitAfresh(name);
    remembered.set(name, split);
  }
  return split;
}

function splitAfresh(name: string): SplitName {
  const split: SplitName = { tokens: [], width: 0 };
  const add = (kind: WordKind, word: string): void => {
    split.tokens.push({ key: wordKey(word), offset: split.width, kind, word });
  };
  const addWord = (kind: WordKind, word: string): void => {
    const stemmed = stem(word);
    add(kind, stemmed);
    if (stemmed !== word) add('form', word);
  };

  const [numbered = '', minor, patch] = version.exec(name) ?? [];
  if (minor) {
    add('word', minor);
    if (patch) add('whole', minor + patch);
    split.width++;
  }
  for (const piece of name.slice(numbered.length).split('.')) {
    const parts = piece.match(humps) ?? [];
    // `vertex_buffer`, `vertex-buffer` and `VertexBuffer` are one name.
    if (parts.length > 1) addWord('whole', parts.join('').toLowerCase());
    for (const part of parts) {
      const word = part.toLowerCase();
      if (stopWords.has(word)) continue;
      addWord('word', word);
      split.width++;
    }
  }
  // A name made only of stop words, such as `doIt`, still takes a place.
  if (split.tokens.length > 0) split.width ||= 1;
  return split;
}
