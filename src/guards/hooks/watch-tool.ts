import { existsSync } from 'node:fs';
import { pathsDisplacedBy } from '../../hosts/tool-use.js';
import type { Guard } from '../config.js';
import { saveReceipts } from '../passes.js';
import { isInside, relativePath } from '../../store/real-path.js';
import { hookMark } from '../../text/injected.js';
import type { ShellCommand } from '../../shell/commands.js';
import type { HookEvent } from '../../hosts/events/hook-event.js';
import type { Reply } from '../../hosts/events/reply.js';
import { followed, toolUseOf } from '../../hosts/events/tool-files.js';
import { logSteps, type Activity } from './activity.js';
import { nameGuard, runLine } from './guard-text.js';

const readers =
  /^(?:cd|ls|pwd|cat|head|tail|nl|wc|rg|grep|sed|echo|printf|which|diff|sort|uniq|cut|tr|jq|tree|stat|sleep|get-\w+|select-\w+)$/;
const gitReaders = /^(?:status|log|diff|show|blame|grep|ls-files|rev-parse|branch|add|push|fetch)$/;

/** Notes what the stop gate will need: when commands ran, which files were edited, and which commands passed. */
export function watchTool(event: HookEvent, root: string, required: Guard[]): Reply {
  const { commands, written } = toolUseOf(event);
  const isShell = commands.length > 0;
  const mayWrite = isShell && (written.length > 0 || !commands.every(onlyReads));
  if (event.name === 'PreToolUse') {
    const doomed = commands.flatMap(pathsDisplacedBy).filter((path) => existsSync(path));
    if (mayWrite) logSteps(event, root, [{ kind: 'start' }, ...stepsFor('removing', doomed, root)]);
    return {};
  }

  if (isShell) saveReceipts(root, required, JSON.stringify(event.toolResponse ?? ''));
  const steps = stepsFor(isShell ? 'named' : 'edited', written, root);
  logSteps(event, root, mayWrite ? [...steps, { kind: 'end' }] : steps);

  // Being sent back replaces a headless run's answer, so the agent hears of the guard while it still works.
  if (isShell || steps.length === 0 || event.conversation.claim('guard-told', [root]).length === 0)
    return {};
  const names = required.map(nameGuard).join(', ');
  return {
    context: `${hookMark} This project requires ${names} to pass after your last edit. Before you finish, run ${runLine(event, root)}.`,
  };
}

function stepsFor(kind: Activity['kind'], paths: string[], root: string): Activity[] {
  const inside = paths.map(followed).filter((path) => path !== root && isInside(root, path));
  return inside.map((path) => ({ kind, file: relativePath(root, path) }));
}

/** While these run, a file that changes was changed by someone else. */
function onlyReads({ program, words }: ShellCommand): boolean {
  return program === 'git' ? gitReaders.test(words[1] ?? '') : readers.test(program);
}
