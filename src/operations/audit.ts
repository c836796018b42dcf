import * as v from 'valibot';
import { Refusal } from '../errors.js';
import { describeAudit } from '../maintenance/audit/describe-audit.js';
import { flag, wholeNumber } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Find duplicates, secrets and other faults in the history, and propose a plan',
  example: 'rrr audit --page 2',
  input: v.strictObject({
    page: wholeNumber('Findings come first, then the knowledge and all records by topic', 1),
    all: flag('Every page at once, for scripts: too long for a conversation'),
  }),

  async run({ page, all }, { project, progress }) {
    if (all && page) throw new Refusal('Give `page` or `all`, not both.');
    const { auditHistory } = await import('../maintenance/audit/audit-history.js');
    return auditHistory(project, all ? 'all' : (page ?? 1), progress);
  },

  render: describeAudit,
  fellShort: ({ counts, page, findingPages }) =>
    page <= findingPages && Object.keys(counts).length > 0,
});
