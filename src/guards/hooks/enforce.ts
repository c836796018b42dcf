import { join } from 'node:path';
import { configFile } from '../../hosts/layout.js';
import { describeFault, type Guards } from '../config.js';
import { findDenial } from '../find-denial.js';
import { readGuards } from '../read-guards.js';
import { fileStamp } from '../../store/file-stamp.js';
import { hookMark } from '../../text/injected.js';
import type { HookEvent } from '../../hosts/events/hook-event.js';
import type { Reply } from '../../hosts/events/reply.js';
import { toolUseOf } from '../../hosts/events/tool-files.js';
import { nameGuard } from './guard-text.js';
import { watchTool } from './watch-tool.js';

/** Applies the guards of each root. They add up. */
export async function enforce(event: HookEvent, roots: string[]): Promise<Reply> {
  const all = roots.map((root) => ({ root, guards: readGuards(root) }));
  const replies = all.map(({ root, guards }) => reportFault(event, root, guards));
  const denied = all.flatMap(({ guards }) => guards.deny);
  const denial = event.name === 'PreToolUse' && findDenial(denied, toolUseOf(event).commands);
  if (denial) {
    const advice =
      'Nothing in this call ran. Do not reach the same result another way; if it is needed, ask the user.';
    return joined([
      { deny: `${hookMark} A guard of this project denies ${nameGuard(denial)}. ${advice}` },
      ...replies,
    ]);
  }
  // A repository that was only cloned must not make an agent run a command.
  const mayRequire = event.switches.enabled.isOn && event.switches.rules.isOn;
  for (const { root, guards } of all.filter(
    ({ guards }) => mayRequire && guards.require.length > 0,
  )) {
    if (event.name.endsWith('ToolUse')) replies.push(watchTool(event, root, guards.require));
    if (event.name.endsWith('Stop'))
      replies.push(await (await import('./gate-stop.js')).gateStop(event, root, guards.require));
  }
  return joined(replies);
}

/** The user hears of it at the start and after every turn, and the agent once for each state of the file. */
function reportFault({ name, conversation }: HookEvent, root: string, { fault }: Guards): Reply {
  if (!fault) return {};
  const notice = `${hookMark} ${describeFault(fault)}`;
  if (name === 'SessionStart' || name === 'Stop') return { notice };
  const isNew =
    name === 'PreToolUse' &&
    conversation.claim('guard-fault', [fileStamp(join(root, configFile))]).length > 0;
  return isNew ? { notice, context: `${notice} Tell the user.` } : {};
}

function joined(replies: Reply[]): Reply {
  const all = (part: keyof Reply): string =>
    replies.flatMap((reply) => reply[part] || []).join('\n');
  return { context: all('context'), notice: all('notice'), deny: all('deny'), block: all('block') };
}
