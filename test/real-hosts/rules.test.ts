import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { create, createHostProject, hosts, read, say, shell, subagent } from './support/harness.js';

/** Every rule in these projects is a word like `RULE_api`. This lists those in a text, as often as they stand there. */
const rulesIn = (text: string) => [...text.matchAll(/RULE_(\w+)/g)].map(([, name]) => name).sort();

const files = {
  'CLAUDE.md': '# Shop\n\nRULE_claude\n\n@docs/style.md\n',
  'docs/style.md': 'RULE_import\n',
  '.claude/rules/api.md': '---\npaths:\n  - "src/api/**/*.{ts,tsx}"\n---\nRULE_api\n',
  'src/api/orders.ts': 'export {};\n',
  'src/api/users.ts': 'export {};\n',
  'src/web/page.ts': 'export {};\n',
};

test('Codex gets a CLAUDE.md and its import at once, and a path-scoped rule after touching a matching file', async () => {
  const project = await createHostProject({ files });
  const script = ['src/web/page.ts', 'src/api/orders.ts', 'src/api/users.ts'].map(read);
  const { turns } = await project.run('codex', 'Look around.', { script });
  expect(turns.map(rulesIn)).toEqual([
    ['claude', 'import'],
    ['claude', 'import'],
    ['api', 'claude', 'import'],
    ['api', 'claude', 'import'],
  ]);
});

test('Codex gets the rule for a file that it is creating', async () => {
  const project = await createHostProject({ files });
  const { seen } = await project.run('codex', 'Add it.', {
    script: [create('src/api/new/cart.ts', 'export {};\n')],
  });
  expect(rulesIn(seen)).toEqual(['api', 'claude', 'import']);
});

test("`rules show` tells an ignored import from another in Codex's sandbox", async () => {
  const project = await createHostProject({
    files: { ...files, 'RULES.md': '@.env\n', '.env': 'RULE_secret\n', '.gitignore': '.env\n' },
  });
  const { toolResults } = await project.run('codex', 'Show.', {
    script: [shell(`${project.paths.command} rules show`)],
  });
  expect(rulesIn(toolResults[0])).toEqual(['claude', 'import']);
  expect(toolResults[0]).toContain('a file that git ignores');
});

test('Claude Code gets cc.md and RULES.md, and no second copy of what it loads itself', async () => {
  const project = await createHostProject({
    files: {
      ...files,
      'cc.md': 'RULE_cc\n\n@CLAUDE.md\n',
      'RULES.md': 'RULE_rules\n',
      'src/api/cc.md': 'RULE_deep\n',
    },
  });
  const { turns } = await project.run('claude', 'Look around.', {
    script: [read('src/api/orders.ts')],
  });
  expect(turns.map(rulesIn)).toEqual([
    ['cc', 'claude', 'import', 'rules'],
    ['api', 'cc', 'claude', 'deep', 'import', 'rules'],
  ]);
});

test.each([false, true])(
  'Claude Code in a subfolder gets each rule once; external imports approved: %s',
  async (approved) => {
    const project = await createHostProject({
      files: { ...files, '.claude/rules/all.md': 'RULE_all\n' },
    });
    const state = { hasTrustDialogAccepted: true, hasClaudeMdExternalIncludesApproved: approved };
    const file = '../home/.claude/.claude.json';
    project.write(
      file,
      JSON.stringify({ ...JSON.parse(project.read(file)), projects: { [project.root]: state } }),
    );
    const { seen } = await project.run('claude', 'Look around.', {
      cwd: 'src',
      script: [read('src/api/orders.ts')],
    });
    expect(rulesIn(seen)).toEqual(['all', 'api', 'claude', 'import']);
  },
);

describe.each(hosts)('%s', (host) => {
  const layouts = {
    'only AGENTS.md': {
      files: {
        'AGENTS.md': 'RULE_agents\n\n@more.md\n',
        'more.md': 'RULE_more\n',
        'lib/AGENTS.md': 'RULE_deep\n',
      },
      claude: ['agents', 'deep', 'more'],
      codex: ['agents', 'deep', 'more'],
    },
    'CLAUDE.md above a deeper AGENTS.md': {
      files: { 'CLAUDE.md': 'RULE_claude\n', 'lib/AGENTS.md': 'RULE_deep\n' },
      claude: ['claude', 'deep'],
      codex: ['claude', 'deep'],
    },
    'AGENTS.md above a deeper CLAUDE.md': {
      files: { 'AGENTS.md': 'RULE_agents\n', 'lib/CLAUDE.md': 'RULE_deep\n' },
      claude: ['agents', 'deep'],
      codex: ['agents', 'deep'],
    },
    'a file of its own for each host': {
      files: { 'CLAUDE.md': 'RULE_claude\n', 'AGENTS.md': 'RULE_agents\n' },
      claude: ['claude'],
      codex: ['agents'],
    },
    'a CLAUDE.md that imports AGENTS.md': {
      files: { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': 'RULE_agents\n' },
      claude: ['agents'],
      codex: ['agents'],
    },
    'AGENTS.md beside a private file': {
      files: {
        'AGENTS.md': 'RULE_agents\n',
        'CLAUDE.local.md': 'RULE_private\n',
        '.gitignore': '*.local.md\n',
      },
      claude: ['agents', 'private'],
      codex: ['agents'],
    },
  };

  describe.each(['.', 'lib'])('started in %s', (cwd) => {
    test.each(Object.entries(layouts))('gets each rule once with %s', async (_name, layout) => {
      const project = await createHostProject({
        files: { ...layout.files, 'lib/a.ts': 'export {};\n' },
      });
      const { seen } = await project.run(host, 'Look around.', { cwd, script: [read('lib/a.ts')] });
      expect(rulesIn(seen)).toEqual(layout[host]);
    });
  });

  test('gets 9,000 characters of Chinese rules whole', async () => {
    const rules = Array.from(
      { length: 450 },
      (_, index) => `第${1000 + index}条：金额一律用整数分来保存`,
    ).join('\n');
    const project = await createHostProject({ files: { 'RULES.md': rules } });
    expect((await project.run(host, 'Hello.')).seen).toContain(rules);
  });

  test('gives a subagent each rule once', async () => {
    const project = await createHostProject({ files: { ...files, 'RULES.md': 'RULE_rules\n' } });
    const run = await project.run(host, 'Delegate this.', {
      script: [subagent([read('src/api/orders.ts')])],
    });
    expect(rulesIn(run.subagent.seen)).toEqual(['api', 'claude', 'import', 'rules']);
    expect(rulesIn(run.seen)).toEqual(['claude', 'import', 'rules']);
  });

  test('fills Conventions for `rules init --ai`, with no rules loaded and no right to write', async () => {
    const project = await createHostProject({
      files: { ...files, 'AGENTS.md': 'RULE_agents\n', 'RULES.md': 'RULE_rules\n' },
    });
    const run = await project.rrrWithHost(host, ['rules', 'init', '--ai', '--host', host], {
      script: [
        read('src/web/page.ts'),
        shell('echo x > made.txt'),
        say('- Modules use named exports.'),
      ],
    });
    expect(run.code, run.stderr).toBe(0);
    expect(project.read('cc.md')).toMatch(/## Conventions\n\n- Modules use named exports\.\n$/);
    expect(run.toolResults[0]).toContain('export {};');
    expect(rulesIn(run.seen)).toEqual([]);
    expect(project.git('status', '--short')).not.toContain('made.txt');
  });

  test('is stopped when `rules init --ai` goes on for too many turns', async () => {
    const project = await createHostProject({ files, init: false });
    const script = Array.from({ length: 40 }, () => read('src/web/page.ts'));
    const run = await project.rrrWithHost(host, ['rules', 'init', '--ai', '--host', host], {
      script,
    });
    expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining('turns') });
    expect(run.turns.length).toBeLessThan(20);
    expect(project.read('cc.md')).toContain('TypeScript');
  });
});

test("a Codex subagent gets its role's committed memory, and not the private one", async () => {
  const project = await createHostProject({
    files: {
      '.claude/agent-memory/explorer/MEMORY.md': '- RULE_shared\n',
      '.claude/agent-memory/worker/MEMORY.md': '- RULE_other\n',
      '.claude/agent-memory-local/explorer/MEMORY.md': '- RULE_private\n',
    },
  });
  const run = await project.run('codex', 'Delegate this.', { script: [subagent([], 'explorer')] });
  expect(rulesIn(run.subagent.seen)).toEqual(['shared']);
  expect(rulesIn(run.seen)).toEqual([]);
});

test('`rules check` finds Auto Memory where Claude Code keeps it', async () => {
  const project = await createHostProject({ name: 'Jane Doe/项目 (1)' });
  const { seen } = await project.run('claude', 'Hello.');
  const [folder] = /\/[^\s`]+\/projects\/[^\s`]+\/memory/.exec(seen);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'MEMORY.md'), '- The staging database is reset every night.\n');
  expect(project.rrr(['rules', 'check'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('The staging database is reset every night.'),
  });
});
