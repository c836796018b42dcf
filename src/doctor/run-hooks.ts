import { randomUUID } from 'node:crypto';
import { isSwitchedOn } from '../is-switched-on.js';
import { runProgram } from '../store/run-program.js';
import { count } from '../text/count.js';
import type { HostSettings } from '../hosts/host-settings.js';
import type { Handler } from '../hosts/settings/handlers.js';
import { hostOf, type HostKey } from '../hosts/registry.js';
import type { Setup } from '../hosts/installation/setup.js';
import { ownCommand } from '../hosts/layout.js';
import { placedHandlers } from '../hosts/settings/edit-hooks.js';
import { causeIn, patienceMs } from '../hosts/installation/cause.js';
import { ok, problem, warning, type Finding } from '../hosts/installation/check.js';

/** Runs a host's handlers as it would. A command that `init` did not write is never run: a clone could hold anything. */
export async function runHooks(
  setup: Setup,
  host: HostKey,
  settings: HostSettings,
): Promise<Finding[]> {
  const { project, changes, hooks } = setup;
  if (!hooks) {
    return [
      warning(
        'Hooks are off, so nothing is recalled unasked.',
        `Run \`${ownCommand} init --no-hooks=false\`.`,
      ),
    ];
  }
  const placed = settings.wires
    .filter(({ file }) => file.endsWith('.json'))
    .flatMap(({ file }) => changes.read(file, placedHandlers));
  const handlers = settings.handlers.filter(({ event, entry }) =>
    placed.some((other) => other.event === event && other.command === entry.command),
  );
  if (handlers.length === 0) return [];

  const session = `doctor-${randomUUID()}`;
  for (const handler of handlers) {
    const cause = await failureOf(handler, host, project.root, session);
    if (cause) {
      const fix =
        'See that `node` 20 or later is on the PATH and mend the other problems; else run `rrr init`.';
      return [problem(`The ${handler.event} hook failed: ${cause}.`, fix)];
    }
  }
  return [
    ok(`${count(handlers.length, 'hook')} ran without a fault.`),
    ...(isSwitchedOn('RRR_OFF')
      ? [warning('RRR_OFF is set, which silences all but the guards.', 'Unset it.')]
      : []),
  ];
}

async function failureOf(
  { event, entry }: Handler,
  host: HostKey,
  root: string,
  session: string,
): Promise<string | undefined> {
  const input = JSON.stringify({
    hook_event_name: event,
    session_id: session,
    cwd: root,
    source: 'startup',
    prompt: '继续上次的',
    tool_name: 'Bash',
    tool_input: { command: 'git status' },
  });
  const { launchFolderVariable } = hostOf(host);
  const env = {
    ...process.env,
    ...(launchFolderVariable && { [launchFolderVariable]: root }),
    RRR_OFF: '',
  };
  const options = { input, env, shell: true, timeout: patienceMs };
  const { code, stdout, stderr } = await runProgram(entry.command, [], root, options);
  if (code !== 0 || stderr) return causeIn(stderr);
  // The launcher is silent where it finds no program, and this is the one hook that always has something to say.
  const mustAnswer = event === 'SessionStart' && !entry.command.endsWith('--rules');
  return mustAnswer && !stdout.includes('additionalContext')
    ? 'it gave the conversation no context'
    : undefined;
}
