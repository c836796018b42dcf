import * as v from 'valibot';
import { describeRecord } from '../recall/describe.js';
import { describeShare, listRecords } from '../recall/list-records.js';
import { flag, wholeNumber } from './fields.js';
import { filterFields, filtersOf } from './filter-fields.js';
import { defineOperation } from './operation.js';

const defaultLimit = { ofAll: 20, ofSome: 100 };

export const operation = defineOperation({
  summary: 'List every record of a period or branch, or all unfinished work, newest first',
  example: 'rrr log --since "last week"',
  input: v.strictObject({
    ...filterFields,
    branch: flag("Only this branch's work, as for a pull request"),
    unfinished: flag('Only work that is still open'),
    limit: wholeNumber('Records a page', 1),
    page: wholeNumber('Which page', 1),
  }),
  async run({ branch, unfinished, limit, page, ...given }, { project }) {
    const ids = branch
      ? await (await import('../recall/branch-records.js')).idsOfBranch(project)
      : undefined;
    const isNarrowed = branch || unfinished || Object.keys(given).length > 0;
    const selection = { ...(await filtersOf(project, given)), ids, unfinished, page };
    return listRecords(project, {
      ...selection,
      limit: limit ?? defaultLimit[isNarrowed ? 'ofSome' : 'ofAll'],
    });
  },
  render(listing) {
    if (listing.total === 0) return 'No records.';
    return [
      ...listing.records.map((record) => describeRecord(listing.file, record)),
      describeShare(listing, 'record'),
    ].join('\n\n');
  },
  fellShort: ({ records }) => records.length === 0,
});
