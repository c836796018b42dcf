import pairs from 'opencc-js/dict/TSCharacters';

const FIRST_HAN = 0x3400;
const LAST_HAN = 0x9fff;
const HAN = /[\u3400-\u9fff]/;

/** Filled as characters are met: indexing the whole table would cost every start more than a prompt's look-ups do. */
const simplifiedCodes = new Uint16Array(LAST_HAN + 1);

/** Turns traditional Chinese characters into simplified ones, one UTF-16 unit for one, so offsets hold. */
export function simplify(text: string): string {
  const start = text.search(HAN);
  if (start < 0) return text;
  let result = '';
  let copied = 0;
  for (let index = start; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < FIRST_HAN || code > LAST_HAN) continue;
    const simplified = simplifiedCodes[code] || lookUp(code);
    simplifiedCodes[code] = simplified;
    if (simplified === code) continue;
    result += text.slice(copied, index) + String.fromCharCode(simplified);
    copied = index + 1;
  }
  return result + text.slice(copied);
}

function lookUp(code: number): number {
  const at = pairs.indexOf(`${String.fromCharCode(code)} `);
  if (at < 0) return code;
  const simplified = pairs.charCodeAt(at + 2);
  // A few rare forms take two units, and would shift every later offset.
  return simplified > LAST_HAN ? code : simplified;
}
