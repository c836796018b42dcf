import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { programFile, skillFile } from '../../src/hosts/layout.js';
import { ignoresCase, createProject, type TestProject } from '../support/project.js';
import {
  commitAll,
  gitStatus,
  init,
  installedProject,
  lesson,
  runOwnCopy,
  startSession,
} from './support.js';

function sharedProject() {
  const project = installedProject({ files: { 'src/pay/index.ts': '' } });
  project.rrr(lesson('热点键用互斥锁重建'));
  commitAll(project);
  return project;
}

function expectRecall(project: TestProject, root: string, text: string) {
  const settings = join(root, '.claude/settings.json');
  expect(startSession(project, settings, join(root, 'src/pay'))).toContain(text);
}

test('a fresh clone with autocrlf works as it is, and init there changes no tracked file', () => {
  const project = sharedProject();
  const clone = join(project.sandbox, 'Jane Doe', '项目 (1)');
  project.git('clone', '--quiet', '--config', 'core.autocrlf=true', '.', clone);
  expect(readFileSync(join(clone, skillFile), 'utf8')).toContain('\r\n');
  expectRecall(project, clone, '热点键用互斥锁重建');
  expect(runOwnCopy(project, ['doctor'], clone).stdout).toMatch(
    /! \.claude\/settings\.local\.json is not set up/,
  );

  expect(runOwnCopy(project, ['init', '--json'], clone).json().notes).toEqual([]);
  expect(init(project, '-C', clone).status).toBe('unchanged');
  expect(gitStatus(project, clone)).toBe('');
  expect(runOwnCopy(project, ['doctor'], clone).status).toBe(0);
  expect(runOwnCopy(project, ['uninstall', '--json'], clone).json().notes).toEqual([]);
  expect(existsSync(join(clone, 'AGENTS.md'))).toBe(false);
});

test('a moved clone works without another init', () => {
  const project = sharedProject();
  const moved = join(project.sandbox, "it's $HOME & 100%");
  renameSync(project.root, moved);
  expectRecall(project, moved, '热点键用互斥锁重建');
  expect(runOwnCopy(project, ['doctor'], moved).status).toBe(0);
  expect(runOwnCopy(project, ['init', '--json'], moved).json().status).toBe('unchanged');
});

test('a worktree inside the project has its own history', () => {
  const project = sharedProject();
  const worktree = project.path('.claude/worktrees/fix');
  project.git('worktree', 'add', '--quiet', worktree);
  runOwnCopy(project, lesson('空结果也缓存一分钟'), worktree);
  expectRecall(project, worktree, '空结果也缓存一分钟');
  expect(project.read()).not.toContain('空结果');
});

test('init in a worktree alone says that Codex reads the hooks of the main checkout', () => {
  const project = createProject();
  commitAll(project);
  project.git('worktree', 'add', '--quiet', '../second');
  expect(init(project, '-C', '../second').next).toContainEqual(
    expect.stringContaining(`Run init in ${project.root} too`),
  );
});

test('the launcher runs no copy in a subfolder, above the git root, or in the home folder', () => {
  const project = sharedProject();
  const [settings, other] = [project.path('.claude/settings.json'), join(project.home, 'notes')];
  for (const folder of [project.path('src/pay'), project.sandbox, project.home]) {
    mkdirSync(dirname(join(folder, programFile)), { recursive: true });
    writeFileSync(join(folder, programFile), 'console.log("planted")');
  }
  expectRecall(project, project.root, '热点键用互斥锁重建');
  mkdirSync(other);
  expect(startSession(project, settings, other)).toBe('');
});

describe.skipIf(ignoresCase)('where .Codex and .codex are one folder, made here by a link', () => {
  test('there is one history, and git records the spelling that Codex reads', () => {
    const project = createProject();
    mkdirSync(project.path('.codex'));
    symlinkSync('.codex', project.path('.Codex'));
    expect(init(project)).toMatchObject({ history: { file: '.codex/对话历史.md' }, notes: [] });
    expect(runOwnCopy(project, lesson('热点键用互斥锁重建')).stdout).toContain(
      '.codex/对话历史.md:',
    );
    expect(runOwnCopy(project, ['doctor']).status).toBe(0);
    project.rrr(['uninstall']);
    expect(project.read('.codex/对话历史.md')).toContain('热点键');
  });

  test("init, and doctor in a Linux clone, say so when Codex's files land in .Codex", () => {
    const project = createProject();
    mkdirSync(project.path('.Codex'));
    symlinkSync('.Codex', project.path('.codex'));
    expect(init(project).notes).toEqual([expect.stringContaining('on Linux it reads only .codex')]);
    const clone = join(project.sandbox, 'clone');
    project.git('add', '--all', '--', ':!.codex');
    project.git('commit', '--quiet', '--message', 'Save');
    project.git('clone', '--quiet', '.', clone);
    expect(project.rrr(['doctor', '-C', clone])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('on Linux it reads only .codex'),
    });
  });
});
