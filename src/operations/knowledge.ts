import * as v from 'valibot';
import { moves, type MoveResult } from '../archive/moves.js';
import type { KnowledgeItem } from '../history/knowledge.js';
import { readBriefing } from '../recall/briefing.js';
import { describeKnowledge } from '../recall/describe.js';
import { Refusal } from '../errors.js';
import { noteDryRun } from './dry-run.js';
import { choice, dryRun, text } from './fields.js';
import { describeMove, moveFields } from './knowledge-moves.js';
import { defineOperation, type Outcome } from './operation.js';

export interface KnowledgeResult extends Outcome, Partial<MoveResult> {
  file: string;
  /** For `list`, every item; after a move, the item as it now stands. */
  items: KnowledgeItem[];
  dryRun?: boolean;
}

export const operation = defineOperation({
  summary: 'List the project knowledge, or change one item',
  example:
    'rrr knowledge add --section lessons --text "Verify callbacks on the raw bytes" --source 3f9a1c07',
  input: v.strictObject({
    move: choice(['list', ...moves], 'What to do; list by default'),
    ...moveFields,
    source: text('The id or heading of the record that backs the change'),
    dryRun,
  }),
  positionals: ['move', 'id'],
  writes: ({ move = 'list' }) => move !== 'list',

  async run({ move = 'list', source, dryRun, ...fields }, { project }): Promise<KnowledgeResult> {
    if (move !== 'list') {
      const { changeKnowledge } = await import('../archive/change-knowledge.js');
      return { ...(await changeKnowledge(project, { move, ...fields }, source, dryRun)), dryRun };
    }
    if (fields.text ?? source) throw new Refusal(`Name the move: ${moves.join(', ')}.`);
    const { file, knowledge, warnings } = await readBriefing(project);
    return {
      file,
      items: knowledge.filter((item) => !fields.section || item.section === fields.section),
      warnings,
    };
  },

  render(result) {
    const { file, items, move, dryRun } = result;
    if (move)
      return noteDryRun(
        dryRun,
        describeMove(result as MoveResult) + (items[0] ? `  ${file}:${items[0].line}` : ''),
      );
    return items.length > 0
      ? `Project knowledge in ${file}\n${describeKnowledge(items)}`
      : 'No project knowledge yet.';
  },
});
