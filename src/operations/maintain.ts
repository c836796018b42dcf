import * as v from 'valibot';
import { describeItem } from '../recall/describe.js';
import { count } from '../text/count.js';
import { firstBytes } from '../text/cut.js';
import { stepSchema } from '../maintenance/plan/plan.js';
import { noteDryRun } from './dry-run.js';
import { described, dryRun } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Apply a maintenance plan in one write, unless it would lose something',
  example: 'rrr audit --json | rrr maintain --plan - --dry-run',
  input: v.strictObject({
    plan: described(
      v.array(stepSchema),
      "Steps, as `audit` proposes them and the skill's references/maintenance.md explains",
    ),
    dryRun,
  }),
  jsonFlag: { name: 'plan', field: 'plan' },
  writes: () => true,
  destroys: true,

  async run({ plan, dryRun }, { project, progress }) {
    const { maintainHistory } = await import('../maintenance/maintain-history.js');
    return { ...(await maintainHistory(project, plan, dryRun, progress)), dryRun };
  },

  render({ file, status, report, quoted, redacted, toReview, backup, diff, dryRun }) {
    if (status === 'unchanged') return `Unchanged: the plan leaves ${file} as it is.`;
    const parts = [
      shortened(report, 8000),
      ...quoted,
      toReview.length > 0 &&
        `Review this knowledge, whose sources are superseded:\n${shortened(toReview.map(describeItem), 3000)}`,
      diff && shortened(diff.split('\n'), 14_000),
      backup && `Wrote ${file}. The original is kept in ${backup}`,
      redacted > 0 &&
        `Masked ${count(redacted, 'private value')}. The backup and git's history still hold the text: change any password or key in it.`,
    ];
    return noteDryRun(dryRun, parts.filter(Boolean).join('\n'));
  },
});

/** The first lines that fit, so that a large plan cannot flood a conversation. */
function shortened(lines: string[], bytes: number): string {
  const text = lines.join('\n');
  const start = firstBytes(text, bytes);
  if (start === text) return text;
  const kept = start.split('\n').slice(0, -1);
  return [
    ...kept,
    `… and ${count(lines.length - kept.length, 'more line')}, which --json gives.`,
  ].join('\n');
}
