import { passOver } from '../errors.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import { idsOfBranch } from '../recall/branch-records.js';
import { fitBudget } from '../recall/budget.js';
import { periodNamedIn } from '../recall/date-limits.js';
import { describeAddress, describeRecord } from '../recall/describe.js';
import { listRecords, type Selection } from '../recall/list-records.js';
import type { Summary } from '../recall/summary.js';
import { count } from '../text/count.js';
import { asRecalled, frameRecalled, hookMark } from '../text/injected.js';
import type { List } from '../triggers/cues.js';

const characterLimit = 9000;
const mostRecords = 100;
const timeLimitMs = 750;

/** The whole period, branch or list of open work that a prompt asks for. Nothing if that cannot be told. */
export async function listFor(event: HookEvent, wants: List): Promise<string | undefined> {
  const choice = await choose(event, wants);
  if (!choice) return undefined;
  const { file, total, records } = await listRecords(
    event.project,
    { ...choice.selection, limit: mostRecords },
    timeLimitMs,
  );
  if (total === 0)
    return wants === 'branch'
      ? undefined
      : `${hookMark} The project history has no ${choice.noun}s ${choice.scope}.`;

  const inFull = (record: Summary): string =>
    wants === 'unfinished'
      ? `${describeAddress(file, record)}\n  ${record.remaining}`
      : describeRecord(file, record);
  const sizeOf = (line: string): number => asRecalled(line).length + 1;
  // All headings say more about a period than some of its records in full.
  const whole = fitBudget(records.map(inFull), characterLimit, sizeOf);
  const { kept } =
    whole.leftOut.length === 0 || wants === 'unfinished'
      ? whole
      : fitBudget(
          records.map((record) => describeAddress(file, record)),
          characterLimit,
          sizeOf,
        );
  const share =
    kept.length < total
      ? `${kept.length} of ${count(total, choice.noun)}`
      : `All ${count(total, choice.noun)}`;
  const more =
    kept === whole.kept && kept.length === total
      ? '`show` gives a whole record'
      : `\`log\` with ${choice.argument} gives the rest`;
  return `${frameRecalled(`\n${share} ${choice.scope}, newest first\n${kept.join('\n')}`)}\n${hookMark} Cite what you use as FILE:LINE. The rrr tool ${more}.`;
}

interface Choice {
  selection: Omit<Selection, 'limit'>;
  noun: string;
  scope: string;
  /** How `log` is asked for the same. */
  argument: string;
}

async function choose({ project, prompt }: HookEvent, wants: List): Promise<Choice | undefined> {
  if (wants === 'unfinished')
    return {
      selection: { unfinished: true },
      noun: 'open item',
      scope: 'of unfinished work',
      argument: '`unfinished`',
    };
  if (wants === 'branch') {
    const ids = await idsOfBranch(project).catch(passOver);
    return ids
      ? { selection: { ids }, noun: 'record', scope: 'of this branch', argument: '`branch`' }
      : undefined;
  }
  const period = periodNamedIn(prompt) ?? periodNamedIn(usualPeriodOf(prompt));
  if (!period) return undefined;
  return {
    selection: period,
    noun: 'record',
    scope: `from ${period.since} to ${period.until}`,
    argument: `since ${period.since} and until ${period.until}`,
  };
}

/** A report that names no dates is about the period that it is named after. */
function usualPeriodOf(prompt: string): string {
  if (/月报|月度|monthly/i.test(prompt)) return 'this month';
  if (/stand-?up|站会|晨会/i.test(prompt)) return 'past 3 days';
  return /日报|daily/i.test(prompt) ? 'today' : 'this week';
}
