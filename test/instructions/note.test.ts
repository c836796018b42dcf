import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cannotLink, projectWith } from './support.js';

test.each([
  ['', '## Notes\n\n- Use pnpm\n'],
  ['# Shop', '# Shop\n\n## Notes\n\n- Use pnpm\n'],
  [
    '## Notes\n\n- Old\n  - nested\n\n## Next\n',
    '## Notes\n\n- Old\n  - nested\n- Use pnpm\n\n## Next\n',
  ],
  ['\ufeff## Notes\r\n\r\n* Old  \r\n', '\ufeff## Notes\r\n\r\n* Old  \r\n* Use pnpm\r\n'],
  ['```\n## Notes\n```\n', '```\n## Notes\n```\n\n## Notes\n\n- Use pnpm\n'],
  [
    '## Notes\n\n<!-- tool:start -->\n- Theirs\n<!-- tool:end -->\n',
    '## Notes\n\n- Use pnpm\n\n<!-- tool:start -->\n- Theirs\n<!-- tool:end -->\n',
  ],
  ['## Notes\n\n- Use pnpm.\n', '## Notes\n\n- Use pnpm.\n'],
])('a note goes under "## Notes" of %j', async (before, after) => {
  const project = projectWith({ 'CLAUDE.md': before }, { git: false });
  await project.history.rulesNote('Use pnpm');
  expect(project.read('CLAUDE.md')).toBe(after);
  expect(existsSync(project.path('cc.md'))).toBe(false);
});

test('each scope starts a cc file, and the local one stays out of git', () => {
  const project = projectWith({});
  expect(project.rrr(['rules', 'note', '回答用中文', '--to', 'local', '--dry-run']).status).toBe(0);
  expect(existsSync(project.path('cc.local.md'))).toBe(false);
  for (const scope of ['project', 'local', 'user'])
    expect(project.rrr(['rules', 'note', `For ${scope}`, '--to', scope]).stdout).toMatch(
      /cc(\.local)?\.md.*takes effect/,
    );
  expect(project.git('status', '--short')).toBe('?? cc.md\n');
  expect(project.read('cc.local.md')).toContain('- For local');
  expect(readFileSync(join(project.home, '.chainlesschain/cc.md'), 'utf8')).toContain('- For user');
});

test('a note stays text', async () => {
  const project = projectWith({ 'a.md': 'RULE_a' });
  await project.history.rulesNote('Ask @a.md (@a.md)\n## Title <!-- x');
  await project.history.rulesNote('RULE_after');
  expect(await project.shown()).toEqual(['after']);
  expect(project.read('cc.md').split('\n')).toHaveLength(5);
});

test('it says when a host will not get the note', async () => {
  const project = projectWith({ 'CLAUDE.md': 'Mine.', 'AGENTS.md': 'Yours.' });
  expect((await project.history.rulesNote('Use pnpm')).warnings).toEqual([
    expect.stringContaining('Codex does not get CLAUDE.md'),
  ]);
});

test('a CLAUDE.md that only points to AGENTS.md passes the note on', async () => {
  const project = projectWith({ 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': 'Ours.' });
  expect(await project.history.rulesNote('Use pnpm')).toMatchObject({
    path: 'AGENTS.md',
    warnings: [],
  });
});

test('a secret, a tracked local file and a file in another encoding are refused', async () => {
  const project = projectWith({ 'cc.local.md': 'Tracked.', 'cc.md': Buffer.from([0xb9, 0xe6]) });
  project.git('add', 'cc.local.md');
  const secret = project.rrr(['rules', 'note', '数据库密码：Xk9$mQ2vLp', '--to', 'user']);
  expect(secret.status).toBe(2);
  expect(secret.stderr).not.toContain('Xk9');
  await expect(project.history.rulesNote('Mine', { to: 'local' })).rejects.toThrow(
    'git tracks cc.local.md',
  );
  await expect(project.history.rulesNote('Mine')).rejects.toThrow('not UTF-8');
});

test.skipIf(cannotLink)('a link is written through only inside the project', async () => {
  const inside = projectWith({ 'AGENTS.md': '', 'CLAUDE.md': '-> AGENTS.md' });
  await inside.history.rulesNote('Use pnpm');
  expect(inside.read('AGENTS.md')).toContain('Use pnpm');
  const outside = projectWith({ '../notes.md': 'Mine.', 'cc.md': '-> ../notes.md' });
  await expect(outside.history.rulesNote('Use pnpm')).rejects.toThrow('outside the project');
  expect(outside.read('../notes.md')).toBe('Mine.');
});
