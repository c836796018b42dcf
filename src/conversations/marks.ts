import { readMarks, setMarks } from '../store/marks.js';
import type { Project } from '../store/project.js';

/** How far a conversation has been dealt with. Work after `at` opens it again. */
export interface Mark {
  state: 'archived' | 'dismissed';
  /** Its last activity when it was marked. */
  at: number;
  /** The records that were written from it. */
  recordIds?: string[];
}

/** A conversation was handed to another, which answers for it from then on. */
export interface Takeover {
  by: string;
  at: number;
}

export interface ConversationMarks {
  markOf(id: string): Mark | undefined;
  takeoverOf(id: string): Takeover | undefined;
}

export function readConversationMarks(project: Project): ConversationMarks {
  const marks = readMarks(project);
  return {
    markOf: (id) => marks[id] as Mark | undefined,
    takeoverOf: (id) => marks[`${id} taken`] as Takeover | undefined,
  };
}

/** Closes conversations without a record. */
export async function dismiss(
  project: Project,
  conversations: { id: string; lastAt: number }[],
): Promise<void> {
  const marks = conversations.map(({ id, lastAt }): [string, Mark] => [
    id,
    { state: 'dismissed', at: lastAt },
  ]);
  await setMarks(project, Object.fromEntries(marks));
}

export async function noteTakeover(
  project: Project,
  { id, lastAt }: { id: string; lastAt: number },
  by: string,
): Promise<void> {
  const takeover: Takeover = { by, at: Math.max(Date.now(), lastAt) };
  await setMarks(project, { [`${id} taken`]: takeover });
}
