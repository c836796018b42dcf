import { isAbsolute } from 'node:path';
import * as v from 'valibot';
import { hostNameOf } from '../hosts/registry.js';
import { describeItem, describeRecord } from '../recall/describe.js';
import { defaultLimit, searchHistory } from '../recall/search.js';
import { fromRoot } from '../store/locations.js';
import { realPath, relativePath } from '../store/real-path.js';
import { described, host, text, wholeNumber } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Find records and knowledge, best match first',
  example: "rrr search '上周 回调 重复入账' --limit 3",
  input: v.strictObject({
    query: v.optional(
      described(
        v.string(),
        'Words, names, paths, error text or dates, in Chinese or English. Without any: the latest work',
      ),
      '',
    ),
    limit: wholeNumber(`The most records to list (${defaultLimit})`, 1),
    since: text('Only from this date on: 2026-03-08, 2026-03, yesterday, 上周'),
    until: text('Only up to this date'),
    host: host('Only records that this host wrote'),
    path: text('Only what cites this file or folder'),
  }),
  positionals: ['query'],

  async run({ query, limit, since, until, host, path }, { project }) {
    const dates =
      since || until ? (await import('../recall/date-limits.js')).dateLimits(since, until) : {};
    const cited = path && isAbsolute(path) ? relativePath(project.root, realPath(path)) : path;
    return searchHistory(project, query, {
      limit,
      ...dates,
      host: host && hostNameOf[host],
      path: cited && fromRoot(project, cited),
    });
  },

  render({ file, hits, knowledge, latest }) {
    const blocks = hits.map((hit) => describeRecord(file, hit));
    if (latest && hits.length > 0)
      blocks.unshift('No subject to search for, so this is the latest work.');
    if (knowledge.length > 0)
      blocks.push([`Knowledge in ${file}`, ...knowledge.map(describeItem)].join('\n'));
    return (
      blocks.join('\n\n') ||
      'No match. Try other words for it, the other language, or a file or class name.'
    );
  },

  fellShort: ({ hits, knowledge }) => hits.length + knowledge.length === 0,
});
