import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../errors.js';
import { askServer } from '../hosts/installation/ask-server.js';
import { causeIn, patienceMs } from '../hosts/installation/cause.js';
import { ok, problem, warning, type Finding } from '../hosts/installation/check.js';
import { serverCommand } from '../hosts/launcher.js';
import { hostOf, type HostKey } from '../hosts/registry.js';
import { placedHandlers } from '../hosts/settings/edit-hooks.js';
import { handlersOf, type Handler, type HookPlan } from '../hosts/settings/handlers.js';
import { isSwitchedOn } from '../is-switched-on.js';
import type { Project } from '../store/project.js';
import { runProgram } from '../store/run-program.js';
import { readSwitches } from '../store/switches.js';

/**
 * Sends a host's first handler of each kind an event, as the host would. Only a handler that this
 * version writes is run: a clone's settings could hold anything.
 */
export async function runHooks(
  project: Project,
  host: HostKey,
  plan: HookPlan,
  settingsTexts: string[],
): Promise<Finding[]> {
  const placed = settingsTexts.flatMap(placedHandlers);
  const handlers = handlersOf((await hostOf(host).loadSettings()).hookHabits, plan).filter(
    ({ event, entry }) =>
      placed.some(
        (other) =>
          other.event === event &&
          (entry.type === 'command'
            ? other.entry.command === entry.command
            : isDeepStrictEqual(other.entry.input, entry.input)),
      ),
  );
  if (handlers.length === 0) return [];
  const kinds = Map.groupBy(handlers, ({ job, entry }) => `${entry.type} ${job === 'guards'}`);
  for (const [handler] of kinds.values()) {
    const cause = handler && (await failureOf(handler, host, plan, project));
    const fix = `See that Node 26 or later is on the PATH and mend the other problems; else run \`rrr ${plan.scope === 'user' ? 'install' : 'init'}\`.`;
    if (cause) return [problem(`The ${handler.event} hook failed: ${cause}.`, fix)];
  }
  const silenced = isSwitchedOn('RRR_OFF')
    ? [warning('RRR_OFF is set, which silences all but the guards.', 'Unset it.')]
    : [];
  return [ok('Its hooks run without a fault.'), ...silenced];
}

async function failureOf(
  { event, job, entry }: Handler,
  host: HostKey,
  { scope }: HookPlan,
  { root, isHome }: Project,
): Promise<string | undefined> {
  // As after compacting: the briefing is given, and no notice that is shown only once is used up.
  const fields = {
    hook_event_name: event,
    session_id: `doctor-${randomUUID()}`,
    cwd: root,
    source: 'compact',
    tool_name: 'Bash',
    tool_input: { command: 'git status' },
  };
  const { launchFolderVariable } = hostOf(host);
  const env = {
    ...process.env,
    ...(launchFolderVariable && { [launchFolderVariable]: root }),
    RRR_OFF: '',
  };
  let answer: string;
  if (entry.type === 'command') {
    const { code, stdout, stderr } = await runProgram(entry.command, [], root, {
      input: JSON.stringify(fields),
      env,
      shell: true,
      timeout: patienceMs,
    });
    if (code !== 0 || stderr) return causeIn(stderr);
    answer = stdout;
  } else {
    try {
      answer = JSON.stringify(
        await askServer({ ...serverCommand(scope), cwd: root, env }, 'tools/call', {
          name: entry.tool,
          arguments: { host, scope, ...fields },
        }),
      );
    } catch (error) {
      return messageOf(error);
    }
  }
  // The launcher is silent where it finds no program, and this is the one hook that always has something to say.
  const mustAnswer =
    event === 'SessionStart' && job === 'main' && !isHome && readSwitches(root).enabled.isOn;
  return mustAnswer && !answer.includes('additionalContext')
    ? 'it gave the conversation no context, as when the program is missing or damaged'
    : undefined;
}
