import * as v from 'valibot';
import { describeItem, describeRecord } from '../recall/describe.js';
import { defaultLimit, searchHistory, type Hit } from '../recall/search.js';
import { count } from '../text/count.js';
import { described, wholeNumber } from './fields.js';
import { filterFields, filtersOf } from './filter-fields.js';
import { defineOperation } from './operation.js';

/** Later hits are listed by heading, for the agent to choose from. */
const hitsInFull = 5;

export const operation = defineOperation({
  summary:
    "Find records and knowledge, best match first. Ask once in both languages: the user's words|中文术语|English terms",
  example: "rrr search 'charged twice|重复入账 回调|duplicate callback'",
  input: v.strictObject({
    query: v.optional(
      described(
        v.string(),
        'Words, names, paths, error text or dates; | parts alternatives. Without any: the latest work',
      ),
      '',
    ),
    limit: wholeNumber(`The most records to list (${defaultLimit})`, 1),
    ...filterFields,
  }),
  positionals: ['query'],
  async run({ query, limit, ...given }, { project }) {
    const found = await searchHistory(project, query, {
      limit,
      ...(await filtersOf(project, given)),
    });
    return { ...found, inFull: limit ?? hitsInFull };
  },
  render({ file, total, hits, knowledge, latest, inFull }) {
    const brief = (hit: Hit): string =>
      describeRecord(file, {
        ...hit,
        summary: '',
        passage: undefined,
        remaining: undefined,
        missing: undefined,
      });
    const blocks = [
      ...hits.slice(0, inFull).map((hit) => describeRecord(file, hit)),
      hits.slice(inFull).map(brief).join('\n'),
      knowledge.length > 0 && [`Knowledge in ${file}`, ...knowledge.map(describeItem)].join('\n'),
      latest && hits.length > 0 && 'No subject to search for, so this is the latest work.',
      hits.length < total &&
        `${hits.length} of ${count(total, 'record')}. Raise the limit for more${latest ? ', or use `log`' : ''}.`,
      hits.length === 0 &&
        `No ${knowledge.length > 0 ? 'record matches' : 'match'}. Try other words for it, the other language, or a file or class name.`,
    ];
    return blocks.filter(Boolean).join('\n\n');
  },
  fellShort: ({ hits, knowledge }) => hits.length + knowledge.length === 0,
});
