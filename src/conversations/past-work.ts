import type { ArchiveRequest } from '../archive/archive-record.js';
import type { Notes } from '../store/journal/entry.js';
import type { Project } from '../store/project.js';
import { asRecordOf, notesFor } from './archive-conversation.js';
import { chooseConversation, type Chosen } from './choose.js';

/** For `record --conversation`: the request under that conversation's time and host, and the mark that goes with it. */
export async function pastWork(
  project: Project,
  id: string,
  request: ArchiveRequest,
): Promise<{ request: ArchiveRequest; notesFor: (recordId: string) => Notes }> {
  const conversation = (await chooseConversation(project, id, [])) as Chosen;
  return {
    request: asRecordOf(conversation, request),
    notesFor: (recordId) => notesFor(project, conversation, 'archived', [recordId]),
  };
}
