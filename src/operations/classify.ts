import * as v from 'valibot';
import { classify } from '../triggers/classify.js';
import { described } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Say which mode a prompt calls for, and why',
  example: 'rrr classify "继续上次的工作"',
  input: v.strictObject({ prompt: described(v.string(), 'What the user typed') }),
  positionals: ['prompt'],
  run: ({ prompt }) => classify(prompt),
  render: ({ mode, writes, cues }) =>
    `${mode} (${writes ? 'may write' : 'writes nothing'})${cues.length > 0 ? `\ncues: ${cues.join(', ')}` : ''}`,
});
