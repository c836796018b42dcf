import { mkdirSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ownPaths } from '../../../src/hosts/layout.js';
import { findProgram } from '../../../src/store/find-program.js';
import { runProgram } from '../../../src/store/run-program.js';
import { createProject, program } from '../../support/project.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { textIn } from './driver.js';
import { startMockModel, type Reply } from './mock-model.js';
import { say, type Step } from './steps.js';

export * from './steps.js';

const drivers = { claude, codex };
export type Host = keyof typeof drivers;
export const hosts = Object.keys(drivers) as Host[];

/** How this run of the tests sets the product up. */
export const setUp = process.env.TEST_SET_UP as 'init' | 'install' | 'both';

/** How often a text holds a part. */
export const times = (text: string, part: string) => text.split(part).length - 1;

export interface RunOptions {
  /** What the model does, in order. */
  script?: Step[];
  /** Another worktree to work in. */
  root?: string;
  /** The folder that the host starts in, from the root. */
  cwd?: string;
  mayFailHooks?: boolean;
  /** Kills the program when the model is asked for this many times. */
  killAtTurn?: number;
  /** More arguments for the host. */
  args?: string[];
  env?: Record<string, string>;
}

/**
 * A test project that both real hosts trust, set up as `setUp` says. With `init`, only `rrr init` runs, with those flags, or nothing does.
 * They get an environment built from nothing, a throwaway home, a dummy key and a scripted model on loopback.
 */
export async function createHostProject({
  init,
  ...options
}: Parameters<typeof createProject>[0] & { init?: string[] | false } = {}) {
  assertNoNetwork();
  const project = createProject(options);
  const env = {
    ...project.env,
    // `TEST_HOSTS` names a folder with other releases of the hosts.
    PATH: [process.env.TEST_HOSTS, claude.binFolder, codex.binFolder, project.env.PATH]
      .filter(Boolean)
      .join(delimiter),
  };
  let conversation: ReturnType<typeof converse>;
  for (const driver of Object.values(drivers)) {
    const model = await startMockModel(driver.endpoint, (request) => conversation.answer(request));
    onTestFinished(model.stop);
    const configFolder = join(project.home, driver.configFolder);
    mkdirSync(configFolder);
    Object.assign(env, driver.configure({ root: project.root, configFolder, modelUrl: model.url }));
  }
  const rrr: typeof project.rrr = (args, more) =>
    project.rrr(args, { ...more, env: { ...env, ...more?.env } });
  const scope = init === undefined && setUp === 'install' ? 'user' : 'project';
  if (init === undefined && setUp !== 'init') rrr(['install']);
  if (scope === 'user') rrr(['config', 'rules', 'on']);
  else if (init !== false) rrr(['init', ...(init ?? [])]);

  async function start(
    host: Host,
    command: string,
    args: string[],
    { script = [], root = project.root, cwd = '.', env: more, killAtTurn }: RunOptions,
  ) {
    const killer = new AbortController();
    conversation = converse(host, script, root, (turn) => {
      if (turn === killAtTurn) killer.abort();
    });
    const searchPath = more?.PATH ?? env.PATH;
    const finished = await runProgram(findProgram(command, { searchPath }), args, join(root, cwd), {
      env: { ...env, ...more },
      timeout: 100_000,
      signal: killer.signal,
      killSignal: 'SIGKILL',
    });
    return { ...finished, ...conversation.view('main'), subagent: conversation.view('subagent') };
  }

  return {
    ...project,
    rrr,
    env,
    /** What an agent is told to read and to run. */
    paths: ownPaths(scope),
    /** Has a new headless conversation. It fails the test if the host fails, or reports a hook as failed. */
    async run(host: Host, prompt: string, options: RunOptions = {}) {
      const run = await start(
        host,
        host,
        drivers[host].headless(prompt, options.args ?? []),
        options,
      );
      const outcome = drivers[host].outcome(run.stdout, run.stderr);
      const log = `${run.stderr}\n${run.stdout}`.slice(0, 20_000);
      expect(run.code === 0, log).toBe(!options.script?.some(({ kind }) => kind === 'fail'));
      expect(
        outcome.hooks.filter(({ failed }) => failed && !options.mayFailHooks),
        log,
      ).toEqual([]);
      return { ...run, ...outcome };
    },
    /** Runs the command line with the real hosts on its PATH, for commands that start `host` themselves. */
    rrrWithHost: (host: Host, args: string[], options: RunOptions = {}) =>
      start(host, process.execPath, [program, ...args], options),
  };
}

/** Plays a script, and keeps what the model was sent. */
function converse(host: Host, script: Step[], root: string, onTurn: (turn: number) => void) {
  const driver = drivers[host];
  const repliesTo = (steps: Step[]) =>
    steps.flatMap((step): Reply[] =>
      step.kind === 'fail' ? [{ error: step.message }] : driver.replies(step, root),
    );
  const delegated = script.flatMap((step) => (step.kind === 'subagent' ? step.script : []));
  const replies = { main: repliesTo(script), subagent: repliesTo(delegated), side: [] };
  const requests = { main: [], subagent: [], side: [] };
  return {
    answer(request) {
      const asker = driver.asker(request);
      requests[asker].push(request);
      onTurn(requests.main.length);
      // A host may try again after an error, which must then last.
      const [next] = replies[asker];
      if (next && 'error' in next) return next;
      return replies[asker].shift() ?? repliesTo([say('done')])[0];
    },
    view(asker: 'main' | 'subagent') {
      const last = requests[asker].at(-1);
      return {
        /** All that the model had before it, at each of its turns. */
        turns: requests[asker].map(textIn),
        /** The same, at its last turn. */
        seen: textIn(last),
        toolResults: last ? driver.toolResults(last) : [],
      };
    },
  };
}

function assertNoNetwork() {
  const addresses = Object.values(networkInterfaces()).flat();
  if (process.platform === 'linux' && addresses.some(({ internal }) => !internal)) {
    throw new Error(
      'The real hosts run only in a network namespace of their own. Use `npm run test:hosts -- FILE`.',
    );
  }
}
