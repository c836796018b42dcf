import * as v from 'valibot';
import { readBriefing } from '../recall/briefing.js';
import { describeNextSteps, describeRecords } from '../recall/describe-briefing.js';
import { describeKnowledge, describeRecord } from '../recall/describe.js';
import { forPackage } from '../recall/for-package.js';
import type { Hit } from '../recall/search.js';
import { frameRecalled } from '../text/injected.js';
import { text } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Get up to speed: all knowledge, the latest records, and those that bear on a request',
  example: "rrr context '回调为什么会重复入账'",
  input: v.strictObject({ request: text('What you are about to work on') }),
  positionals: ['request'],

  async run({ request }, { project }) {
    const briefing = await forPackage(project, await readBriefing(project));
    const found = request?.trim()
      ? await (
          await import('../recall/search.js')
        ).searchHistory(project, request, { limit: 5, isPrompt: true })
      : undefined;
    const hits: Hit[] = found?.hits ?? [];
    return { ...briefing, hits, total: found?.total, searched: Boolean(found) };
  },

  render(result) {
    const { file, knowledge, records, elsewhere, nextSteps, hits, total = 0, searched } = result;
    if (knowledge.length + records + hits.length + elsewhere.records + nextSteps.length === 0)
      return `${file} holds nothing yet. \`rrr record\` adds the first record.`;
    const share = total > hits.length ? ` (${hits.length} of ${total}; \`search\` lists more)` : '';
    const found =
      hits.length > 0
        ? [`For the request${share}`, ...hits.map((hit) => describeRecord(file, hit))].join('\n')
        : 'No record matches the request.';
    const blocks = [
      ...(knowledge.length > 0
        ? [`Knowledge (:N is the line in ${file})\n${describeKnowledge(knowledge)}`]
        : []),
      ...(searched ? [found] : []),
      ...describeRecords(result, ({ heading }) => !hits.some((hit) => hit.heading === heading)),
      ...describeNextSteps(result),
    ];
    return frameRecalled(`\n${blocks.join('\n\n')}`);
  },
});
