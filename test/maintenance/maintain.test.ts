import { spawn } from 'node:child_process';
import { readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withoutRemovalLines } from '../../src/history/removals.js';
import { historyName, program } from '../support/project.js';
import { sampleRecord } from '../support/sample.js';
import { auditedProject, historyOf, password, record, token } from './support.js';

const headings = [
  '2026-03-05 10:00｜Codex｜导出提速',
  '2026-03-04 09:00｜Claude Code｜导出乱码',
  '2026-03-03｜猜测',
];
const records = [
  record(headings[0], '关键词：导出', '核心问题与结论：导出很慢 → 改成流式写入'),
  record(
    headings[1],
    '关键词：导出、BOM',
    '核心问题：Excel 打开乱码',
    '结论与决策：加 BOM。改成流式写入',
    '实际产出：新写入器；验证：人工打开',
    '涉及位置：src/export.ts',
    '负责人：数据组',
  ),
  record(headings[2], '核心问题与结论：导出很慢 → 可能是网络。也许是磁盘'),
];
const text = historyOf(records, {
  lessons: [`CSV 要加 BOM（来源：${headings[1]}）`, '导出 CSV 须带 BOM'],
});

test('a merge joins the fields, keeps the old heading, rewrites the source and keeps a backup', async () => {
  const { refs, maintain, read } = await auditedProject(text);
  const { backup } = await maintain({ do: 'merge', records: [refs[1]], into: refs[0] });
  const merged = record(
    headings[0],
    '关键词：导出、BOM、导出乱码',
    '核心问题：导出很慢；Excel 打开乱码',
    '结论与决策：改成流式写入；加 BOM。改成流式写入',
    '实际产出：新写入器；验证：人工打开',
    '涉及位置：src/export.ts',
    `更正前：合并自：${headings[1]}`,
    '负责人：数据组',
  );
  expect(withoutRemovalLines(read())).toBe(
    historyOf([merged, records[2]], {
      lessons: [`CSV 要加 BOM（来源：${headings[0]}）`, '导出 CSV 须带 BOM'],
    }),
  );
  expect(readFileSync(join(backup!, historyName), 'utf8')).toBe(text);
});

test('a dry run shows the diff and writes nothing', async () => {
  const { refs, rrr, read } = await auditedProject(text);
  const input = JSON.stringify([{ do: 'supersede', record: refs[1], by: refs[0] }]);
  const { stdout } = rrr(['maintain', '--plan', '-', '--dry-run'], { input });
  expect(stdout).toContain(`\n+- 已被替代：${headings[0]}\n`);
  expect(stdout).toMatch(/Review this knowledge.*\n- CSV 要加 BOM/);
  expect(read()).toBe(text);
});

test('a deleted guess is quoted, whole or in part', async () => {
  const { refs, maintain, read, history } = await auditedProject(text);
  const step = { do: 'delete', record: refs[2], reason: 'wrong-guess' } as const;
  expect((await history.maintain({ plan: [step], dryRun: true })).quoted[0]).toContain(
    '> - 核心问题与结论：导出很慢 → 可能是网络',
  );
  expect((await maintain({ ...step, text: '可能是网络' })).quoted[0]).toContain('可能是网络');
  expect(withoutRemovalLines(read())).toBe(text.replace('可能是网络。', ''));
});

test('one item folds into another, which takes over its sources', async () => {
  const { refs, maintain, itemId, history } = await auditedProject(text);
  await maintain({
    do: 'knowledge',
    move: 'correct',
    id: itemId('要加'),
    text: '导出 CSV 须带 BOM',
    source: refs[1],
  });
  expect((await history.knowledge()).items).toMatchObject([
    { text: '导出 CSV 须带 BOM', sources: [headings[1]] },
  ]);
});

test('a renamed record takes its links and its place in time with it', async () => {
  const { refs, maintain, read } = await auditedProject(text);
  await maintain(
    { do: 'rename', record: refs[1], heading: '2026-04-04 09:00｜导出 <csv>' },
    { do: 'reorder' },
  );
  const heading = '2026-04-04 09:00｜Claude Code｜导出 `<csv>`';
  expect(read()).toContain(`（最新在上）\n\n### ${heading}\n`);
  expect(read()).toContain(`（来源：${heading}）`);
  expect(read()).toContain(`- 更正前：标题：${headings[1]}`);
});

test('a broken source is mended, and private text is masked', async () => {
  const { refs, maintain, read } = await auditedProject(
    text.replace(`来源：${headings[1]}`, '来源：旧名'),
  );
  await maintain({ do: 'relink', from: '旧名', to: refs[1] }, { do: 'redact', text: '数据组' });
  expect(read()).toBe(text.replace('数据组', '〔已脱敏〕'));
});

test.each<[string, (refs: string[]) => object[], RegExp]>([
  [
    'a false duplicate',
    (r) => [{ do: 'delete', record: r[1], reason: 'duplicate', of: r[0] }],
    /md:\d+ {2}src\/export.ts/,
  ],
  [
    'a false placeholder',
    (r) => [{ do: 'delete', record: r[2], reason: 'placeholder' }],
    /would lose[^]*也许是磁盘/,
  ],
  [
    'a guess that was verified',
    (r) => [{ do: 'delete', record: r[1], reason: 'wrong-guess' }],
    /more than a guess/,
  ],
  [
    'its conclusion alone',
    (r) => [{ do: 'delete', record: r[1], reason: 'wrong-guess', text: '加 BOM。改成流式写入' }],
    /more than a guess/,
  ],
  [
    'half a statement',
    (r) => [{ do: 'delete', record: r[2], reason: 'wrong-guess', text: '可能' }],
    /whole statements/,
  ],
  [
    'a fifth reason',
    (r) => [{ do: 'delete', record: r[2], reason: 'old' }],
    /reason must be one of duplicate,/,
  ],
  ['an older successor', (r) => [{ do: 'supersede', record: r[0], by: r[1] }], /is older/],
  [
    'a bare id',
    (r) => [{ do: 'merge', records: [r[1].slice(0, 8)], into: r[0] }],
    /lacks its fingerprint: \w{8}@/,
  ],
  ['a label as private text', () => [{ do: 'redact', text: '关键词' }], /part of a label/],
  ['a link that nothing has', (r) => [{ do: 'relink', from: '没有', to: r[0] }], /Nothing links/],
  ['a secret in new text', (r) => [{ do: 'rename', record: r[0], heading: token }], /looks like/],
  [
    'a secret for a name',
    () => [{ do: 'delete', record: token, reason: 'placeholder' }],
    /names no record/,
  ],
  [
    'one bad step of two',
    (r) => [
      { do: 'close', record: r[2], by: r[0] },
      { do: 'merge', records: [r[0]], into: r[0] },
    ],
    /another record/,
  ],
])('%s is refused, and nothing is written', async (_name, plan, message) => {
  const { refs, maintain, read } = await auditedProject(text);
  const error = await maintain(...plan(refs)).catch((refusal) => refusal);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain(token);
  expect(read()).toBe(text);
});

test('what would be lost is shown without its secrets, and only a record of secrets alone is "sensitive"', async () => {
  const leaky = [`密码：${password}，改用只读副本以免锁表`, `数据库密码：${password}`].map(
    (line, n) => record(`2026-03-0${5 - n}｜连库`, `结论与决策：${line}`),
  );
  const { refs, maintain, read } = await auditedProject(historyOf(leaky));
  for (const reason of ['placeholder', 'sensitive'])
    await expect(maintain({ do: 'delete', record: refs[0], reason })).rejects.toThrow(
      /密码：(?:••••••|〔已脱敏〕)，改用只读副本/,
    );
  await maintain({ do: 'delete', record: refs[1], reason: 'sensitive' });
  expect(withoutRemovalLines(read())).toBe(historyOf([leaky[0]]));
});

test('a plan outlives a new record, but not a change to one that it names', async () => {
  const { refs, maintain, history } = await auditedProject(text);
  await history.record(sampleRecord());
  await history.record({ amend: headings[2], remaining: '再查', host: 'codex' });
  await expect(maintain({ do: 'delete', record: refs[2], reason: 'wrong-guess' })).rejects.toThrow(
    /has changed \(line/,
  );
  expect((await maintain({ do: 'merge', records: [refs[1]], into: refs[0] })).status).toBe(
    'changed',
  );
});

test('killed at any point, it leaves the old history or the new', async () => {
  const many = Array.from({ length: 1500 }, (_, n) =>
    record(`2026-03-05｜记录 ${n}`, `结论与决策：${'结论'.repeat(60)}`),
  );
  const [before, after] = [
    historyOf(many.flatMap((one, n) => (n % 5 ? one : [one, one]))),
    historyOf(many),
  ];
  const project = await auditedProject(before, { '.Codex/.rrr-lock/.keep': '' });
  project.write('plan.json', JSON.stringify(project.audit.plan));
  // The lock folder first sees the claim, and then each piece of the new file.
  for (const fatalEvent of [1, 2, 5, Infinity]) {
    project.write(historyName, before);
    const child = spawn(process.execPath, [program, 'maintain', '--plan', 'plan.json'], {
      cwd: project.root,
      env: project.env,
      stdio: 'ignore',
    });
    let events = 0;
    const watcher = watch(project.path('.Codex/.rrr-lock'), (_event, name) => {
      if (name?.startsWith(`${child.pid}-`) && ++events === fatalEvent) child.kill('SIGKILL');
    });
    const code = await new Promise((resolve) => child.on('close', resolve));
    watcher.close();
    expect((code === 0 ? [after] : [before, after]).includes(project.read())).toBe(true);
    if (fatalEvent === 1 && process.platform === 'linux') expect(code).toBeNull();
    if (fatalEvent === Infinity) expect(code).toBe(0);
  }
});

test("the reference page's plan is accepted", async () => {
  const { refs, maintain, itemId } = await auditedProject(text);
  const example = /```json\n([^]*?)```/.exec(readFileSync('references/maintenance.md', 'utf8'))![1];
  const plan = example
    .replace('3f9a1c07@5be2d410', refs[1])
    .replaceAll('c41d9e02@77a0b3f6', refs[0])
    .replace('9d2e41aa', itemId('要加'));
  expect(await maintain(...JSON.parse(plan))).toMatchObject({ status: 'changed', toReview: [] });
});
