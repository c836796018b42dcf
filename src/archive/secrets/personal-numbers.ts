import type { SecretRule } from './secret.js';

/** What a long number is, if these words stand right before it. */
const namesNumber =
  /(?:订单|单号|流水号?|编号|批次号?|交易号?|时间戳|大小|上限|偏移量?|\b(?:order|invoice|run|job|build|commit|sha|size|offset|bytes|limit|seed|id|no|number|timestamp|max\w*|length|count))(?:[_ ]?id)?[^\d，。；,;\u4e00-\u9fff]{0,4}[是为]?\s?$/i;
const namesPerson =
  /(?:手机|电话|身份证|证件|联系|phone|mobile|tel|contact|call)[^\d，。；,;]{0,8}$/i;
const unit = /^ ?(?:bytes?|[kmg]?b|bits?|[mnu]?s|rows?|字节|[条行次元个])(?![a-z])/i;

/** Orders, builds and sizes have long numbers too. */
function isPersonal(number: string, before: string, after: string): boolean {
  if (namesPerson.test(before)) return true;
  const isPowerOfTwo = Number.isInteger(Math.log2(Number(number)));
  return !namesNumber.test(before) && !unit.test(after) && !isPowerOfTwo;
}

export const personalNumbers: SecretRule[] = [
  {
    kind: 'a Chinese ID number',
    pattern:
      /(?<![\w.-])(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5])\d{4}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])\d{3}[\dXx](?!\w)/dg,
    confirm: isPersonal,
  },
  {
    kind: 'a mobile number',
    pattern: /(?<![\w./#-])(?:\+?86[ -]?)?1[3-9]\d([ -]?)\d{4}\1\d{4}(?![\w]|[.-]\d)/dg,
    confirm: isPersonal,
  },
];
