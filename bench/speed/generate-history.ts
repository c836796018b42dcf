import { labels } from '../../src/history/fields.js';
import { emptyHistory, hostNames, sections, sectionTitles } from '../../src/history/format.js';
import { writeLine } from '../../src/history/write-record.js';
import { createAuthor, type Fields } from './author.js';

export interface Generated {
  text: string;
  /** Newest first, each with its Markdown. */
  records: (Fields & { heading: string; text: string })[];
}

const minute = 60_000;
const threeYears = 3 * 365 * 24 * 60 * minute;
const knowledgeItems = 60;

/** A history in the standard form that ends yesterday and reaches back three years at most. */
export function generateHistory(count: number, seed: number): Generated {
  const author = createAuthor(seed);
  const step = Math.min(600 * minute, threeYears / count);
  const end = Date.now() - 24 * 60 * minute;
  const records: Generated['records'] = [];
  for (let index = 0; index < count; index++) {
    const fields = author.record();
    const stamp = new Date(end - index * step).toISOString().slice(0, 16).replace('T', ' ');
    const heading = `${stamp}｜${author.random.pick(hostNames)}｜${fields.topic}`;
    const successor =
      index > 0 && author.random.fraction() < 0.03
        ? author.random.pick(records).heading
        : undefined;
    records.push({ ...fields, heading, text: `### ${heading}\n\n${body(fields, successor)}\n` });
  }

  let top = emptyHistory('bench');
  for (const section of sections) {
    const items = Array.from({ length: knowledgeItems / sections.length }, () => {
      const { problem, heading } = author.random.pick(records);
      return `- ${problem}（来源：${heading}）`;
    });
    top = top.replace(`### ${sectionTitles[section]}`, `$&\n\n${[...new Set(items)].join('\n')}`);
  }
  return { text: [top, ...records.map(({ text }) => text)].join('\n'), records };
}

/** Generated words hold no Markdown, so this skips the writer's parsing, which would take minutes. */
function body(
  { keywords, problem, conclusion, output, verified, locations, remaining }: Fields,
  successor?: string,
): string {
  return [
    writeLine('keywords', keywords.join('、')),
    ...(output && verified && locations
      ? [
          writeLine('problem', problem),
          writeLine('conclusion', conclusion),
          writeLine('output', `${output}；${labels.verified}：${verified}`),
          writeLine('locations', locations.join('、')),
        ]
      : [writeLine('short', `${problem} → ${conclusion}`)]),
    ...(remaining ? [writeLine('remaining', remaining)] : []),
    ...(successor ? [writeLine('supersededBy', successor)] : []),
  ].join('\n');
}
