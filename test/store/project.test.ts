import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hookCommand } from '../../src/hosts/launcher.js';
import { openHistory } from '../../src/index.js';
import { findProject } from '../../src/store/project.js';
import { createProject, historyName, ignoresCase } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';

test.each([
  ['the nearest history', true, [historyName, `a/${historyName}`], 'a'],
  ['the git root before a package', true, ['a/package.json'], '.'],
  ["a submodule's own root", true, [historyName, 'a/.git'], 'a'],
  ['the nearest package', false, ['package.json', 'a/package.json'], 'a'],
  ['the working directory', false, [], 'a/b'],
])('the root is %s', (_name, git, files, root) => {
  const project = createProject({
    git,
    files: Object.fromEntries([...files, 'a/b/file'].map((file) => [file, ''])),
  });
  expect(findProject(project.path('a/b')).root).toBe(project.path(root));
});

test("the empty .git that Codex's sandbox puts into a subfolder is no root, for commands or for hooks", () => {
  const project = createProject();
  expect(project.rrr(['init']).status).toBe(0);
  project.write('.agents/rrr.json', '{"guards": {"deny": ["touch"]}}');
  mkdirSync(project.path('web/.git'), { recursive: true });
  expect(findProject(project.path('web')).root).toBe(project.root);

  const cwd = project.path('web');
  const event = {
    hook_event_name: 'PreToolUse',
    cwd,
    tool_name: 'Bash',
    tool_input: { command: 'touch a' },
  };
  const answer = execSync(hookCommand({ key: 'codex' }, false), {
    cwd,
    env: project.env,
    input: JSON.stringify(event),
  });
  expect(answer.toString()).toContain('"deny"');
});

test('the home folder is never the root of a folder below it, and takes no write', async () => {
  const { home } = createProject();
  for (const folder of ['.git', 'notes']) mkdirSync(join(home, folder));
  expect(findProject(join(home, 'notes')).root).toBe(join(home, 'notes'));
  await expect(openHistory(home).record(sampleRecord())).rejects.toThrow('home folder');
});

describe.runIf(ignoresCase)('on a disk that ignores case', () => {
  test.each([
    ['a new history is made in .codex', {}, '.codex'],
    ['one in .codex is one history', { '.codex/对话历史.md': sampleHistory }, '.codex'],
    ['one in .Codex is one history', { '.Codex/对话历史.md': sampleHistory }, '.Codex'],
  ])('%s', async (_name, files, folder) => {
    const { history, root } = createProject({ files });
    for (const status of ['added', 'unchanged'])
      expect(await history.record(sampleRecord())).toMatchObject({
        status,
        file: `${folder}/对话历史.md`,
      });
    await history.migrate();
    expect((await history.search('缓存')).hits).toHaveLength(1);
    expect(readdirSync(root)).toContain(folder);
  });
});

describe.skipIf(ignoresCase)('where .codex and .Codex can differ', () => {
  test('a history in .codex is the history', async () => {
    const project = createProject({ files: { '.codex/对话历史.md': sampleHistory } });
    expect((await project.history.record(sampleRecord())).file).toBe('.codex/对话历史.md');
    expect(existsSync(project.path('.Codex'))).toBe(false);
  });

  test('a link from one to the other is one history', async () => {
    const project = createProject();
    symlinkSync('.codex', project.path('.Codex'));
    await project.history.record(sampleRecord());
    expect(await project.history.record(sampleRecord())).toMatchObject({
      status: 'unchanged',
      file: '.codex/对话历史.md',
    });
  });

  test('two different files refuse a write', async () => {
    const { history } = createProject({
      files: { '.codex/对话历史.md': sampleHistory, [historyName]: sampleHistory },
    });
    await expect(history.record(sampleRecord())).rejects.toThrow('rrr migrate');
  });
});
