import * as v from 'valibot';
import { readBriefing } from '../recall/briefing.js';
import { describeKnowledge, describeRecord } from '../recall/describe.js';
import type { Hit } from '../recall/search.js';
import type { Summary } from '../recall/summary.js';
import { count } from '../text/count.js';
import { frameRecalled } from '../text/injected.js';
import { text } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Get up to speed: all knowledge, the latest records, and those that bear on a request',
  example: "rrr context '回调为什么会重复入账'",
  input: v.strictObject({ request: text('What you are about to work on') }),
  positionals: ['request'],

  async run({ request }, { project }) {
    const briefing = await readBriefing(project);
    const found = request?.trim()
      ? await (await import('../recall/search.js')).searchHistory(project, request)
      : undefined;
    const hits: Hit[] = found?.hits ?? [];
    return { ...briefing, hits, searched: Boolean(found) };
  },

  render({ file, knowledge, recent, unfinished, records, hits, searched }) {
    if (knowledge.length + records + hits.length === 0)
      return `${file} holds nothing yet. \`rrr record\` adds the first record.`;
    const group = (title: string, list: Summary[]): string[] =>
      list.length > 0
        ? [[title, ...list.map((record) => describeRecord(file, record))].join('\n')]
        : [];
    const unlisted = (list: Summary[]): Summary[] =>
      list.filter(({ line }) => !hits.some((hit) => hit.line === line));
    const blocks = [
      ...(knowledge.length > 0
        ? [`Knowledge (:N is the line in ${file})\n${describeKnowledge(knowledge)}`]
        : []),
      ...(searched && hits.length === 0
        ? ['No record matches the request.']
        : group('For the request', hits)),
      ...group(`Latest of ${count(records, 'record')}`, unlisted(recent)),
      ...group('Earlier, and unfinished', unlisted(unfinished)),
    ];
    return frameRecalled(`\n${blocks.join('\n\n')}`);
  },
});
