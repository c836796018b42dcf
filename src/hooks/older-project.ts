import type { HookEvent, Sender } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import { peekManifest } from '../store/install-manifest.js';
import { hookMark } from '../text/injected.js';
import { openConversation } from '../hosts/events/hook-state.js';

/**
 * A project that 0.1.0 set up runs that version's hooks, which cannot tell that the user's run too.
 * For such a project the user's hooks leave the history to them, and this says so once.
 */
export function olderProjectNotice(
  { project, name }: HookEvent,
  { job }: Sender,
): Reply | undefined {
  const manifest = peekManifest(project.root);
  if (!manifest?.hooks || !manifest.version?.startsWith('0.1.')) return undefined;
  const isNews =
    name === 'SessionStart' &&
    job === 'main' &&
    openConversation(project.root, 'clone', 'notices').claim('told of the upgrade', ['yes'])
      .length > 0;
  return isNews
    ? {
        notice: `${hookMark} This project has its own, older copy of rrr-context-history. \`rrr init\` upgrades it.`,
      }
    : {};
}
