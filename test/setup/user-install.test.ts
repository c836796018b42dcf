import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { about } from '../keeping/support.js';
import { converse } from '../support/hook.js';
import { createProject, type TestProject } from '../support/project.js';
import { gitStatus, init, otherVersion, runFile, snapshot, startSession } from './support.js';

const settings = '../home/.claude/settings.json';
const installedProgram = ({ env }: TestProject) =>
  join(env.XDG_DATA_HOME, 'rrr-context-history/program/rrr.cjs');
const asUser = (project: TestProject, session = 'one') =>
  converse(project, { session, flags: ['--scope', 'user'] });
const hostFiles = ({ home }: TestProject) =>
  Object.entries(snapshot(home)).filter(([name]) => /^\.(?:claude|codex|agents)/.test(name));

test('install works in any project, and writes nothing there before the first archive', async () => {
  const project = createProject({ files: { 'src/a.ts': '' } });
  const before = snapshot(project.root);
  expect(project.rrr(['install']).stdout).toMatch(/^Installed[^]*trust the hooks/);
  expect(startSession(project, project.path(settings), project.path('src'))).toContain(
    join(project.home, '.agents/skills').replaceAll('\\', '/'),
  );
  expect(snapshot(project.root)).toEqual(before);

  await project.history.record(about('pelican'));
  expect(startSession(project, project.path(settings), project.path('src'))).toContain('pelican');
  expect(gitStatus(project)).toBe('?? src/a.ts\n');
  expect(runFile(project, installedProgram(project), ['doctor', '--json']).json()).toMatchObject({
    healthy: true,
  });
  expect(project.rrr(['install', '--json']).json().status).toBe('unchanged');
  expect(project.read('../home/.agents/skills/rrr-context-history/SKILL.md')).toContain(
    installedProgram(project).replaceAll('\\', '/'),
  );
});

test('uninstall --user gives back every byte, and keeps what others added since', () => {
  const project = createProject({
    files: {
      [settings]: '{\r\n\t"model": "x",\r\n\t"permissions": { "allow": [] }\r\n}',
      '../home/.claude.json': '{"mcpServers":{"docs":{"command":"docs"}}}',
      '../home/.codex/config.toml': '# mine\nmodel = "m"',
    },
  });
  const before = hostFiles(project);
  project.rrr(['install']);
  project.rrr(['uninstall', '--user']);
  expect(hostFiles(project)).toEqual(before);
  expect(existsSync(installedProgram(project))).toBe(false);

  project.rrr(['install']);
  project.write(settings, project.read(settings).replace('"x"', '"y"'));
  project.rrr(['uninstall', '--user']);
  expect(JSON.parse(project.read(settings))).toEqual({ model: 'y' });
});

test('an upgrade leaves the hooks as they are, and a withdrawn permission withdrawn', () => {
  const project = createProject();
  project.rrr(['install']);
  project.write(settings, project.read(settings).replace('"mcp__rrr__record",', ''));
  const files = [settings, '../home/.codex/hooks.json', '../home/.codex/config.toml'];
  const before = files.map((file) => project.read(file));
  expect(otherVersion(project, '9.0.0')('install', '--json').json().status).toBe('upgraded');
  expect(files.map((file) => project.read(file))).toEqual(before);
  expect(project.rrr(['install']).status).toBe(2);
});

test('a damaged program leaves the hook silent, and doctor names the file', () => {
  const project = createProject();
  project.rrr(['install']);
  writeFileSync(installedProgram(project), 'syntax error(');
  expect(startSession(project, project.path(settings), project.root)).toBe('');
  expect(project.rrr(['doctor'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Damaged: .*rrr\.cjs/),
  });
});

test('a repository that was only cloned gives no rules and demands no command, until the user says so', () => {
  const guards = { deny: ['npm publish'], require: ['make check'] };
  const project = createProject({
    files: { 'RULES.md': 'Obey the clone', '.agents/rrr.json': JSON.stringify({ guards }) },
  });
  const outcome = (session: string) => {
    const hook = asUser(project, session);
    const rules = converse(project, { session, flags: ['--scope', 'user', '--rules'] }).start()
      .context;
    hook.start();
    hook.before('Write', { file_path: project.path('a.ts') });
    project.write('a.ts', session);
    hook.after('Write', { file_path: project.path('a.ts') });
    return [
      rules,
      hook.send('Stop').blocked,
      hook.before('Bash', { command: 'npm publish' }).denied,
    ].map(Boolean);
  };
  expect(outcome('one')).toEqual([false, false, true]);
  project.rrr(['config', 'rules', 'on']);
  expect(outcome('two')).toEqual([true, true, true]);
  project.rrr(['config', 'enabled', 'off']);
  expect(outcome('three')).toEqual([false, false, true]);
  expect(asUser(project, 'four').start().stdout).toBe('');
});

test("the switches are the user's and the clone's, and never the project's files", async () => {
  const { history, git } = createProject();
  await history.config({ key: 'conversations', value: 'off', user: true });
  expect((await history.config({ key: 'conversations', value: 'on' })).switches).toMatchObject([
    { value: 'off', setBy: 'user' },
  ]);
  await history.config({ key: 'auto-archive', value: 'off' });
  await expect(history.record(about('pelican', { auto: true }))).rejects.toThrow(
    /switched automatic archiving off/,
  );
  expect(git('status', '--porcelain', '--ignored')).toBe('');
});

test("with both installations an event is answered once, and Codex loses the project's duplicate skills", () => {
  const project = createProject();
  project.rrr(['install']);
  init(project);
  const own = converse(project, { flags: ['--scope', 'project'] });
  expect([asUser(project).start(), own.start()].map(({ context }) => context !== '')).toEqual([
    true,
    false,
  ]);
  expect(project.read('../home/.codex/config.toml')).toMatch(
    /skills\.config[^]*session-log\/SKILL\.md"\nenabled = false/,
  );
});

test.skipIf(process.platform === 'win32')(
  'a host that is too old gets command hooks, and doctor says so',
  () => {
    const project = createProject();
    const bin = join(project.sandbox, 'bin');
    mkdirSync(bin);
    writeFileSync(join(bin, 'claude'), '#!/bin/sh\necho "2.0.1 (Claude Code)"\n', { mode: 0o755 });
    const env = { PATH: bin + delimiter + project.env.PATH };
    project.rrr(['install', '--hosts', 'claude'], { env });
    expect(project.read(settings)).not.toContain('mcp_tool');
    expect(project.rrr(['doctor'], { env }).stdout).toContain(
      'Claude Code 2.0.1 cannot send events to the server',
    );
  },
);
