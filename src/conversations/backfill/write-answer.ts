import { archiveRecord, type ArchiveRequest } from '../../archive/archive-record.js';
import { prepareRequest, type RecordInput } from '../../archive/prepare-request.js';
import { messageOf, Refusal } from '../../errors.js';
import { Draft } from '../../history/draft.js';
import type { Outline } from '../../history/outline.js';
import { readRemovals } from '../../history/removals.js';
import { knowledgeId } from '../../history/knowledge.js';
import { replaceHistory } from '../../store/edit-history.js';
import type { Project } from '../../store/project.js';
import { asRecordOf, notesFor } from '../archive-conversation.js';
import type { Conversation } from '../list.js';

export interface Filled {
  records: { id: string; heading: string }[];
  /** What of the answer was not written, and why. */
  leftOut: string[];
}

/** Archives all records of one answer in one write, through the ordinary checks, and marks the conversation. */
export async function writeAnswer(
  project: Project,
  conversation: Conversation,
  inputs: RecordInput[],
): Promise<Filled> {
  const refused: string[] = [];
  const requests: ArchiveRequest[] = [];
  for (const input of inputs) {
    try {
      requests.push(
        asRecordOf(conversation, await prepareRequest(input, { ...project, cwd: project.root })),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.push(error.message);
    }
  }
  if (requests.length === 0 && refused[0]) throw new Refusal(refused[0]);

  let ids: string[] = [];
  const notes = (): ReturnType<typeof notesFor> =>
    notesFor(project, conversation, ids.length > 0 ? 'archived' : 'dismissed', ids);
  return replaceHistory(project, { verb: 'backfill', notes }, (history) => {
    const filled: Filled = { records: [], leftOut: [...refused] };
    const { bytes } = requests.reduce(
      (before, request) => withRecord(before, request, filled),
      history,
    );
    ids = filled.records.map(({ id }) => id);
    return { bytes, result: filled };
  });
}

/** A knowledge move that is refused does not cost the record. What was removed on purpose stays out. */
function withRecord(history: Outline, request: ArchiveRequest, filled: Filled): Outline {
  const removed = readRemovals(history);
  const draft = new Draft(history);
  const moves = request.moves.filter(({ text }) => !text || !removed.has(knowledgeId(text)));
  try {
    const { id, heading } = archiveRecord(draft, { ...request, moves });
    if (removed.has(id)) filled.leftOut.push(`"${heading}" was removed on purpose before.`);
    else filled.records.push({ id, heading });
    return removed.has(id) ? history : draft.result();
  } catch (error) {
    if (!(error instanceof Refusal) || moves.length === 0) throw error;
    filled.leftOut.push(messageOf(error));
    return withRecord(history, { ...request, moves: [] }, filled);
  }
}
