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
  return KEY_WORDS.find((key) => key[0] === word[0] && isSlip(word, key)) ?? word;
}

function isSlip(word: string, key: string): boolean {
  let at = 1;
  while (at < word.length && word[at] === key[at]) at++;
  const [typed, meant] = [word.slice(at), key.slice(at)];
  return (
    typed === meant.slice(1) ||
    typed === key.slice(at - 1) ||
    typed === meant.charAt(1) + meant.charAt(0) + meant.slice(2)
  );
}
