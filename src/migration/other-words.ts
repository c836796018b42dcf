// What is left of a line once its date is taken out.

export const weekday = String.raw`(?:(?:周|週|星期|礼拜)[一二三四五六日天]|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b)`;
/** A checkbox, a weekday and a link's address say nothing of an entry. */
const asides = new RegExp(String.raw`^\[[ x]\]|${weekday}|\]\([^)]*\)`, 'gi');

const openingBrackets = /[[(（【]/g;
const closingBrackets = /[\])）】]/g;
const endsInOpeningBracket = /[[(（【]$/;
const startsWithClosingBracket = /^[\])）】]/;
/** The two halves of brackets or emphasis that held nothing but the date. */
const endsInOpener = /[[(（【「<*_`]$/;
const startsWithCloser = /^[:：]?[\])）】」>*_`]/;
const allButOpeners = /^\[[ xX]\]|[^[(（【*]/gu;
const trailingSeparators = /[\s|｜:：,，·@–—-]+$/;
/** A dot or hyphen that starts a word, as in `.env` or `--force`, is no separator. */
const leadingSeparators = /^(?:[\s|｜:：,，、·–—]|[.-]+(?![\w.-]))+/;

export function hasNoWords(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text.replace(asides, ''));
}

/** Takes a stretch out of a line, with the brackets and separators that only it needed. */
export function without(words: string, start: number, end: number): string {
  const taken = words.slice(start, end);
  let before = words.slice(0, start).trimEnd();
  let after = words.slice(end).trimStart();

  const unclosed = taken.split(openingBrackets).length - taken.split(closingBrackets).length;
  if (unclosed > 0) after = after.replace(startsWithClosingBracket, '');
  if (unclosed < 0) before = before.replace(endsInOpeningBracket, '');
  const takesHalfOfBold = taken.split('**').length === 2;
  if (takesHalfOfBold && before.endsWith('**')) before = before.slice(0, -2);
  else if (takesHalfOfBold) after = after.replace('**', '');
  while (endsInOpener.test(before) && startsWithCloser.test(after)) {
    before = before.slice(0, -1).trimEnd();
    after = after.replace(startsWithCloser, '').trimStart();
  }

  before = before.replace(hasNoWords(before) ? allButOpeners : trailingSeparators, '');
  after = after.replace(leadingSeparators, '');
  const touches =
    before.endsWith('*') ||
    endsInOpeningBracket.test(before) ||
    startsWithClosingBracket.test(after);
  return [before, after].join(touches ? '' : ' ').trim();
}
