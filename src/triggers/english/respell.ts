import { slipBetween } from '../../text/slip-between.js';

const SLIPS: unknown[] = ['dropped', 'doubled', 'swapped'];
const SHORTHAND = new Map(
  Object.entries({
    abt: 'about',
    b4: 'before',
    convo: 'conversation',
    convos: 'conversations',
    ctx: 'context',
    hist: 'history',
    lst: 'last',
    pls: 'please',
    plz: 'please',
    prev: 'previous',
    proj: 'project',
    sesh: 'session',
    teh: 'the',
    thx: 'thanks',
    tmrw: 'tomorrow',
    ty: 'thanks',
    u: 'you',
    ur: 'your',
    wat: 'what',
    waht: 'what',
    wher: 'where',
    wht: 'what',
    wk: 'week',
    wut: 'what',
    yday: 'yesterday',
  }),
);

/** The words that cues lean on most, and that are long enough for a slip not to spell another word. */
const KEY_WORDS =
  `archive before context conversation decide decided decision duplicate entries history knowledge
  previous project record records remember remind session sessions yesterday`.split(/\s+/);

/** Spells out shorthand, and mends a key word with one letter dropped, doubled or swapped with the next. */
export function respellEnglish(text: string): string {
  return text.replace(
    /[a-z\d]+/g,
    (word) => SHORTHAND.get(word) ?? (word.length < 5 ? word : mend(word)),
  );
}

function mend(word: string): string {
  if (KEY_WORDS.includes(word)) return word;
  const isSlipFor = (key: string): boolean =>
    key[0] === word[0] && SLIPS.includes(slipBetween(word, key));
  return KEY_WORDS.find(isSlipFor) ?? word;
}
