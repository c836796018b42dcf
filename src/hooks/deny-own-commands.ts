import type { HookEvent } from '../hosts/events/hook-event.js';
import { ownCommandsIn } from '../hosts/events/own-commands.js';
import type { Reply } from '../hosts/events/reply.js';
import { syncedRemote } from '../sharing/sync/synced.js';
import { hookMark } from '../text/injected.js';

const askUser = 'Ask the user to run it in a terminal.';

/** An agent's shell is no way round the user's approval. */
export function handle(event: HookEvent): Reply | undefined {
  if (!JSON.stringify(event.toolInput.command ?? '').includes('rrr')) return undefined;
  for (const words of ownCommandsIn(event)) {
    const reason = reasonAgainst(words, event);
    if (reason) return { deny: `${hookMark} ${reason}` };
  }
  return undefined;
}

function reasonAgainst(words: string[], { project }: HookEvent): string | undefined {
  const verb = words.find((word) => !word.startsWith('-'));
  if (verb === 'forget')
    return `\`rrr forget\` cannot be undone, and needs the user's approval. Use the \`forget\` tool of the rrr server, which asks for it. Without that tool: ${askUser}`;
  if (verb === 'backfill')
    return `\`rrr backfill\` sends saved conversations to a model. ${askUser}`;
  if (verb === 'config' && words.some((word) => /(?:^|=)(?:on|off)$|\$/i.test(word.trim())))
    return `Only the user changes \`rrr config\`. ${askUser}`;
  if (verb === 'sync' && !syncedRemote(project.root))
    return `A clone's first \`rrr sync\` publishes its private history. ${askUser}`;
  return undefined;
}
