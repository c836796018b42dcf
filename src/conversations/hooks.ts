import { passOver } from '../errors.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import { hostNameOf } from '../hosts/registry.js';
import { currentBranch, findClone } from '../store/clone.js';
import { isOn } from '../store/switches.js';
import { count } from '../text/count.js';
import { cut } from '../text/cut.js';
import { hookMark } from '../text/injected.js';
import { oneLine } from '../text/one-line.js';
import { ageOf } from './describe.js';
import { conversationId } from './find-transcripts.js';
import { listConversations, recentMs, type Conversation } from './list.js';
import { noteTakeover } from './marks.js';

const lookingMs = 400;

/** At a conversation's start, tells the user of one that could be carried on. The model gets none of it. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  if (event.source !== 'startup' && event.source !== 'clear') return undefined;
  const [best] = await candidates(event);
  if (!best) return undefined;
  return {
    notice: `${hookMark} Not archived: ${describe(best)}. To carry on from it, say "continue" or "继续".`,
  };
}

/** The handoff for a user who asks to resume, in at most `bytes`, or nothing if no recent conversation is open. */
export async function handOver(event: HookEvent, bytes: number): Promise<string | undefined> {
  const [best, ...others] = await candidates(event);
  if (!best) return undefined;
  const named = others.slice(0, 3).map((other) => `${describe(other)} [${other.id}]`);
  const notes = [
    'The user asks to carry on. Start from where that conversation stopped, keep to the instructions in it, and check the files first.',
    ...(named.length > 0
      ? [`If they mean another, call \`handoff\` with its id: ${named.join('; ')}.`]
      : []),
  ]
    .map((note) => `${hookMark} ${note}`)
    .join('\n');
  const { handoffText } = await import('./handoff.js');
  const { readConversation } = await import('./read-conversation.js');
  const { digest } = readConversation(best.transcript, { quick: true });
  const text = await handoffText(
    event.project,
    { ...best, digest },
    bytes - Buffer.byteLength(notes),
  );
  const taker = conversationId(event.host, event.sessionId);
  await noteTakeover(event.project, best, taker).catch(passOver);
  return `${text}\n${notes}`;
}

/** The recent open conversations but this one: those of a host that the prompt names, then of this worktree, then of this branch. */
async function candidates({
  project,
  host,
  sessionId,
  prompt,
}: HookEvent): Promise<Conversation[]> {
  if (project.isHome || !isOn(project.root, 'conversations')) return [];
  const { conversations } = await listConversations(project, {
    deadline: performance.now() + lookingMs,
  });
  const own = conversationId(host, sessionId);
  const clone = findClone(project.root);
  const branch = clone && currentBranch(clone);
  const nearness = ({ transcript, branch: itsBranch }: Conversation): number =>
    4 * Number(prompt.toLowerCase().includes(transcript.host)) +
    2 * Number(transcript.root === project.root) +
    Number(itsBranch === branch);
  return conversations
    .filter(
      ({ id, state, lastAt }) => id !== own && state === 'open' && Date.now() - lastAt < recentMs,
    )
    .sort((a, b) => nearness(b) - nearness(a));
}

function describe({ transcript, lastAt, branch, files }: Conversation): string {
  const place = branch ? ` on ${cut(oneLine(branch), 60)}` : '';
  return `${hostNameOf[transcript.host]}, ${ageOf(lastAt)}${place}, ${count(files, 'file')} edited`;
}
