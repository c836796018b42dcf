import * as v from 'valibot';
import { loadChain, standpointOf } from '../instructions/chain/load-chain.js';
import { describeFault } from '../instructions/chain/rule-file.js';
import { describePassage, frameRules, passageOf } from '../instructions/chain/render-rules.js';
import { isLoadingOff } from '../instructions/chain/select-entries.js';
import { defineOperation } from './operation.js';
import { chainFields, switchedOff } from './rules-fields.js';

export const operation = defineOperation({
  summary: 'Print the instructions that apply here, as one block',
  example: 'rrr rules show --path src/api/orders.ts',
  input: v.strictObject(chainFields),

  async run({ path, noRules }, { project }) {
    if (noRules || isLoadingOff()) return { text: '', files: [], warnings: [switchedOff] };
    const { files, skipped } = await loadChain(standpointOf(project, path));
    const texts = files.filter(({ text }) => text).map((file) => describePassage(passageOf(file)));
    return {
      text: texts.length > 0 ? frameRules(texts.join('\n\n')) : '',
      files: files.map(({ name, entry, bytes }) => ({ path: name, scope: entry.scope, bytes })),
      warnings: [
        ...skipped.map(describeFault),
        ...(texts.length > 0 ? [] : ['No instructions apply here.']),
      ],
    };
  },

  render: ({ text }) => text,
});
