import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { archivingBar } from '../src/hooks/archiving-bar.js';
import { createProject } from './support/project.js';

const canonical = '.agents/skills/rrr-context-history/SKILL.md';
const adapter = '.claude/skills/rrr-context-history/SKILL.md';
const sessionLogs = ['.agents/skills/session-log/SKILL.md', '.claude/skills/session-log/SKILL.md'];

function readSkill(path: string) {
  const [, frontMatter, body] = /^---\n([^]*?)\n---\n([^]*)$/.exec(readFileSync(path, 'utf8'))!;
  return { ...parse(frontMatter), body, descriptionLine: /^description:.*/m.exec(frontMatter)![0] };
}

test("the skill fits both hosts' limits", () => {
  const { name, description } = readSkill(canonical);
  expect(name).toBe('rrr-context-history');
  expect(readFileSync(canonical).length).toBeLessThan(8000);
  expect(description.length).toBeLessThanOrEqual(1024);
  expect(description).not.toMatch(/[<>]/);
});

test('the hooks and the skill set the same bar for archiving unasked', () => {
  expect(readSkill(canonical).body).toContain(archivingBar);
});

test('both hosts get the same descriptions, byte for byte', () => {
  expect(readSkill(adapter).descriptionLine).toBe(readSkill(canonical).descriptionLine);
  expect(readSkill(sessionLogs[0]).descriptionLine).toBe(readSkill(sessionLogs[1]).descriptionLine);
});

test.each([adapter, ...sessionLogs])('%s only points to the rules', (path) => {
  const { body } = readSkill(path);
  const prose = body.split('\n').filter((line) => line && !line.startsWith('@'));
  expect(prose).toHaveLength(1);
  expect(prose[0]).toContain(canonical);
  expect(prose[0].length).toBeLessThan(200);
});

test('session-log is explicit only, in both hosts', () => {
  expect(readSkill(sessionLogs[1])['disable-model-invocation']).toBe(true);
  const { policy } = parse(readFileSync('.agents/skills/session-log/agents/openai.yaml', 'utf8'));
  expect(policy.allow_implicit_invocation).toBe(false);
});

test('the skill names exactly the references that exist', () => {
  const named = [...readSkill(canonical).body.matchAll(/^- `([\w-]+\.md)`/gm)].map(
    (match) => match[1],
  );
  expect(named.sort()).toEqual(readdirSync('references').sort());
});

test("the skill's example is accepted as it stands", () => {
  const example = /```json\n([^]*?)```/.exec(readSkill(canonical).body)![1];
  const result = createProject().rrr(['record', '--input', '-', '--host', 'codex', '--json'], {
    input: example,
  });
  expect(result.json()).toMatchObject({
    status: 'added',
    knowledge: [{ move: 'add', section: 'decisions' }],
  });
});

test('this repository installs no hook or server of its own', () => {
  expect(
    ['.mcp.json', '.claude/settings.json', '.codex/hooks.json', '.codex/config.toml'].filter(
      existsSync,
    ),
  ).toEqual([]);
});
