/** The index knows a term by a 32-bit key, so that indexing Chinese text makes no strings. This is FNV-1a. */
export function wordKey(word: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < word.length; index++)
    hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
  return hash;
}

/** A single character's key is its own code. */
export function pairKey(first: number, second: number): number {
  return (first << 16) | second;
}

/** Held by what names exactly this path. */
export function citedKey(path: string): number {
  return wordKey(`=${path.toLowerCase()}`);
}

/** Held by what names a path that starts or ends with these whole parts. */
export function pathPartKey(parts: string): number {
  return wordKey(`/${parts.toLowerCase()}`);
}
