import { chmodSync, cpSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { cloneStateFolder, makeCloneStateFolder } from '../../src/store/clone-state.js';
import { currentBranch, findClone, worktreesOf } from '../../src/store/clone.js';
import { git } from '../../src/store/git.js';
import { createProject } from '../support/project.js';

function withWorktree() {
  const project = createProject({ files: { 'web/a.txt': 'a' } });
  project.git('add', '.');
  project.git('commit', '-qm', 'Start');
  project.git('worktree', 'add', '-q', '-b', 'feature/登录', '../other');
  return { ...project, other: join(project.sandbox, 'other') };
}

test('a clone is read from its files, in any folder of any worktree', () => {
  const { root, other, git } = withWorktree();
  const clone = findClone(join(other, 'web'))!;
  expect(clone).toEqual({
    top: other,
    gitFolder: join(root, '.git/worktrees/other'),
    commonFolder: join(root, '.git'),
    mainCheckout: root,
    prefix: 'web/',
  });
  expect(worktreesOf(clone).map(currentBranch)).toEqual(['main', 'feature/登录']);
  git('checkout', '-q', '--detach');
  rmSync(other, { recursive: true });
  expect(worktreesOf(clone).map(currentBranch)).toEqual([undefined]);
});

test("a bare repository has no main checkout, and a submodule's is its own", () => {
  const { sandbox, root, git } = withWorktree();
  git('clone', '-q', '--bare', '.', '../bare.git');
  git('-C', '../bare.git', 'worktree', 'add', '-q', '../bare-main', 'main');
  expect(findClone(join(sandbox, 'bare-main'))).toMatchObject({ mainCheckout: undefined });

  git('-c', 'protocol.file.allow=always', 'submodule', 'add', join(sandbox, 'bare.git'), 'lib');
  git('-C', 'lib', 'worktree', 'add', '-q', join(sandbox, 'lib-2'));
  expect(findClone(join(sandbox, 'lib-2'))).toMatchObject({ mainCheckout: join(root, 'lib') });
});

test('the state folder follows a clone, and passes to no copy or successor', () => {
  const { sandbox, root, other, git } = withWorktree();
  const folder = makeCloneStateFolder(root);
  if (process.platform !== 'win32') expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(cloneStateFolder(other)).toBe(folder);

  cpSync(root, join(sandbox, 'copy'), { recursive: true });
  expect(makeCloneStateFolder(join(sandbox, 'copy'))).not.toBe(folder);

  renameSync(root, join(sandbox, 'moved'));
  mkdirSync(root);
  git('init', '-q');
  expect(makeCloneStateFolder(root)).not.toBe(folder);
  expect(cloneStateFolder(join(sandbox, 'moved'))).toBe(folder);
});

test('a project keeps its state folder through git init', () => {
  const { root, git } = createProject({ git: false });
  const folder = makeCloneStateFolder(root);
  git('init', '-q');
  expect([cloneStateFolder(root), makeCloneStateFolder(root)]).toEqual([folder, folder]);
});

test("a project's own git is never run", async () => {
  const script = '#!/bin/sh\necho planted\n';
  const project = createProject({ files: { git: script, 'git.exe': script } });
  chmodSync(project.path('git'), 0o755);
  vi.stubEnv('PATH', ['.', '', process.env.PATH].join(delimiter));
  expect(await git(project.root, '--version')).toMatch(/^git version/);
});
