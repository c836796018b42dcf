import * as v from 'valibot';
import { backfill } from '../conversations/backfill/backfill.js';
import { hostNameOf } from '../hosts/registry.js';
import { describeNamed } from '../keeping/named.js';
import { dateLimits } from '../recall/date-limits.js';
import { count } from '../text/count.js';
import { titledList } from '../text/titled-list.js';
import { flag, host, text, wholeNumber } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Fill the history from saved conversations, by sending each to your own installed host',
  example: 'rrr backfill --since 2026-03 --dry-run',
  input: v.strictObject({
    since: text('Only conversations from this date on'),
    limit: wholeNumber('At most this many, oldest first', 1),
    host: host('The host that reads them all; by default each goes to the one that held it'),
    dryRun: flag('Say how much would go to which host, and send nothing'),
  }),
  writes: () => true,
  async run({ since, ...options }, { project, progress }) {
    const from = since ? dateLimits(since, undefined).since : undefined;
    return {
      ...(await backfill(project, { ...options, since: from }, progress)),
      dryRun: options.dryRun,
    };
  },
  render({ run, sent, conversations, left, stopped, dryRun }) {
    if (sent.length === 0) return 'No open conversation to bring in.';
    const amounts = sent
      .map(
        (each) =>
          `${count(each.conversations, 'conversation')} (${Math.ceil(each.bytes / 1000)} kB of text) to ${hostNameOf[each.host]}`,
      )
      .join(', and ');
    if (dryRun) return `Dry run: nothing was sent. This would send ${amounts}.`;
    const records = conversations.flatMap((each) => each.records ?? []);
    const lines = [
      `Sent ${amounts}.`,
      ...titledList('Added', records.map(describeNamed)),
      ...titledList(
        'Nothing worth keeping, so dismissed',
        conversations.filter(({ status }) => status === 'dismissed').map(({ id }) => id),
      ),
      ...titledList(
        'Left out',
        conversations.flatMap(({ id, leftOut = [] }) => leftOut.map((cause) => `${id}  ${cause}`)),
      ),
      ...titledList(
        'Failed, and still open',
        conversations.flatMap(({ id, cause }) => (cause ? `${id}  ${cause}` : [])),
      ),
      stopped && `Stopped, because ${stopped}.`,
      left > 0 && `${count(left, 'conversation')} still open: run this again to go on.`,
      records.length > 0 && `\`rrr undo\` takes this run [${run}] back.`,
    ];
    return lines.filter(Boolean).join('\n');
  },
  fellShort: ({ conversations }) => conversations.some(({ status }) => status === 'failed'),
});
