import { instantOf, minuteAt } from '../history/clock.js';
import { isNumbered } from '../history/copy-numbers.js';
import { contentFields } from '../history/fields.js';
import { stampOf, type Heading } from '../history/heading.js';
import { recordsSince } from '../history/latest-records.js';
import { headingOf, type Block, type Outline } from '../history/outline.js';
import { recordAt, type Content } from '../history/record.js';
import { wording } from '../text/wording.js';

const dayMs = 24 * 3_600_000;

/**
 * The record that an earlier try of the same call wrote: the newest of its topic, from within a day,
 * and equal in every field that was given. Anything less alike is for the agent to judge.
 */
export function findRetried(
  history: Outline,
  heading: Required<Pick<Heading, 'date' | 'time'>> & Heading,
  content: Partial<Content>,
): Block | undefined {
  const topic = wording(heading.topic);
  const since = stampOf({ ...minuteAt(new Date(instantOf(heading) - dayMs)), topic });
  let newest: { block: Block; stamp: string } | undefined;
  for (const block of recordsSince(history, since)) {
    const other = headingOf(history, block);
    // Within a minute, the newest stands last.
    const isNewer = !newest || stampOf(other) >= newest.stamp;
    if (isNewer && isNumbered(wording(other.topic), topic))
      newest = { block, stamp: stampOf(other) };
  }
  if (!newest) return undefined;

  const record = recordAt(history, newest.block);
  const isEqual = contentFields.every((field) => {
    const given = content[field];
    return given === undefined || asWords(given) === asWords(record[field]);
  });
  return isEqual && record.host === heading.host && !record.supersededBy ? newest.block : undefined;
}

function asWords(value: string | string[]): string {
  return [value].flat().map(wording).join('\n');
}
