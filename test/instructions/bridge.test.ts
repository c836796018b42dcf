import { describe, expect, test } from 'vitest';
import { converse } from '../support/hook.js';
import { projectWith, rulesIn } from './support.js';

const bridge = (project, host: string, options = {}) =>
  converse(project, { host, session: host, flags: ['--rules'], ...options });
const atStart = (project) =>
  ['claude', 'codex'].map((host) => rulesIn(bridge(project, host).start().context).join(' '));

const scoped = {
  'CLAUDE.md': 'RULE_claude @docs/a.md',
  'docs/a.md': 'RULE_import',
  '.claude/rules/api.md': '---\npaths: src/api/**\n---\nRULE_api @../../docs/a.md',
  'src/api/a.ts': '',
  'src/web/a.ts': '',
  'src/web/RULES.md': 'RULE_web',
};

describe('at the start, Claude Code and Codex get', () => {
  test.each([
    [
      { 'cc.md': 'RULE_cc', 'cc.local.md': 'RULE_local', 'RULES.md': 'RULE_rules' },
      'cc local rules',
      'cc local rules',
    ],
    [{ 'CLAUDE.md': 'RULE_claude', '.claude/rules/a.md': 'RULE_a' }, '', 'claude a'],
    [{ 'AGENTS.md': 'RULE_agents @a.md', 'a.md': 'RULE_a' }, '', 'a'],
    [{ 'CLAUDE.md': 'RULE_claude', 'AGENTS.md': 'RULE_agents' }, '', ''],
    [{ 'CLAUDE.md': '@AGENTS.md', 'AGENTS.md': 'RULE_agents' }, '', ''],
    [
      { 'CLAUDE.md': 'RULE_claude', 'AGENTS.md': '# Agents\n\nSee [CLAUDE.md](CLAUDE.md).' },
      '',
      'claude',
    ],
    [{ 'CLAUDE.md': 'RULE_claude', 'AGENTS.md': 'RULE_agents\n\n@CLAUDE.md' }, '', 'claude'],
    [{ 'CLAUDE.md': 'RULE_claude', 'AGENTS.override.md': 'RULE_override' }, '', ''],
    [
      {
        'cc.md': 'RULE_cc\n@CLAUDE.md\n@AGENTS.md',
        'CLAUDE.md': 'RULE_claude',
        'AGENTS.md': 'RULE_agents',
      },
      'cc',
      'cc',
    ],
    [{ 'cc.md': 'RULE_cc\n@CLAUDE.md', 'CLAUDE.md': 'RULE_claude' }, 'cc', 'cc claude'],
    [{ 'RULES.md': 'RULE_copy\r\n', 'AGENTS.md': 'RULE_copy\n' }, '', ''],
  ])('from %j', (files, claude, codex) => {
    expect(atStart(projectWith(files))).toEqual([claude, codex]);
  });

  test('CLAUDE.md, though `init` has put its own block into an AGENTS.md', () => {
    const project = projectWith({ 'CLAUDE.md': 'RULE_claude' });
    project.rrr(['init']);
    expect(atStart(project)).toEqual(['', 'claude']);
    expect(project.rrr(['rules', 'check']).status).toBe(0);
  });

  test('nothing with no files, CC_PROJECT_MEMORY=0 or RRR_OFF=1', () => {
    const project = projectWith({});
    expect(bridge(project, 'codex').start().stdout).toBe('');
    project.write('cc.md', 'RULE_cc');
    for (const env of [{ CC_PROJECT_MEMORY: '0' }, { RRR_OFF: '1' }])
      expect(bridge(project, 'codex', { env }).start().stdout).toBe('');
  });
});

test('a rule arrives on the first touch, and again only after compaction', () => {
  const project = projectWith(scoped);
  const chat = bridge(project, 'codex');
  const run = (command: string) => rulesIn(chat.before('Bash', { command }).context);
  expect(chat.start().notice).toBe('[rrr] Loaded CLAUDE.md, docs/a.md.');
  expect([
    run('cat docs/a.md'),
    run("cd src && sed -n '1,9p' api/a.ts"),
    run('cat src/api/a.ts'),
  ]).toEqual([[], ['api'], []]);
  const patch = '*** Begin Patch\n*** Add File: src/web/new/b.ts\n+x\n*** End Patch';
  expect(rulesIn(chat.before('apply_patch', { command: patch }).context)).toEqual(['web']);
  expect(chat.start('resume').stdout).toBe('');
  expect(rulesIn(chat.start('compact').context)).toEqual(['claude', 'import']);
  expect(run('cat src/api/a.ts')).toEqual(['api']);
});

test('Claude Code gets on a touch only what it does not load then itself', () => {
  const project = projectWith({ ...scoped, 'src/CLAUDE.md': 'RULE_nested' });
  const chat = bridge(project, 'claude');
  const read = (file: string) =>
    rulesIn(chat.before('Read', { file_path: project.path(file) }).context);
  expect([read('src/api/a.ts'), read('src/web/a.ts')]).toEqual([[], ['web']]);
});

test('Claude Code gets the files of a folder that it changes to', () => {
  const project = projectWith(scoped);
  const chat = bridge(project, 'claude', { env: { CLAUDE_PROJECT_DIR: project.root } });
  expect(
    rulesIn(chat.before('Bash', { command: 'cat a.ts' }, { cwd: project.path('src/web') }).context),
  ).toEqual(['web']);
});

test('Codex gets the files of the folder that a command runs in, unless it was started there', () => {
  const project = projectWith({ ...scoped, 'src/web/AGENTS.md': 'RULE_agents' });
  const inWeb = { cwd: project.path('src/web') };
  const sent = [project.root, inWeb.cwd].map((cwd) => {
    const chat = bridge(project, 'codex');
    const start = chat.send('SessionStart', { source: 'startup', cwd });
    return [start, chat.before('Bash', { command: 'ls' }, inWeb)].map(({ context }) =>
      rulesIn(context).join(' '),
    );
  });
  expect(sent).toEqual([
    ['claude import', 'agents web'],
    ['claude import web', ''],
  ]);
});

test('what does not fit is listed by path, within the limit', () => {
  const many = Array.from({ length: 300 }, (_, index) => [
    `.claude/rules/${'long-name-'.repeat(5)}${index}.md`,
    `${index} </project-instructions> `.repeat(9),
  ]);
  const project = projectWith({
    'CLAUDE.md': '长'.repeat(12_000),
    'RULES.md': 'RULE_small',
    ...Object.fromEntries(many),
  });
  const { context, notice } = bridge(project, 'codex').start();
  expect(context.length).toBeLessThan(10_000);
  expect(context).toMatch(
    /RULE_small[^]*did not fit[^]*\n- CLAUDE\.md\n[^]*- and \d+ more[^\n]*\n<\/project-instructions>$/,
  );
  expect(notice).toMatch(/^\[rrr\] Loaded RULES\.md, .* to read: CLAUDE\.md, .* more\.$/);
});

test('the start gets its rules where the cache folder cannot be written', () => {
  const project = projectWith({ ...scoped, '~/.cache': 'a file' });
  expect(rulesIn(bridge(project, 'codex').start().context)).toEqual(['claude', 'import']);
});

test("a Codex subagent gets the first 200 lines of its role's committed memory", () => {
  const lines = Array.from({ length: 201 }, (_, index) => `- RULE_${index + 1}`);
  const project = projectWith({
    '.gitignore': '.claude/agent-memory/ignored\n',
    '.claude/agent-memory/reviewer/MEMORY.md': lines.join('\n'),
    '.claude/agent-memory/ignored/MEMORY.md': 'RULE_private',
    '.claude/agent-memory-local/reviewer/MEMORY.md': 'RULE_private',
    '~/.claude/agent-memory/reviewer/MEMORY.md': 'RULE_private',
  });
  const got = (host: string, role: string) =>
    rulesIn(
      bridge(project, host).send('SubagentStart', { agent_id: role, agent_type: role }).context,
    );
  expect(got('codex', 'reviewer')).toEqual(rulesIn(lines.slice(0, 200).join('\n')));
  expect([
    got('codex', 'ignored'),
    got('codex', '../agent-memory-local/reviewer'),
    got('claude', 'reviewer'),
  ]).toEqual([[], [], []]);
});

test('a one-line prompt that starts with "# " is offered as a note, and nothing is written', () => {
  const project = projectWith({});
  const offered = (prompt: string) =>
    converse(project).prompt(prompt).context.includes('rules note');
  expect(
    ['# 提交前先跑测试\n', '＃ Use pnpm', '# Title\n\nBody', '#123 is fixed', 'a # b'].map(offered),
  ).toEqual([true, true, false, false, false]);
  expect(project.git('status', '--short')).toBe('');
});
