import { headingText } from '../history/heading.js';
import { inert } from '../history/inert.js';
import { unwrapCodeSpans } from '../text/code-spans.js';
import { cut } from '../text/cut.js';
import type { LogEntry } from './split-log.js';

const longestTopic = 80;
/** A line that only announces what follows, or a picture. */
const lead =
  /[:：][*_ ]*$|^!\[|^[^\p{L}]*(?:\p{Script=Han}{0,3}(?:内容|完成|事项|任务|工作|进展|记录|概述|摘要|目标|背景|问题)|summary|done|changes|added|changed|fixed|notes|goals?|context|what \w+ did|completed(?: tasks)?)[^\p{L}]*$/iu;
/** `(晚上 3)`, `Monday` or `00:XX`: it tells entries apart, and says nothing of them. */
const qualifier =
  /^(?:[(（[【][^)）\]】]{1,12}[)）\]】]|(?:周|星期).|[上下中]午|晚上|凌晨|\w+day|[^\p{L}]*(?:xx[^\p{L}]*)*)$/iu;

/** An entry's own title, or else the first words under it. Nothing is made up. */
export function topicOf({ title, headings, lines }: LogEntry): string {
  const isHeading =
    headings.length > 0 && !lines.some(({ words }) => title && words.includes(title));
  const own =
    isHeading && title.length <= 2 * longestTopic ? headingText(`# ${title}`) : summary(title);
  if (!qualifier.test(title)) return own;
  const below = lines.filter(
    ({ words, stamp }) =>
      /\p{L}/u.test(words) && !(stamp && (stamp.isLabelled || stamp.rest === title)),
  );
  const first = below.find(({ words }) => !lead.test(words) && !qualifier.test(words)) ?? below[0];
  const words = summary(
    first?.words.replace(
      /^(?:\*\*[^*]{1,20}(?:\*\* ?[:：]|[:：]\*\*)|(?:[主标]题|topic|title)[:：]) ?(?=\S)/i,
      '',
    ) ?? '',
  );
  return [/[\p{L}\p{N}]/u.test(title) ? own : '', words].filter(Boolean).join(' ');
}

/** The first sentence of a line, without its markup. */
function summary(words: string): string {
  const plain = unwrapCodeSpans(
    words.replace(/!?\[([^[\]]*)\]\([^()]*\)|\*\*|^\[[ xX]\] |^> ?/g, '$1'),
  );
  const sentence = /^.{8,}?(?=[。；！？]|[.!?] [A-Z])/.exec(plain)?.[0] ?? plain;
  const whole = sentence.replace(/^\[([^[\]]*)\]$/, '$1').replace(/[\s。；;:：，,.|]{1,9}$/, '');
  const short = cut(whole, /\p{Script=Han}/u.test(whole) ? longestTopic * 0.75 : longestTopic);
  return inert(short === whole ? whole : short.replace(/^(.{30,})[ ，、,].*…$/, '$1…'), 'topic');
}
