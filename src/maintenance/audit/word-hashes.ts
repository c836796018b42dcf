/** Every hash is below this. */
export const hashRange = 1 << 20;

/** Only this many of a word's first letters count, so that `migrate` meets `migration`. */
const stemLength = 6;

const lastSeenIn = new Int32Array(hashRange);
let texts = 0;

/**
 * The distinct words and pairs of Chinese characters in a text, as numbers. These are much what `features` gives,
 * without the millions of small strings that a whole history would make.
 */
export function wordHashes(text: string): Int32Array {
  const plain = `${text.normalize('NFKC').toLowerCase()} `;
  const hashes: number[] = [];
  const stamp = ++texts;
  const add = (value: number): void => {
    const hash = Math.imul(value, 0x9e3779b1) >>> 12;
    if (lastSeenIn[hash] !== stamp) hashes.push(hash);
    lastSeenIn[hash] = stamp;
  };
  let word = 0;
  let length = 0;
  let previous = 0;
  for (let index = 0; index < plain.length; index++) {
    const code = plain.charCodeAt(index);
    const isDigit = code >= 48 && code <= 57;
    if (isDigit || (code >= 97 && code <= 122) || (code >= 0xc0 && code < 0x2000)) {
      if (length++ < stemLength || isDigit) word = Math.imul(word ^ code, 0x01000193);
    } else if (length > 0) {
      add(word);
      word = length = 0;
    }
    const isWide = code >= 0x3040 && code <= 0xd7ff;
    if (isWide && previous) add(previous * 0x10001 + code * 31);
    previous = isWide ? code : 0;
  }
  return new Int32Array(hashes);
}
