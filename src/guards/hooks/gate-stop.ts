import { hostOf } from '../../hosts/registry.js';
import type { Guard } from '../config.js';
import { lastPass } from '../passes.js';
import { cut } from '../../text/cut.js';
import { hookMark } from '../../text/injected.js';
import { oneLine } from '../../text/one-line.js';
import type { HookEvent } from '../../hosts/events/hook-event.js';
import type { Reply } from '../../hosts/events/reply.js';
import { logSteps, readSteps } from './activity.js';
import { findEdits } from './find-edits.js';
import { nameGuard, runLine } from './guard-text.js';

const mostReturns = 2;

/**
 * Sends an agent back while a required command has not passed since its last edit. The count is kept here, as
 * `stop_hook_active` cannot be relied on and not every host has a limit. A hook never runs the command: it is unsandboxed.
 */
export async function gateStop(event: HookEvent, root: string, required: Guard[]): Promise<Reply> {
  const { conversation, name, agentId } = event;
  // Without its id, a subagent would be taken for the main agent.
  if (name === 'SubagentStop' && !agentId) return {};
  const [settledTopic, returnsTopic] = [`guard-settled ${root}`, `guard-returns ${root}`];
  const now = Date.now();
  logSteps(event, root, [{ kind: 'stop' }]);

  const passes = required.map((guard) => ({ guard, ...lastPass(root, guard.command) }));
  const settled = Number(conversation.list(settledTopic).at(-1) ?? 0);
  const since = Math.max(settled, Math.min(...passes.map(({ started }) => started)));
  const stirred = hostOf(event.host).tools.stirsWorkingFolder ? event.project.cwd : undefined;
  const { byEditTool, byShell } = await findEdits(root, readSteps(event, root), since, stirred);
  const due = passes.flatMap(({ guard, started, ended }) => {
    const edit =
      (byEditTool?.at ?? 0) > started ? byEditTool : (byShell?.at ?? 0) > ended && byShell;
    return edit ? { guard, edit } : [];
  });

  const names = due.map(({ guard }) => nameGuard(guard)).join(', ');
  const lack =
    due[0] &&
    `${names} ${due.length > 1 ? 'have' : 'has'} not passed since ${cut(oneLine(due[0].edit.file), 200)} was changed`;
  if (
    lack &&
    conversation.list(returnsTopic).length < mostReturns &&
    conversation.add(returnsTopic, name)
  ) {
    return {
      block:
        `${hookMark} ${lack}, and this project requires it. Run ${runLine(event, root)} in your shell and leave its ` +
        'output visible; running the command directly does not count. Fix what your changes broke, or say why it ' +
        'cannot pass. Then give your final answer again, in full.',
    };
  }
  // The user is told once. A later turn that edits nothing is not sent back for these edits.
  conversation.clear(returnsTopic);
  conversation.add(settledTopic, String(now));
  return lack
    ? {
        notice: `${hookMark} ${agentId ? 'A subagent' : 'The agent'} stopped although ${lack}. Check with \`rrr guard run\`.`,
      }
    : {};
}
