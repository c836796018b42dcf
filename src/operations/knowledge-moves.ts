import * as v from 'valibot';
import { moves, type MoveResult } from '../archive/moves.js';
import { section, text } from './fields.js';

export const moveFields = {
  id: text('The item to change; not needed for add'),
  section,
  text: text('What holds now, in one sentence; for add, correct and supersede'),
};

export const moveSchema = v.strictObject({ move: v.picklist(moves), ...moveFields });

const pastTense = {
  add: 'added',
  reinforce: 'reinforced',
  correct: 'corrected',
  supersede: 'superseded',
  retire: 'retired',
};

export function describeMove({ move, changed, id, section: key, text: words }: MoveResult): string {
  return `Knowledge ${changed ? pastTense[move] : 'unchanged'}${key ? ` (${key})` : ''}: ${words}  [${id}]`;
}
