import type { Project } from '../store/project.js';
import { isOn } from '../store/switches.js';
import { listConversations } from './list.js';
import { dismiss, readConversationMarks } from './marks.js';

/** Dismisses the conversations that wrote these records, so that no handoff or backfill brings their text back. Returns their ids. */
export async function dismissWriters(project: Project, recordIds: string[]): Promise<string[]> {
  if (recordIds.length === 0 || !isOn(project.root, 'conversations')) return [];
  const marks = readConversationMarks(project);
  const { conversations } = await listConversations(project);
  const writers = conversations.filter(({ id, recordIds: own }) =>
    [...own, ...(marks.markOf(id)?.recordIds ?? [])].some((written) => recordIds.includes(written)),
  );
  if (writers.length > 0) await dismiss(project, writers);
  return writers.map(({ id }) => id);
}
