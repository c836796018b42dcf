import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createHostProject, read, setUp } from './support/harness.js';

const canonical = '.agents/skills/rrr-context-history/SKILL.md';
const rules = readFileSync(canonical, 'utf8')
  .replace(/^---\n[^]*?\n---\n/, '')
  .split('\n')

  // An installation for the user names its own paths.
  .filter((line) => line && !line.includes('.agents/skills'));
const missingFrom = (text: string) => rules.filter((line) => !text.includes(line));
const files = { 'src/a.ts': '' };

test.each([
  ['claude', '/rrr-context-history', '.'],
  ['claude', '/session-log', '.'],
  ['claude', '/session-log', 'src'],
  ['codex', '$rrr-context-history', '.'],
  ['codex', '$rrr-context-history', 'src'],
] as const)(
  'in %s, %s from %s puts the canonical rules before the model',
  async (host, call, cwd) => {
    const project = await createHostProject({ name: 'Jane Doe/项目 (1)', files });
    const { turns } = await project.run(host, call, { cwd });
    expect(missingFrom(turns[0])).toEqual([]);
  },
);

test('in codex, $session-log points the model to them', async () => {
  const project = await createHostProject();
  const skill = setUp === 'init' ? canonical : `../home/${canonical}`;
  const { turns } = await project.run('codex', '$session-log', { script: [read(skill)] });
  const pointer = project
    .read(skill.replace('rrr-context-history', 'session-log'))
    .trim()
    .split('\n')
    .at(-1);
  expect(pointer).toContain('rrr-context-history/SKILL.md');
  expect(turns[0]).toContain(pointer);
  expect(missingFrom(turns[1])).toEqual([]);
});

test.each(['claude', 'codex'] as const)('%s is not sent the rules unasked', async (host) => {
  const project = await createHostProject();
  const { seen } = await project.run(host, 'Hello.');
  expect(missingFrom(seen).length).toBeGreaterThan(rules.length * 0.8);
});

test('Codex knows the triggers without hooks', async () => {
  const project = await createHostProject({ init: ['--no-hooks'] });
  const { seen, hooks } = await project.run('codex', 'Hello.');
  expect(hooks).toEqual([]);
  expect(seen).toContain('继续上次');
});
