import { hostNameOf, type HostKey } from '../hosts/registry.js';
import type { Progress } from '../progress.js';
import type { Project } from '../store/project.js';
import { columns } from '../text/columns.js';
import { count } from '../text/count.js';
import { oneLine } from '../text/one-line.js';
import { timeOf } from './describe.js';
import { findConversation, listConversations, type State } from './list.js';
import { dismiss } from './marks.js';

export interface ConversationList {
  total: number;
  /** Newest first. */
  conversations: {
    id: string;
    host: HostKey;
    state: State;
    time: string;
    branch?: string;
    files: number;
    firstRequest?: string;
  }[];
  /** The ids that were just dismissed. */
  dismissed?: string[];
}

/** Dismisses those named, if any, and lists the open conversations or all. */
export async function showList(
  project: Project,
  wanted: { all?: boolean; dismiss?: string[]; limit?: number; dryRun?: boolean },
  progress?: Progress,
): Promise<ConversationList> {
  const { conversations } = await listConversations(project, { progress });
  const closing = (wanted.dismiss ?? []).map((reference) =>
    findConversation(conversations, reference),
  );
  if (closing.length > 0 && !wanted.dryRun) await dismiss(project, closing);
  for (const conversation of closing) conversation.state = 'dismissed';
  const listed = conversations.filter(({ state }) => wanted.all || state === 'open');
  return {
    total: listed.length,
    conversations: listed
      .slice(0, wanted.limit)
      .map(({ id, transcript: { host }, state, lastAt, branch, files, firstRequest }) => ({
        id,
        host,
        state,
        time: timeOf(lastAt),
        branch,
        files,
        firstRequest,
      })),
    ...(closing.length > 0 && { dismissed: closing.map(({ id }) => id) }),
  };
}

export function describeList({ total, conversations, dismissed }: ConversationList): string {
  if (dismissed)
    return `Dismissed ${dismissed.join(', ')}. ${count(total, 'conversation')} still open.`;
  if (total === 0)
    return 'No conversation is open. `--all` lists the archived and dismissed ones too.';
  const rows = conversations.map(({ id, host, state, time, branch = '-', firstRequest = '' }) => [
    `[${id}]`,
    state,
    hostNameOf[host],
    time,
    oneLine(branch),
    firstRequest,
  ]);
  const share =
    conversations.length < total
      ? `${conversations.length} of ${count(total, 'conversation')}. Raise the limit for the rest.`
      : `${count(total, 'conversation')}.`;
  return `${columns(rows)}\n\n${share}`;
}
