import { findRecord } from '../history/find.js';
import type { KnowledgeItem } from '../history/knowledge.js';
import { Refusal } from '../errors.js';
import { editHistory } from '../store/edit-history.js';
import type { Project } from '../store/project.js';
import { checkFields } from './check-fields.js';
import { cleanText } from './clean-text.js';
import { draftKnowledge, moveKnowledge } from './move-knowledge.js';
import type { Move, MoveResult } from './moves.js';

/** Applies one move on the strength of a record that is already there. */
export async function changeKnowledge(
  project: Project,
  move: Move,
  source: string | undefined,
  dryRun: boolean | undefined,
): Promise<MoveResult & { file: string; items: KnowledgeItem[] }> {
  if (!source)
    throw new Refusal(
      'A knowledge move needs `source`: the id or heading of the record that backs it.',
    );
  const text = cleanText(project.root)(move.text);
  await checkFields([['text', text]]);
  return editHistory(project, { verb: 'record', dryRun }, (draft, file) => {
    const result = moveKnowledge(draft, { ...move, text }, findRecord(draft.history, source));
    return {
      ...result,
      file: file.name,
      items: draftKnowledge(draft).filter(({ id }) => id === result.id),
    };
  });
}
