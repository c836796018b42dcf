export const HAN = /[\u3400-\u9fff]/;

const PUNCTUATION = '.,:?';

/** Whether a clause of the normalised prompt stops at this offset, which is also true just outside the text. */
export function isClauseEdge(text: string, at: number): boolean {
  return PUNCTUATION.includes(text.charAt(at));
}

/** Whether the offset lies between two letters or digits. Chinese has no spaces, so it may be cut anywhere. */
export function isInsideWord(text: string, at: number): boolean {
  return isWordCharacter(text.charCodeAt(at - 1)) && isWordCharacter(text.charCodeAt(at));
}

function isWordCharacter(code: number): boolean {
  return (code >= 0x5f && code <= 0x7a) || (code >= 0x30 && code <= 0x39);
}

/** The end of the word, or Chinese character, that starts at this offset. */
export function wordEnd(text: string, start: number): number {
  let end = start + 1;
  while (isInsideWord(text, end)) end++;
  return end;
}

/** The offset that many words before `from`, or the start of the clause if that comes first. */
export function stepBack(text: string, from: number, count: number): number {
  let at = from;
  let passed = 0;
  for (; !isClauseEdge(text, at - 1); at--) {
    const endsWord = text[at - 1] !== ' ' && !isInsideWord(text, at);
    if (endsWord && passed === count) break;
    if (endsWord) passed++;
  }
  return at;
}
