import type { ArchiveRequest } from '../archive/archive-record.js';
import { Refusal } from '../errors.js';
import { minuteAt } from '../history/clock.js';
import { hostNameOf } from '../hosts/registry.js';
import type { Notes } from '../store/journal/entry.js';
import type { Project } from '../store/project.js';
import type { Conversation } from './list.js';
import { readConversationMarks, type Mark } from './marks.js';

type Past = Pick<Conversation, 'id' | 'lastAt' | 'transcript'>;

/** The same request, as a record of a past conversation: under its time and its host. */
export function asRecordOf({ lastAt, transcript }: Past, request: ArchiveRequest): ArchiveRequest {
  if (JSON.stringify(request).includes(transcript.origin.sessionId)) {
    throw new Refusal(
      "The record holds the conversation's id, which others cannot open. Leave it out. Nothing was written.",
    );
  }
  return {
    ...request,
    at: minuteAt(new Date(Math.min(lastAt, Date.now()))),
    host: () => hostNameOf[transcript.host],
  };
}

/** For the journal: the mark that a write is about to set, and the one that `undo` puts back. */
export function notesFor(
  project: Project,
  conversation: Past,
  state: Mark['state'],
  recordIds: string[],
): Required<Pick<Notes, 'marks' | 'newMarks'>> {
  const old = readConversationMarks(project).markOf(conversation.id);
  const next: Mark = {
    state,
    at: conversation.lastAt,
    recordIds: [...(old?.recordIds ?? []), ...recordIds],
  };
  return { marks: { [conversation.id]: old ?? null }, newMarks: { [conversation.id]: next } };
}
