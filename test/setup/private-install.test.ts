import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../support/project.js';
import {
  commitAll,
  gitStatus,
  init,
  installedProject,
  lesson,
  runOwnCopy,
  snapshot,
} from './support.js';

const tracked = {
  'AGENTS.md': '# Rules\n',
  '.gitignore': 'dist\n',
  '.gitattributes': '*.png binary\n',
  '.claude/settings.json': '{}\n',
  '.mcp.json': '{"mcpServers":{}}\n',
  '.codex/config.toml': 'model = "m"\n',
};

test('git sees nothing of a private install, of its records, or of what an uninstall leaves', () => {
  const project = createProject({ name: '项目 [1]' });
  expect(init(project, '--local', '--dry-run').history.state).toBe('private');
  expect(init(project, '--local').history.state).toBe('private');
  expect(runOwnCopy(project, lesson('热点键用互斥锁重建')).status).toBe(0);
  expect(runOwnCopy(project, ['doctor']).status).toBe(0);
  expect(init(project)).toMatchObject({ status: 'unchanged', local: true });
  expect(gitStatus(project)).toBe('');

  expect(runOwnCopy(project, ['uninstall']).stdout).toMatch(/is private/);
  expect(
    Object.keys(snapshot(project.root)).filter((name) => !/^\.git\/|^\.codex/i.test(name)),
  ).toEqual([]);
  expect(project.read()).toContain('热点键用互斥锁重建');
  expect(gitStatus(project)).toBe('');
  expect(init(project).history.state).toBe('private');
});

test('it changes no tracked file, and says what the user lacks for that', () => {
  const project = createProject({ files: tracked });
  commitAll(project);
  const { notes } = init(project, '--local');
  expect(gitStatus(project)).toBe('');
  expect(notes).toEqual([
    expect.stringMatching(/^\.mcp\.json .*claude mcp add/),
    expect.stringMatching(/^\.codex\/config\.toml .*no MCP server/),
    expect.stringMatching(/^AGENTS\.md /),
  ]);
  expect(project.read('.claude/settings.local.json')).toContain('SessionStart');
  expect(project.rrr(['doctor']).status).toBe(0);
  project.rrr(['uninstall']);
  expect(gitStatus(project)).toBe('');
});

test('it neither changes nor hides a file that is about to be committed', () => {
  const project = installedProject({ files: { 'AGENTS.md': '# Rules\n' } }, '--local');
  expect([project.read('AGENTS.md'), gitStatus(project)]).toEqual(['# Rules\n', '?? AGENTS.md\n']);
});

test('it is refused where an ignore rule would expose it', () => {
  const project = createProject({ files: { '.gitignore': '!*.md\n' } });
  const before = snapshot(project.root);
  expect(project.rrr(['init', '--local'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('!*.md'),
  });
  expect(snapshot(project.root)).toEqual(before);
});

test('--local=false shares it, and gives what a shared install gives', () => {
  const project = installedProject({}, '--local');
  expect(init(project, '--local=false').history.state).toBe('shared');
  expect(gitStatus(project)).toBe(gitStatus(installedProject()));
});

test("in a team's install it adds and removes only the user's own part", () => {
  const project = installedProject();
  commitAll(project);
  expect(project.rrr(['uninstall', '--local']).status).toBe(0);
  expect([existsSync(project.path('.claude/settings.local.json')), gitStatus(project)]).toEqual([
    false,
    '',
  ]);
  expect(init(project, '--local').history.state).toBe('committed');
  expect([existsSync(project.path('.claude/settings.local.json')), gitStatus(project)]).toEqual([
    true,
    '',
  ]);
});

test('uninstalling from one worktree does not expose the private install of another', () => {
  const project = createProject();
  commitAll(project);
  init(project, '--local');
  project.git('worktree', 'add', '--quiet', '../second');
  init(project, '--local', '-C', '../second');
  expect(gitStatus(project, '../second')).toBe('');
  expect(project.rrr(['uninstall', '-C', '../second']).status).toBe(0);
  expect([gitStatus(project), gitStatus(project, '../second')]).toEqual(['', '']);
});
