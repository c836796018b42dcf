import { entries } from '../../history/entries.js';
import { hostNames } from '../../history/format.js';
import { formatHeading, headingText, parseHeading } from '../../history/heading.js';
import { minuteAt } from '../../history/clock.js';
import { countLineBreaks } from '../../text/lines.js';
import { allBlocks } from '../../history/all-blocks.js';
import { finding, type Finding } from './finding.js';
import type { Survey, Surveyed } from './survey.js';

const startsLikeDate = /^\d{4} ?[-/.年] ?\d+ ?[-/.月] ?\d/;
const holdsHost = new RegExp(`^(?:.*[|｜] ?)?(?:${hostNames.join('|')}) ?[|｜]`, 'i');

/** An old record may lack a date or a host. These headings have one that cannot be right, or head no record at all. */
export function brokenHeadings(survey: Survey, records: Surveyed[]): Finding[] {
  const today = minuteAt().date;
  const faulty = records.flatMap((surveyed) => {
    const fault = faultOf(surveyed, today);
    return fault
      ? finding('broken-heading', [surveyed], `${fault}: ${surveyed.record.heading}`)
      : [];
  });
  return [...faulty, ...strandedRecords(survey)];
}

function faultOf({ record: { date, topic } }: Surveyed, today: string): string | undefined {
  if (!topic) return 'no topic';
  if (!date && startsLikeDate.test(topic)) return 'no such date or time';
  if (holdsHost.test(topic)) return 'its date, time or host cannot be read';
  return date && date > today ? 'dated in the future' : undefined;
}

/** A whole record heading at the wrong level, or in another section, is part of the text around it. */
function strandedRecords({ masked }: Survey): Finding[] {
  const records = new Set(masked.history.records);
  return allBlocks(masked.history).flatMap((block) => {
    const text = masked.text(block);
    if (records.has(block) && !text.includes('\n#')) return [];
    return entries(text).flatMap(({ kind, start, end }): Finding | [] => {
      if (kind !== 'heading' || (start === 0 && records.has(block))) return [];
      const heading = parseHeading(headingText(text.slice(start, end)));
      if (!heading.date || !heading.host) return [];
      const detail = `not read as a record, which takes "###" in the records section: ${formatHeading(heading)}`;
      return {
        kind: 'broken-heading',
        line: block.line + countLineBreaks(text.slice(0, start)),
        detail,
        about: [],
      };
    });
  });
}
