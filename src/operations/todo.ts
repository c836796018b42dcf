import * as v from 'valibot';
import { describeAddress } from '../recall/describe.js';
import { describeShare, listRecords } from '../recall/list-records.js';
import { wholeNumber } from './fields.js';
import { filterFields, filtersOf } from './filter-fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'List all unfinished work, newest first',
  example: 'rrr todo --path src/pay',
  input: v.strictObject({
    ...filterFields,
    limit: wholeNumber('Items a page (100)', 1),
    page: wholeNumber('Which page', 1),
  }),
  async run({ limit = 100, page, ...given }, { project }) {
    const { records, ...listing } = await listRecords(project, {
      ...(await filtersOf(project, given)),
      unfinished: true,
      limit,
      page,
    });
    return { ...listing, items: records };
  },
  render({ items, ...listing }) {
    if (listing.total === 0) return 'No unfinished work.';
    const lines = items.map(
      (item) => `${describeAddress(listing.file, item)}\n  ${item.remaining}`,
    );
    return [
      ...lines,
      '',
      `${describeShare({ ...listing, records: items }, 'open item')} \`rrr done ID\` closes one.`,
    ].join('\n');
  },
});
