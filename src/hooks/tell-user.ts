import { passOver } from '../errors.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import { gatherLeftovers } from '../keeping/find-leftovers.js';
import { newlyMissing } from '../keeping/missing.js';
import { syncedRemote } from '../sharing/sync/synced.js';
import { hookMark } from '../text/injected.js';

/** Holds what the briefing is to tell the agent of missing records, so that it fits within the same limit. */
export const missingTopic = 'missing';

/** At a conversation's start: what has gone missing from the history, and what waits to be synced. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  const { project, conversation, source, paths } = event;
  if (project.isHome || source === 'compact') return undefined;
  if (source === 'fork') await (await import('./opt-out.js')).inheritOptOut(event);
  await gatherLeftovers(project).catch(passOver);

  const missing = await newlyMissing(project).catch(passOver);
  const advice = missing && `${missing} If that was not meant, \`rrr restore\` puts it back.`;
  if (advice)
    conversation.add(
      missingTopic,
      `${advice} Tell the user, and run \`${paths.command} restore\` only if they want that.`,
    );
  const waiting =
    syncedRemote(project.root) &&
    (await (await import('../sharing/sync/waiting.js')).describeWaiting(project));
  return {
    notice: [advice, waiting && `To be synced: ${waiting} Run \`rrr sync\`.`]
      .filter(Boolean)
      .map((line) => `${hookMark} ${line}`)
      .join('\n'),
  };
}
