import { mkdirSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { findProgram } from '../../../src/store/find-program.js';
import { runProgram } from '../../../src/store/run-program.js';
import { createProject, program } from '../../support/project.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { textIn } from './driver.js';
import { startMockModel } from './mock-model.js';
import { say, type Step } from './steps.js';

export * from './steps.js';

const drivers = { claude, codex };
export type Host = keyof typeof drivers;
export const hosts = Object.keys(drivers) as Host[];

/** How often a text holds a part. */
export const times = (text: string, part: string) => text.split(part).length - 1;

export interface RunOptions {
  /** What the model does, in order. */
  script?: Step[];
  /** The folder that the host starts in, from the root. */
  cwd?: string;
  /** More arguments for the host. */
  args?: string[];
  env?: Record<string, string>;
}

/**
 * A test project after `rrr init` (`init` holds its flags, or is false to skip it), which both real hosts trust.
 * They get an environment built from nothing, a throwaway home, a dummy key and a scripted model on loopback.
 */
export async function createHostProject({
  init = [],
  ...options
}: Parameters<typeof createProject>[0] & { init?: string[] | false } = {}) {
  assertNoNetwork();
  const project = createProject(options);
  const env = {
    ...project.env,
    PATH: [claude.binFolder, codex.binFolder, project.env.PATH].join(delimiter),
  };
  let conversation: ReturnType<typeof converse>;
  for (const driver of Object.values(drivers)) {
    const model = await startMockModel(driver.endpoint, (request) => conversation.answer(request));
    onTestFinished(model.stop);
    const configFolder = join(project.home, driver.configFolder);
    mkdirSync(configFolder);
    Object.assign(env, driver.configure({ root: project.root, configFolder, modelUrl: model.url }));
  }
  if (init) expect(project.rrr(['init', ...init])).toMatchObject({ status: 0, stderr: '' });

  async function start(
    host: Host,
    command: string,
    args: string[],
    { script = [], cwd = '.', env: more }: RunOptions,
  ) {
    conversation = converse(host, script, project.root);
    const searchPath = more?.PATH ?? env.PATH;
    const finished = await runProgram(
      findProgram(command, { searchPath }),
      args,
      join(project.root, cwd),
      {
        env: { ...env, ...more },
        timeout: 100_000,
      },
    );
    return { ...finished, ...conversation.view('main'), subagent: conversation.view('subagent') };
  }

  return {
    ...project,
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
      expect(run.code, log).toBe(0);
      expect(
        outcome.hooks.filter(({ failed }) => failed),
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
function converse(host: Host, script: Step[], root: string) {
  const driver = drivers[host];
  const repliesTo = (steps: Step[]) => steps.flatMap((step) => driver.replies(step, root));
  const delegated = script.flatMap((step) => (step.kind === 'subagent' ? step.script : []));
  const replies = { main: repliesTo(script), subagent: repliesTo(delegated), side: [] };
  const requests = { main: [], subagent: [], side: [] };
  return {
    answer(request) {
      const asker = driver.asker(request);
      requests[asker].push(request);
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
