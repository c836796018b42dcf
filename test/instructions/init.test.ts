import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cannotLink, projectWith } from './support.js';

const shop = {
  'README.md':
    '# Shop\n\n[![CI](ci.svg)](ci)\n\n[English](en.md) | 中文\n\n一个**订单**服务，\n处理支付回调。\n\nMore.',
  'package.json': JSON.stringify({
    name: 'shop',
    scripts: { prebuild: 'x', build: 'tsc', postinstall: 'x', test: 'vitest' },
    workspaces: ['packages/*'],
  }),
  'pnpm-lock.yaml': '',
  'tsconfig.json': '',
  Dockerfile: '',
  '.env': 'RULE_secret',
  '.gitignore': '.env\r\n\r\ndata/\r\n',
  '.github/workflows/ci.yml': '',
  'src/a.ts': '',
  'src/a/b/c/deep.ts': '',
  'src/a/b/c/d/too-deep.rs': '',
  'tools/a.py': '',
  'data/a.sql': '',
  'node_modules/x/a.js': '',
};

test('the inventory becomes cc.md', async () => {
  const project = projectWith(shop);
  expect(await project.history.rulesInit()).toMatchObject({
    path: 'cc.md',
    created: ['.agents/rrr.json', '.agents/skills'],
  });
  expect(project.read('cc.md')).toMatchInlineSnapshot(`
    "# shop

    ## Overview

    一个订单服务，处理支付回调。

    ## Stack

    - Languages: TypeScript (2 files), Python (1 file)
    - Package manager: pnpm
    - Tools: tsconfig, Docker
    - CI: 1 GitHub workflow

    ## Commands

    - \`pnpm run build\`
    - \`pnpm run test\`

    ## Layout

    - src/ (2 files)
    - tools/ (1 file)
    - Workspaces: \`packages/*\`

    ## Conventions

    <!-- What the code does not tell a newcomer: style, reviews, things never to do. -->
    "
  `);
  expect(project.rrr(['rules', 'check']).status).toBe(0);
});

test('the same inventory fills the overview of a new history, once', async () => {
  const project = projectWith(shop);
  project.rrr(['init']);
  project.write('go.mod', '');
  project.rrr(['init']);
  expect((await project.history.knowledge()).items.map(({ section, text }) => `${section} ${text}`))
    .toMatchInlineSnapshot(`
    [
      "overview 简介：一个订单服务，处理支付回调。",
      "overview 技术栈：TypeScript、Python、pnpm、tsconfig、Docker",
      "overview 常用命令：pnpm run build、pnpm run test",
      "overview 工作区：\`packages/*\`",
      "overview 主要目录：src/、tools/",
    ]
  `);
});

test.each([
  '<h1>Shop</h1>\n<p align="center"><a href="ci"><img src="ci.svg"></a></p>\n<p align="center">\n<b>Orders</b> and<br>payments.\n</p>\n\nMore.',
  '---\ntitle: Shop\n---\nShop\n====\n\n> Orders and\n> [payments](docs).\n\nMore.',
  '\ufeff# Shop\r\n\r\n[Docs](a) · [Chat](b)\r\n\r\nOrders and payments.\r\n',
  '# Shop\n\nOrders and payments. It offers:\n\n- refunds\n',
])('the overview is the first prose of %j', async (readme) => {
  const { text } = await projectWith({ 'README.md': readme }, { git: false }).history.rulesInit({
    dryRun: true,
  });
  expect(text).toContain('## Overview\n\nOrders and payments.\n');
});

test('the everyday scripts come first among many', async () => {
  const names = [...'abcdefgh', 'preview', 'test', 'dev'];
  const project = projectWith({
    'package.json': JSON.stringify({
      scripts: Object.fromEntries(names.map((name) => [name, 'x'])),
    }),
  });
  project.rrr(['init']);
  expect(project.read()).toContain('常用命令：npm run test、npm run dev、npm run a');
  expect((await project.history.rulesInit({ dryRun: true })).text).toContain('npm run preview');
});

test('a huge folder does not hide the others', async () => {
  const project = projectWith({ 'src/main.go': '' });
  for (let index = 0; index < 20_100; index++) project.write(`assets/${index}.png`, '');
  expect((await project.history.rulesInit({ dryRun: true })).text).toMatch(
    /Go \(1\+ files\)[^]*assets\/ \(\d+\+ files\)\n- src\/ \(1 file\)/,
  );
  expect(existsSync(project.path('cc.md'))).toBe(false);
});

test('the new file imports what it would hide', async () => {
  const project = projectWith({ '.claude/CLAUDE.md': 'RULE_claude', 'AGENTS.md': 'RULE_agents' });
  await project.history.rulesInit({ bare: true });
  expect(project.read('cc.md')).toBe('# shop\n\n@.claude/CLAUDE.md\n@AGENTS.md\n');
  expect(await project.shown()).toEqual(['claude', 'agents']);
});

test('a file is replaced only with --force, and then backed up', async () => {
  const project = projectWith({ 'RULES.md': 'Mine.', '.agents/rrr.json': '{"guards":{}}' });
  expect(project.rrr(['rules', 'init', '--file', 'RULES.md'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  const { backup } = await project.history.rulesInit({
    file: 'RULES.md',
    template: 'code-project',
    force: true,
  });
  expect(readFileSync(join(backup, 'RULES.md'), 'utf8')).toBe('Mine.');
  expect(project.read('RULES.md')).toContain('run the tests');
  expect(project.read('.agents/rrr.json')).toBe('{"guards":{}}');
  await expect(project.history.rulesInit({ file: '../cc.md' })).rejects.toThrow(
    'one that the chain loads',
  );
});

test('replacing AGENTS.md keeps the block that `init` put there', async () => {
  const project = projectWith(shop);
  project.rrr(['init']);
  const block = project.read('AGENTS.md');
  await project.history.rulesInit({ file: 'AGENTS.md', bare: true, force: true });
  expect(project.read('AGENTS.md')).toBe(`# shop\n\n${block}`);
});

test('--memory writes the inventory in spite of a template', async () => {
  const { text } = await projectWith(shop).history.rulesInit({ template: 'empty', memory: true });
  expect(text).toContain('pnpm run build');
});

test("a README's secrets are masked, and its words import nothing", async () => {
  const project = projectWith({
    'README.md': `Ask @a.md. 数据库密码：Xk9$mQ2vLp ${'字'.repeat(900)}`,
    'a.md': 'RULE_a',
    'package.json': '{broken',
  });
  const { text, warnings } = await project.history.rulesInit();
  expect(warnings).toEqual([expect.stringContaining('package.json is malformed')]);
  expect(text).not.toMatch(/Xk9|字{400}/);
  expect(await project.shown()).toEqual([]);
});

test.skipIf(cannotLink)('a README that is a link is not opened', async () => {
  const project = projectWith({
    '../notes.md': 'RULE_secret words',
    'README.md': '-> ../notes.md',
  });
  expect((await project.history.rulesInit()).text).not.toContain('secret');
});

test('--ai with no host installed still writes the inventory, and says so', () => {
  const project = projectWith(shop);
  const { status, stderr } = project.rrr(['rules', 'init', '--ai'], {
    env: { PATH: project.home },
  });
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining('Neither claude nor codex'),
  });
  expect(project.read('cc.md')).toContain('pnpm run build');
});
