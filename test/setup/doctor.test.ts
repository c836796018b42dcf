import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { programFile, programFolder } from '../../src/hosts/layout.js';
import { createProject, historyName, setClock, type TestProject } from '../support/project.js';
import { commitAll, installedProject, lesson } from './support.js';

function doctor(project: TestProject, env = {}) {
  const run = project.rrr(['doctor', '--json'], { env });
  const { healthy, findings } = run.json();
  expect(run.status).toBe(healthy ? 0 : 1);
  const having = (status: string) =>
    findings
      .filter((finding) => finding.status === status)
      .map(({ section, message, fix = '' }) => `${section}: ${message} ${fix}`)
      .join('\n');
  return { facts: having('ok'), warnings: having('warning'), problems: having('problem') };
}

function writeInHome(project: TestProject, name: string, text: string) {
  mkdirSync(dirname(join(project.home, name)), { recursive: true });
  writeFileSync(join(project.home, name), text);
}

test('a sound install: the hooks and the server ran, and trust is what is left', () => {
  const project = installedProject();
  project.rrr(lesson('热点键用互斥锁重建'));
  const history = project.read();
  const { facts, warnings, problems } = doctor(project);
  expect(problems).toBe('');
  expect(facts).toMatch(
    /Claude Code: Its hooks run[^]*Codex: Its hooks run[^]*MCP server: It starts/,
  );
  expect(facts).toMatch(/last record was written today: .*热点键[^]*Git will commit/);
  expect(warnings).toMatch(
    /Claude Code: It does not trust.*trust dialog[^]*Codex: It does not trust.*\/hooks/,
  );
  expect(project.read()).toBe(history);

  writeInHome(
    project,
    '.claude.json',
    JSON.stringify({ projects: { [project.root]: { hasTrustDialogAccepted: true } } }),
  );
  const trusted = doctor(project, { RRR_OFF: '1' });
  expect(trusted.facts).toContain('Claude Code: It trusts this folder');
  expect(trusted.warnings).toContain('RRR_OFF is set');
});

test('a project without an install', () => {
  const { status, stdout } = createProject().rrr(['doctor']);
  expect(status).toBe(1);
  expect(stdout).toContain(
    '✗ rrr-context-history is not installed, for you or in this project.\n    Fix: Run `rrr install`',
  );
});

const editJson = (file: string, change: object) => (project: TestProject) =>
  project.write(file, JSON.stringify({ ...JSON.parse(project.read(file)), ...change }));

test.each<[string, (project: TestProject) => void, RegExp]>([
  [
    'the program is gone',
    (project) => rmSync(project.path(programFile)),
    /Missing: .*rrr\.cjs[^]*SessionStart hook failed[^]*does not start: The program is not in this project/,
  ],
  [
    'its code was never committed',
    (project) => {
      const pieces = readdirSync(project.path(programFolder)).filter((name) =>
        /(?<!rrr)\.cjs$/.test(name),
      );
      for (const name of pieces) rmSync(project.path(`${programFolder}/${name}`));
    },
    /Missing: [^]*hook failed: .*damaged[^]*does not start: .*damaged/,
  ],
  [
    'conflict markers were committed',
    (project) =>
      project.write(historyName, `${project.read()}<<<<<<< ours\n=======\n>>>>>>> theirs\n`),
    /refuses to archive: .*conflict markers.*rrr resolve/,
  ],
  [
    'the history was saved as UTF-16',
    (project) => project.write(historyName, Buffer.from(`\ufeff${project.read()}`, 'utf16le')),
    /History: .*not UTF-8.*--encoding/,
  ],
  [
    'a comment was put in a settings file',
    (project) => project.write('.mcp.json', `\n// ours\n${project.read('.mcp.json')}`),
    /\.mcp\.json has a comment \(line 2\)/,
  ],
  [
    'a settings file is broken',
    (project) => project.write('.codex/hooks.json', '{'),
    /hooks\.json .*not valid JSON/,
  ],
  [
    'the hooks were dropped',
    editJson('.codex/hooks.json', { hooks: {} }),
    /not set up, so Codex has no hooks.*init/,
  ],
  [
    'the server was turned down',
    editJson('.claude/settings.local.json', { disabledMcpjsonServers: ['rrr'] }),
    /settings\.local\.json turns the MCP server off/,
  ],
  [
    'the user turned all hooks off',
    (project) => writeInHome(project, '.claude/settings.json', '{"disableAllHooks": true}'),
    /home.*settings\.json turns all hooks off/,
  ],
])('saving has stopped because %s', (_, breakIt, cause) => {
  const project = installedProject();
  breakIt(project);
  expect(doctor(project).problems).toMatch(cause);
});

test('the hosts would not find node', () => {
  const project = installedProject();
  expect(doctor(project, { PATH: project.home }).problems).toMatch(
    /hook failed: .*node[^]*does not start: .*PATH/,
  );
});

test('a hook command that init did not write is reported, and not run', () => {
  const project = installedProject({}, '--hosts', 'claude');
  project.write(
    '.claude/settings.json',
    project.read('.claude/settings.json').replaceAll('"node -e', '"echo 1 > ran && node -e'),
  );
  expect(doctor(project).problems).toContain(
    '.claude/settings.json is not as this version writes it',
  );
  expect(existsSync(project.path('ran'))).toBe(false);
});

test('many commits after the last record are worth a warning', async () => {
  const project = createProject();
  setClock('2024-03-08 14:05');
  await project.history.record({
    topic: '回调',
    keywords: '回调',
    problem: '重复入账',
    conclusion: '去重',
    host: 'codex',
  });
  for (let made = 0; made < 30; made++) {
    project.write('count.txt', String(made));
    commitAll(project);
  }
  expect(doctor(project).warnings).toMatch(
    /written \d+ days ago: 2024-03-08 14:05｜Codex｜回调\. 30 commits came after/,
  );
});
