import { headingText } from '../history/heading.js';
import { inert } from '../history/inert.js';
import { unwrapCodeSpans } from '../text/code-spans.js';
import { cut } from '../text/cut.js';
import type { LogEntry } from './log-entry.js';

const longestTopic = 80;
/** A line that only announces what follows, or a picture. */
export const lead =
  /[:：][*_ ]*$|^!\[|^[^\p{L}]*(?:\p{Script=Han}{0,3}(?:内容|完成|事项|任务|工作|进展|记录|概述|摘要|目标|背景|问题)|summary|done|changes|added|changed|fixed|notes|goals?|context|what \w+ did|completed(?: tasks)?)[^\p{L}]*$/iu;
/** `(晚上 3)`, `Monday` or `00:XX`: it tells entries apart, and says nothing of them. */
const qualifier =
  /^(?:[(（[【][^)）\]】]{1,12}[)）\]】]|(?:周|星期).|[上下中]午|晚上|凌晨|\w+day|[^\p{L}]*(?:xx[^\p{L}]*)*)$/iu;

const leadingLabel =
  /^(?:\*\*[^*]{1,20}(?:\*\* ?[:：]|[:：]\*\*)|(?:[主标]题|topic|title)[:：]) ?(?=\S)/i;
/** A link, whose words are captured, or else bold, a checkbox or a quotation mark. */
const markup = /!?\[([^[\]]*)\]\([^()]*\)|\*\*|^\[[ xX]\] |^> ?/g;
const firstSentence = /^.{8,}?(?=[。；！？]|[.!?] [A-Z])/;
const whollyBracketed = /^\[([^[\]]*)\]$/;
const closingPunctuation = /[\s。；;:：，,.|]{1,9}$/;
/** Captures a long text up to the last space or comma before its cut. */
const beforeCutWord = /^(.{30,})[ ，、,].*…$/;

/** An entry's own title, or else the first words under it. Nothing is made up. */
export function topicOf(entry: LogEntry): string {
  const { title, headings, lines } = entry;
  const isHeading =
    headings.length > 0 && !lines.some(({ words }) => title && words.includes(title));
  const fitsWhole = isHeading && title.length <= 2 * longestTopic;
  const own = fitsWhole ? headingText(`# ${title}`) : summary(title);
  if (!qualifier.test(title)) return own;
  const hasWords = /[\p{L}\p{N}]/u.test(title);
  return [hasWords && own, openingWords(entry)].filter(Boolean).join(' ');
}

function openingWords({ title, lines }: LogEntry): string {
  const below = lines.filter(({ words, stamp }) => {
    const onlyDates = stamp && (stamp.isLabelled || stamp.rest === title);
    return /\p{L}/u.test(words) && !onlyDates;
  });
  const first = below.find(({ words }) => !lead.test(words) && !qualifier.test(words)) ?? below[0];
  return first ? summary(first.words.replace(leadingLabel, '')) : '';
}

/** The first sentence of a line, without its markup. */
function summary(words: string): string {
  const plain = unwrapCodeSpans(words.replace(markup, '$1'));
  const sentence = firstSentence.exec(plain)?.[0] ?? plain;
  const whole = sentence.replace(whollyBracketed, '$1').replace(closingPunctuation, '');
  const short = cut(whole, /\p{Script=Han}/u.test(whole) ? longestTopic * 0.75 : longestTopic);
  return inert(short === whole ? whole : short.replace(beforeCutWord, '$1…'), 'topic');
}
