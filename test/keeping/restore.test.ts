import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { journalFolder } from '../../src/store/journal/files.js';
import { converse } from '../support/hook.js';
import { createProject, historyName } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';
import { about, addWorktree, checkoutAt, cloneWith } from './support.js';

test('a first archive makes one private history for all worktrees, which git does not see', async () => {
  const project = cloneWith('private');
  const worktree = addWorktree(project, 'feature');
  const { file } = await worktree.history.record(about('pelican'));
  expect(join(worktree.root, file)).toBe(project.path());
  expect(project.git('status', '--porcelain') + worktree.git('status', '--porcelain')).toBe('');
  project.git('worktree', 'remove', worktree.root);
  expect((await project.history.search('pelican')).hits).toHaveLength(1);
});

test("a private history that an earlier version left in a worktree joins the clone's", async () => {
  const project = cloneWith('private');
  await project.history.record(about('pelican'));
  const worktree = addWorktree(project, 'feature');
  project.write(`../feature/${historyName}`, sampleHistory);
  expect((await worktree.history.log()).total).toBe(3);
  expect([existsSync(worktree.path), project.read()]).toEqual([
    false,
    expect.stringContaining('金额精度'),
  ]);
});

test('a first archive is refused if git cannot be told to ignore it', async () => {
  const project = cloneWith('private');
  project.write('.gitignore', `!${historyName}\n`);
  await expect(project.history.record(about('pelican'))).rejects.toThrow(
    /cannot be told to ignore/,
  );
  expect(existsSync(project.path())).toBe(false);
});

test.each([
  ['private', ['clean', '-fdx']],
  ['committed', ['checkout', '.']],
  ['committed', ['reset', '--hard']],
] as const)(
  'what a %s history loses to git %j is told once, and restored',
  async (kind, command) => {
    const project = cloneWith(kind);
    const { id } = await project.history.record(
      about('pelican', { promote: ['lessons=Feed the pelican first'] }),
    );
    await project.history.record({ amend: id, remaining: 'Count the fish' });
    const before = project.read();
    project.git(...command);

    const { notice, context } = converse(project).start();
    expect(notice).toMatch(/1 record, 1 knowledge item.*pelican.*rrr restore/);
    expect(context).toContain('restore');
    expect(converse(project, { session: 'two' }).start().notice).toBe('');
    expect(JSON.stringify((await project.history.doctor()).findings)).toContain('now missing');

    expect(project.rrr(['restore']).stdout).toContain('pelican');
    expect(project.read()).toBe(before);
    expect((await project.history.restore()).status).toBe('unchanged');
  },
);

test('a private record enters a committed file only by name', async () => {
  const project = cloneWith('private');
  const { id } = await project.history.record(about('pelican'));
  project.write(historyName, sampleHistory);
  project.git('add', '--force', historyName);
  expect((await project.history.restore()).withheld).toMatchObject([{ id }]);
  expect(project.read()).toBe(sampleHistory);
  await project.history.restore([id]);
  expect(project.read()).toContain('pelican');
});

test('what was written on another branch is recalled with its branch, but not its knowledge', async () => {
  const project = cloneWith('committed');
  project.git('switch', '--quiet', '--create', 'feature');
  const more = { remaining: 'Count the fish', promote: ['lessons=Birds come first'] };
  const { id } = await project.history.record(about('pelican', more));
  project.git('commit', '--quiet', '--all', '--message=work');
  project.git('switch', '--quiet', 'main');

  const marked = [{ id, branch: 'feature' }];
  expect((await project.history.search('pelican')).hits).toMatchObject(marked);
  expect((await project.history.show(id)).records).toMatchObject(marked);
  expect((await project.history.log()).records.slice(0, 1)).toMatchObject(marked);
  expect((await project.history.todo()).items.slice(0, 1)).toMatchObject(marked);
  const { context, notice } = converse(project).start();
  expect([notice, context]).toEqual(['', expect.stringMatching(/on branch feature.*pelican/)]);
  expect(context).not.toContain('Birds come first');
  expect((await project.history.restore()).status).toBe('unchanged');

  project.git('branch', '-D', 'feature');
  expect((await project.history.restore()).records).toMatchObject([{ id }]);
});

test('a damaged journal file costs only its own write', async () => {
  const project = cloneWith('private');
  for (const topic of ['pelican', 'walrus']) await project.history.record(about(topic));
  const folder = journalFolder(project.root);
  writeFileSync(join(folder, readdirSync(folder).sort().at(-1)), '{"run":');
  await expect(project.history.undo()).rejects.toThrow(/journal is damaged/);
  project.git('clean', '-fdx');
  expect((await project.history.restore()).warnings).toEqual([
    expect.stringContaining('cannot be read'),
  ]);
  expect(project.read()).toContain('pelican');
});

test('a write that cannot reach the journal succeeds, and says so', async () => {
  const project = cloneWith('private');
  writeFileSync(project.env.XDG_STATE_HOME, 'a file, where a folder should be');
  const { warnings } = await project.history.record(about('pelican'));
  expect(warnings).toEqual([expect.stringContaining('not kept in the journal')]);
  expect(project.read()).toContain('pelican');
});

test('the journal grows with what is written, is private, and outlasts its oldest writes', async () => {
  const project = createProject({ git: false });
  for (let number = 0; number < 520; number++)
    await project.history.record(about(`topic${number}`));
  const folder = journalFolder(project.root);
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
  expect(sizes.length).toBeLessThan(400);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5 * statSync(project.path()).size);
  if (process.platform !== 'win32') expect(statSync(folder).mode & 0o077).toBe(0);
  rmSync(project.path());
  expect((await project.history.restore()).records).toHaveLength(520);
});

test('the worktrees of a bare repository share one history', async () => {
  const project = cloneWith('private');
  project.git('clone', '--quiet', '--bare', '.', '../bare/shop.git');
  const [one, two] = ['one', 'two'].map((name) => {
    project.git('-C', '../bare/shop.git', 'worktree', 'add', '--quiet', `../${name}`);
    return checkoutAt(project, `bare/${name}`);
  });
  await one.history.record(about('pelican'));
  rmSync(one.root, { recursive: true });
  expect((await two.history.search('pelican')).hits).toHaveLength(1);
});

test('another repository at the same path gets nothing of the first', async () => {
  const project = cloneWith('private');
  await project.history.record(about('pelican'));
  for (const name of ['.git', '.Codex']) rmSync(project.path(name), { recursive: true });
  project.git('init', '--quiet');
  expect((await project.history.restore()).status).toBe('unchanged');
});
