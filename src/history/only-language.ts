import type { HistoryRecord } from './record.js';

const han = /[\u3400-\u9fff]/;
/** A keyword of plain English words. A name from the code, such as `NotifyController`, translates nothing. */
const englishTerm = /^[A-Za-z][a-z]+(?:[ -][A-Za-z][a-z]*)*$/;

/** The one language in which a record can be found, or nothing if its keywords have the other too. */
export function onlyLanguage({
  topic,
  keywords,
  problem,
  conclusion,
}: HistoryRecord): 'Chinese' | 'English' | undefined {
  if (!han.test([topic, problem, conclusion].join()))
    return keywords.some((keyword) => han.test(keyword)) ? undefined : 'English';
  return keywords.filter((keyword) => englishTerm.test(keyword)).length >= 2
    ? undefined
    : 'Chinese';
}
