import { inert } from '../history/inert.js';
import { outline, type Outline } from '../history/outline.js';
import { Refusal } from '../errors.js';
import type { Progress } from '../progress.js';
import { assertKnownFormat } from '../sharing/merge/merge-files.js';
import { joinHistories } from '../sharing/merge/merge-histories.js';
import { convertLog } from './convert-log.js';
import { takeLooseEntries } from './loose-entries.js';
import { maskLog, type Masked } from './mask-log.js';

/** Converting takes some twenty times a log's size in memory. */
const largestLogMegabytes = 100;

export interface Imported extends Pick<Masked, 'secrets'> {
  history: Outline;
  /** The records that the log holds, and how many of them the history lacked. */
  entries: number;
  added: number;
}

/** A history with a log's text joined in, whether that log is in the format or of any other shape. */
export async function importLog(
  history: Outline,
  log: string,
  name: string,
  progress?: Progress,
): Promise<Imported> {
  if (Buffer.byteLength(log) > largestLogMegabytes * 2 ** 20) {
    throw new Refusal(
      `${name} is larger than the limit of ${largestLogMegabytes} MB. Split it, and migrate the parts.`,
    );
  }
  const { text, secrets } = await maskLog(log, (done, total) =>
    progress?.(`Checking ${name} for secrets`, done, total),
  );
  const read = outline(Buffer.from(text));
  assertKnownFormat(read, name);
  if (read.recordsIntro && read.conflictLine) {
    throw new Refusal(
      `${name}:${read.conflictLine} has git conflict markers. Mend them by hand, then run \`rrr migrate\`.`,
    );
  }
  const { rest, loose } = read.recordsIntro
    ? takeLooseEntries(read)
    : { rest: undefined, loose: text };
  const unformatted = withOwnTitle(loose, rest, titleLineOf(history));
  const converted = convertLog(unformatted, inert(name), (done, total) =>
    progress?.(`Migrating ${name}`, done, total),
  );

  const parts = rest ? [rest, converted] : [converted];
  const joined = parts.reduce((all, part) => outline(joinHistories(all, part)), history);
  const entries = parts.reduce((sum, { records }) => sum + records.length, 0);
  return {
    history: joined,
    entries,
    added: joined.records.length - history.records.length,
    secrets,
  };
}

/** A log's loose text under the log's title, unless that is the history's own. */
function withOwnTitle(loose: string, formatted: Outline | undefined, historyTitle: string): string {
  const lines = loose.split('\n');
  if (formatted) lines.unshift(titleLineOf(formatted));
  const repeated = lines.indexOf(historyTitle);
  return (repeated < 0 ? lines : lines.with(repeated, '')).join('\n');
}

export function titleLineOf({ bytes }: Outline): string {
  return /^\ufeff?(# .*)/.exec(bytes.toString('utf8', 0, 1000))?.[1]?.trimEnd() ?? '';
}
