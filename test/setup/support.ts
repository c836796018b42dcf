import { spawnSync } from 'node:child_process';
import { cpSync, lstatSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { programFile } from '../../src/hosts/layout.js';
import { createProject, program, type TestProject } from '../support/project.js';

/** Creating a link needs a privilege on Windows. */
export const canLink = process.platform !== 'win32';

export function init(project: TestProject, ...flags: string[]) {
  const run = project.rrr(['init', '--json', ...flags]);
  expect(run).toMatchObject({ status: 0, stderr: '' });
  return run.json();
}

export function installedProject(
  options: Parameters<typeof createProject>[0] = {},
  ...flags: string[]
) {
  const project = createProject(options);
  init(project, ...flags);
  return project;
}

export function commitAll(project: TestProject) {
  project.git('add', '--all');
  project.git('commit', '--quiet', '--allow-empty', '--message', 'Save');
}

export function gitStatus(project: TestProject, folder = '.') {
  return project.git(
    '-C',
    folder,
    '-c',
    'core.quotePath=false',
    'status',
    '--porcelain',
    '--untracked-files=all',
  );
}

/** Every file, link and folder outside `.git`, and git's own ignore list and settings. */
export function snapshot(root: string) {
  const describe = (path: string) => {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return `link to ${readlinkSync(path)}`;
    return stats.isDirectory() ? 'folder' : `${stats.mode} ${readFileSync(path, 'latin1')}`;
  };
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) =>
    name.replaceAll('\\', '/'),
  );
  return Object.fromEntries(
    names
      .filter((name) => !/^\.git(?:$|\/(?!info\/exclude$|config$))/.test(name))
      .map((name) => [name, describe(join(root, name))]),
  );
}

/** A snapshot without the history, and without the folder that then holds nothing. */
export function snapshotButHistory(root: string) {
  const entries = Object.entries(snapshot(root)).filter(([name]) => !name.endsWith('对话历史.md'));
  return Object.fromEntries(entries.filter(([name]) => !/^\.codex$/i.test(name)));
}

/** Runs a program file in a folder, as `project.rrr` runs the build. */
export function runFile(project: TestProject, file: string, args: string[], cwd = project.root) {
  const run = spawnSync(process.execPath, [file, ...args], {
    cwd,
    env: project.env,
    encoding: 'utf8',
  });
  return {
    status: run.status,
    stdout: run.stdout,
    stderr: run.stderr,
    json: () => JSON.parse(run.stdout),
  };
}

export function runOwnCopy(project: TestProject, args: string[], root = project.root) {
  return runFile(project, join(root, programFile), args, root);
}

/** The build under another version number, with skill texts added, replaced or (as `undefined`) dropped. */
export function otherVersion(
  project: TestProject,
  version: string,
  skills: Record<string, string | undefined> = {},
) {
  const folder = join(project.sandbox, `program-${version}`);
  cpSync(dirname(program), folder, { recursive: true });
  const entry = join(folder, 'rrr.cjs');
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.cjs'))) {
    const code = readFileSync(join(folder, name), 'utf8');
    writeFileSync(join(folder, name), code.replaceAll(`"${manifest.version}"`, `"${version}"`));
  }
  const contents = JSON.parse(readFileSync(join(folder, 'contents.json'), 'utf8'));
  Object.assign(contents.skills, skills);
  writeFileSync(join(folder, 'contents.json'), JSON.stringify(contents));
  return (...args: string[]) => runFile(project, entry, args);
}

/** Runs the SessionStart handler that a settings file holds, through a shell and with a bare environment. */
export function startSession(project: TestProject, settings: string, cwd: string) {
  const { command } = JSON.parse(readFileSync(settings, 'utf8')).hooks.SessionStart[0].hooks[0];
  const event = {
    hook_event_name: 'SessionStart',
    source: 'startup',
    session_id: crypto.randomUUID(),
    cwd,
  };
  const env = { ...project.env, CLAUDE_PROJECT_DIR: cwd };
  const run = spawnSync(command, {
    shell: true,
    cwd,
    env,
    input: JSON.stringify(event),
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 0, stderr: '' });
  return run.stdout;
}

export function lesson(text: string) {
  const fields = [
    '--topic',
    text,
    '--keywords',
    '缓存',
    '--problem',
    '缓存击穿',
    '--conclusion',
    text,
  ];
  return [
    'record',
    ...fields,
    '--verified',
    '压测通过',
    '--promote',
    `lessons=${text}`,
    '--host',
    'codex',
  ];
}
