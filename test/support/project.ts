import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { openHistory } from '../../src/index.js';

export const program = resolve('dist/program/rrr.cjs');
export const historyName = '.Codex/对话历史.md';

/** Whether test projects lie on a disk that ignores case, as on macOS and Windows. `TMPDIR` chooses the disk. */
export const ignoresCase = (() => {
  const probe = mkdtempSync(join(tmpdir(), 'rrr-case-'));
  const isFound = existsSync(probe.replace('rrr-case-', 'RRR-CASE-'));
  rmSync(probe, { recursive: true });
  return isFound;
})();

export type TestProject = ReturnType<typeof createProject>;

/**
 * A real git repository in a temporary folder, with a home folder of its own for this process and its children.
 * It is removed when the test ends.
 */
export function createProject({
  name = 'shop',
  files = {} as Record<string, string | Buffer>,
  git = true,
} = {}) {
  const sandbox = realpathSync.native(mkdtempSync(join(tmpdir(), 'rrr-')));
  const root = join(sandbox, name);
  const home = join(sandbox, 'home');
  for (const folder of [root, home]) mkdirSync(folder, { recursive: true });
  const own = {
    HOME: home,
    USERPROFILE: home,
    XDG_CACHE_HOME: join(home, '.cache'),
    XDG_STATE_HOME: join(home, '.state'),
    XDG_DATA_HOME: join(home, '.data'),
    XDG_CONFIG_HOME: join(home, '.config'),
    TZ: 'Asia/Shanghai',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'test',
    GIT_AUTHOR_EMAIL: 'test@example.com',
    GIT_COMMITTER_NAME: 'test',
    GIT_COMMITTER_EMAIL: 'test@example.com',
  };
  const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, ...own };
  for (const [key, value] of Object.entries({
    ...own,
    CLAUDE_CODE_SESSION_ID: '',
    CODEX_SESSION_ID: '',
    CLAUDE_CONFIG_DIR: undefined,
    CLAUDE_PROJECT_DIR: undefined,
    CODEX_HOME: undefined,
  }))
    vi.stubEnv(key, value);
  const uncheckedFailures = new Set<string>();
  onTestFinished(() => {
    vi.unstubAllEnvs();
    vi.useRealTimers();
    rmSync(sandbox, { recursive: true, force: true, maxRetries: 3 });
    expect([...uncheckedFailures]).toEqual([]);
  });

  const project = {
    sandbox,
    root,
    home,
    env,
    /** The library, running from source in this process. */
    history: openHistory(root),
    path: (file = historyName) => join(root, file),
    read: (file = historyName) => readFileSync(join(root, file), 'utf8'),
    write(file: string, content: string | Buffer) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), content);
    },
    git: (...args: string[]) =>
      execFileSync('git', args, { cwd: root, env, encoding: 'utf8', stdio: 'pipe' }),
    /** Runs the built command line. Unless the test looks at `status`, it must be 0. */
    rrr(
      args: string[],
      options: { input?: string | Buffer; env?: Record<string, string>; cwd?: string } = {},
    ) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
        cwd: resolve(root, options.cwd ?? '.'),
        env: { ...env, ...options.env },
        input: options.input,
        encoding: 'utf8',
        maxBuffer: Infinity,
      });
      const failure = `rrr ${args.join(' ').slice(0, 200)} exited with ${status}: ${stderr}`;
      if (status !== 0) uncheckedFailures.add(failure);
      return {
        get status() {
          uncheckedFailures.delete(failure);
          return status;
        },
        stdout,
        stderr,
        json: () => JSON.parse(stdout),
      };
    },
  };
  if (git) project.git('init', '--quiet', '--initial-branch=main');
  for (const [file, content] of Object.entries(files)) project.write(file, content);
  return project;
}

/** Sets this process's clock to a Shanghai time such as `2026-03-08 14:05`. */
export function setClock(shanghai: string) {
  vi.useFakeTimers({
    toFake: ['Date'],
    shouldAdvanceTime: true,
    now: new Date(`${shanghai.replace(' ', 'T')}:00+08:00`),
  });
}
