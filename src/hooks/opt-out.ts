import { parseHeading } from '../history/heading.js';
import { latestOtherConversation } from '../hosts/events/hook-state.js';
import { hostNameOf } from '../hosts/registry.js';
import type { HookEvent } from '../hosts/events/hook-event.js';

// "Don't record this" holds until the next archive. A pull, or the other host's archive, does not end it.

const topic = 'opted out after';

export async function optOut(event: HookEvent): Promise<void> {
  event.conversation.add(topic, await lastArchive(event));
}

export function optIn({ conversation }: HookEvent): void {
  conversation.clear(topic);
}

export async function isOptedOut(event: HookEvent): Promise<boolean> {
  const since = event.conversation.list(topic).at(-1);
  return since !== undefined && ['', since].includes(await lastArchive(event));
}

/** The id of the newest record that this host wrote, if it is among the latest. */
async function lastArchive({ project, host }: HookEvent): Promise<string> {
  const { recent } = await (await import('../recall/briefing.js')).readBriefing(project);
  return recent.find(({ heading }) => parseHeading(heading).host === hostNameOf[host])?.id ?? '';
}

/**
 * A fork has a new id, and the hosts do not say whose fork it is. Its transcript tells what was said.
 * Where that cannot be read yet, it is taken for a fork of the conversation that was last active.
 */
export async function inheritOptOut(event: HookEvent): Promise<void> {
  const { project, host, sessionId } = event;
  const said = event.switches.conversations.isOn
    ? await (
        await import('../conversations/is-opted-out.js')
      ).isOptedOutIn(project, host, sessionId)
    : undefined;
  const parent = said === undefined ? latestOtherConversation(project.root, sessionId) : undefined;
  if (said ?? (parent && (await isOptedOut({ ...event, conversation: parent }))))
    await optOut(event);
}
