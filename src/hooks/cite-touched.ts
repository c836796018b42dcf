import { historyFileName } from '../history/format.js';
import type { Citations } from '../recall/citing.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import { sentTopics } from './sent.js';
import { touchedFiles } from '../hosts/events/tool-files.js';

/** A command that names more files is no close look at any. The rest stay for their next touch. */
const mostFiles = 8;
const timeLimitMs = 600;

/** The first time a file is touched, says what the history knows about it. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  const { project, conversation } = event;
  const touched = touchedFiles(event).filter((path) => !path.endsWith(historyFileName));
  if (touched.length === 0 || project.isHome) return undefined;
  const known = new Set(conversation.list(sentTopics.files));
  const fresh = touched.filter((path) => !known.has(path)).slice(0, mostFiles);
  if (fresh.length === 0) return undefined;

  const { citing } = await import('../recall/citing.js');
  const started = Date.now();
  const cited = new Map<string, Citations>();
  for (const path of fresh) {
    // An index that is not ready would take its time again for each file.
    if (Date.now() - started > timeLimitMs / 4) break;
    if (conversation.claim(sentTopics.files, [path]).length === 0) continue;
    const citations = await citing(project, path, { timeLimitMs });
    if (citations.knowledge.length + citations.records.length > 0) cited.set(path, citations);
  }
  if (cited.size === 0) return undefined;
  return { context: (await import('./citation-text.js')).citationText(conversation, cited) };
}
