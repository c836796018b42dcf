import { expect, test } from 'vitest';
import { converse } from '../support/hook.js';
import { about, addWorktree, cloneWith, filesHolding } from './support.js';

const withoutRemovals = (text: string) => text.replace(/<!-- rrr-removed:.*\n+/g, '');

test('undo takes back each write whole, with its links and knowledge moves', async () => {
  const { history, read } = cloneWith('committed');
  const states = [read()];
  const [decision] = (await history.knowledge()).items;
  const knowledge = [{ move: 'supersede' as const, id: decision.id, text: '改用数据库唯一键' }];
  const { id } = await history.record(
    about('pelican', { supersedes: ['回调重复入账'], knowledge }),
  );
  states.push(read());
  await history.record({ correct: id, conclusion: 'Something else' });
  for (const state of states.reverse()) {
    await history.undo();
    expect(withoutRemovals(read())).toBe(state);
  }
  await expect(history.undo()).rejects.toThrow(/nothing to undo/);
  expect((await history.restore()).status).toBe('unchanged');
});

test('undo takes back a whole migration, and a whole maintenance', async () => {
  const project = cloneWith('committed');
  const before = project.read();
  project.write('log.md', '## 2025-01-02 Login\n\nFixed.\n\n## 2025-01-03 Export\n\nPaged.\n');
  await project.history.migrate(['log.md']);
  const migrated = project.read();
  await project.history.maintain({ plan: [{ do: 'redact', text: 'SETNX' }] });
  await project.history.undo();
  expect(withoutRemovals(project.read())).toBe(migrated);
  await project.history.undo();
  expect(withoutRemovals(project.read())).toBe(before);
});

test("undo keeps another worktree's later write, and refuses where that overlaps", async () => {
  const project = cloneWith('private');
  const other = addWorktree(project, 'feature');
  const first = await project.history.record(about('pelican'));
  await project.history.record(about('walrus'));
  await other.history.record({ amend: first.id, remaining: 'Count the fish' });
  await expect(project.history.undo(first.id)).rejects.toThrow(/not the last write.*walrus/);
  await project.history.undo();
  await expect(project.history.undo()).rejects.toThrow(/pelican" has been changed since/);
  expect(project.read()).toContain('Count the fish');
  expect(project.read()).not.toContain('walrus');
});

test('after forget, no file of the project or of the tool holds the text', async () => {
  const project = cloneWith('private');
  const { history } = project;
  const kept = await history.record(about('walrus', { remaining: 'Count the fish' }));
  const secret = about('zanzibar', {
    closes: [kept.id],
    promote: ['decisions=We are buying zanzibar'],
  });
  const { id } = await history.record(secret);
  await history.record({ amend: id, output: 'A letter to zanzibar' });
  await history.maintain({ plan: [{ do: 'redact', text: 'fish' }] });
  project.rrr(['view']);
  converse(project).prompt('what did we decide about zanzibar last time?');
  expect(filesHolding(project.home, 'zanzibar').length).toBeGreaterThan(3);

  expect(project.rrr(['forget', id]).stdout).toMatch(
    /We are buying zanzibar[^]*saved conversations/,
  );
  expect(filesHolding(project.sandbox, 'zanzibar')).toEqual([]);
  project.git('clean', '-fdx');
  await history.restore();
  expect(project.read()).toContain('walrus');
  expect(filesHolding(project.sandbox, 'zanzibar')).toEqual([]);
});

test('forget names the commit that still holds the text, and a stale copy does not bring it back', async () => {
  const project = cloneWith('committed');
  project.write('old.md', project.read());
  const { stillHeld } = await project.history.forget(['金额精度']);
  expect(stillHeld.join()).toContain(project.git('rev-parse', '--short', 'HEAD').trim());
  await project.history.migrate(['old.md']);
  expect(project.read()).not.toMatch(/金额/);
});

test('forget refuses an unknown id, and changes nothing', async () => {
  const project = cloneWith('committed');
  await expect(project.history.forget(['金额精度', 'ffffffff'])).rejects.toThrow(/No record/);
  expect(project.git('status', '--porcelain')).toBe('');
});

test.each([
  ['rrr forget 3f9a1c07', true],
  ['cd src && npx rrr-context-history -C .. backfill', true],
  ['rrr config auto-archive on', true],
  ['rrr sync', true],
  ['rrr config', false],
  ['rrr backfill --dry-run', false],
  ['rrr search forget', false],
])("in an agent's shell, %s is denied: %s", (command, isDenied) => {
  expect(converse(cloneWith('committed')).before('Bash', { command }).denied !== '').toBe(isDenied);
});

test('undo straight after forget takes nothing else back', async () => {
  const { history, read } = cloneWith('private');
  const { id } = await history.record(about('pelican'));
  await history.record(about('walrus'));
  await history.forget(['walrus']);
  await expect(history.undo()).rejects.toThrow(/cannot be undone/);
  await history.undo(id);
  expect(read()).not.toContain('pelican');
});
