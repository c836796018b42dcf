// A term is known by a 32-bit key, so that splitting Chinese text makes no strings.
// The key of a single Chinese character is its own code.

/** The FNV-1a hash of a word. */
export function wordKey(word: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < word.length; index++)
    hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
  return hash;
}

/** The key of two neighbouring Chinese characters, given by their codes. */
export function pairKey(first: number, second: number): number {
  return (first << 16) | second;
}

/** Spreads keys evenly over `2 ** bits` buckets. */
export function bucketOf(key: number, bits: number): number {
  return Math.imul(key, 0x9e3779b1) >>> (32 - bits);
}
