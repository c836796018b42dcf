import type { HostKey } from '../hosts/registry.js';
import type { Project } from '../store/project.js';
import { conversationId, findTranscripts } from './find-transcripts.js';
import { readConversation } from './read-conversation.js';

/** Whether a conversation's user has said "don't record this" since its last archive. Nothing if its transcript has no prompt yet. */
export async function isOptedOutIn(
  project: Project,
  host: HostKey,
  sessionId: string,
): Promise<boolean | undefined> {
  const { transcripts } = await findTranscripts(project, performance.now() + 400);
  const own = transcripts.find(({ id }) => id === conversationId(host, sessionId));
  const reading = own && readConversation(own, { quick: true });
  return reading && (reading.isOptedOut || (reading.digest.prompts.length > 0 ? false : undefined));
}
