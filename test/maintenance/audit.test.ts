import { expect, test } from 'vitest';
import { createProject, historyName } from '../support/project.js';
import { sampleHistory } from '../support/sample.js';
import { auditedProject, historyOf, password, record, token } from './support.js';

const cache = [
  '关键词：缓存、击穿',
  '核心问题与结论：热点键过期时数据库被打满 → 同一个键只让一个请求回源',
];
const money = record(
  '2026-03-01 09:00｜Codex｜金额精度',
  '核心问题与结论：浮点少算一分 → 金额用整数分',
);

test('a sound history has no findings, and a missing one is not created', () => {
  const project = createProject({ files: { [historyName]: sampleHistory, 'src/notify.ts': '' } });
  expect(project.rrr(['audit', '--json']).json()).toMatchObject({
    records: 2,
    findings: [],
    plan: [],
  });
  expect(project.rrr(['audit']).status).toBe(0);
  const empty = createProject();
  expect(empty.rrr(['audit']).stdout).toContain('0 records, no findings');
  expect(empty.git('status', '--short')).toBe('');
});

test('each fault is found on its line, and the whole JSON output is a plan for the safe ones', async () => {
  const text = historyOf(
    [
      record('2026-03-05 10:00｜Codex｜缓存击穿', ...cache),
      record('2026/3/5 10:00 | codex | 缓存击穿', ...cache.map((line) => line.replace('：', ': '))),
      record('2026-03-04 10:00｜Codex｜TODO', '核心问题：待补充', '结论与决策：TBD'),
      record(
        '2026-03-03 10:00｜Codex｜部署',
        '核心问题：连不上',
        `结论与决策：令牌是${token}`,
        '涉及位置：ops/gone.sh',
      ),
      record('2026-03-03 10:00｜Codex｜部署', '核心问题与结论：证书过期 → 自动续期'),
      record(
        '2026-03-02 10:00｜Codex｜会话方案',
        '核心问题与结论：无状态 → 用 JWT',
        '已被替代：2026-03-06｜会话改存 Redis',
      ),
      money,
      record(
        '2026-03-06｜会话改存 Redis',
        '核心问题与结论：踢不掉人 → 存 Redis',
        '已完成：2026-03-09｜没有这条',
      ),
      record('2026-02-30 10:00｜Codex｜日期不对', '核心问题与结论：甲 → 乙'),
    ],
    {
      decisions: [
        '登录用 JWT（来源：2026-03-02 10:00｜Codex｜会话方案）',
        '金额用整数分',
        '金额用整数分。',
      ],
    },
  );
  const project = await auditedProject(text);
  const { lineOf } = project;
  const audit = project.rrr(['audit', '--json']);
  expect(audit.status).toBe(1);
  expect(audit.stdout).not.toContain(token);
  expect(
    audit.json().findings.map(({ kind, line, planned }: never) => [kind, line, planned]),
  ).toEqual([
    ['secret', lineOf(token), true],
    ['duplicate', lineOf('### 2026/3/5'), true],
    ['placeholder', lineOf('｜TODO'), true],
    ['out-of-order', lineOf('### 2026-03-06'), true],
    ['broken-heading', lineOf('证书过期') - 2, true],
    ['broken-heading', lineOf('2026-02-30'), undefined],
    ['broken-link', lineOf('### 2026-03-06'), undefined],
    ['repeated-knowledge', lineOf('金额用整数分。'), true],
    ['doubtful-knowledge', lineOf('登录用 JWT'), undefined],
    ['fragments', lineOf('证书过期') - 2, undefined],
    ['missing-file', lineOf('连不上') - 2, undefined],
  ]);
  expect(project.read()).toBe(text);

  expect(project.rrr(['maintain', '--plan', '-'], { input: audit.stdout }).status).toBe(0);
  expect(project.read().match(/(?<=^### )2026.*/gm)).toEqual([
    '2026-03-06｜会话改存 Redis',
    '2026-03-05 10:00｜Codex｜缓存击穿',
    '2026-03-03 10:00｜Codex｜部署',
    '2026-03-03 10:00｜Codex｜部署 (2)',
    '2026-03-02 10:00｜Codex｜会话方案',
    '2026-03-01 09:00｜Codex｜金额精度',
    '2026-02-30 10:00｜Codex｜日期不对',
  ]);
  expect((await project.history.audit()).plan).toEqual([]);
});

test.each([
  ['a heading that tells what happened', ['### 2026-03-05｜上线支付 v2\n']],
  ['two events with no body', ['### 2026-03-05 15:00｜部署\n', '### 2026-03-05 10:00｜部署\n']],
  [
    'a number that is part of the topic',
    ['404', '500'].map((code) => record(`2026-03-05｜错误 (${code})`, ...cache)),
  ],
  [
    'the same steps in another order',
    ['先停写；再迁移', '再迁移；先停写'].map((steps, n) =>
      record(`2026-03-0${5 - n}｜迁移`, `结论与决策：${steps}`),
    ),
  ],
  [
    'the same words as a result and as work to do',
    ['实际产出', '遗留事项'].map((label, n) =>
      record(`2026-03-0${5 - n}｜索引`, `${label}：加索引`),
    ),
  ],
  [
    'a routine',
    Array.from({ length: 20 }, (_, n) =>
      record(`2026-03-${30 - n}｜备份检查`, '结论与决策：可以恢复'),
    ),
  ],
  [
    'a placeholder that is pointed to',
    ['### 2026-03-05｜TODO\n', record('2026-03-04｜甲', '已完成：2026-03-05｜TODO')],
  ],
])('no plan touches %s', async (_name, records) => {
  expect((await auditedProject(historyOf(records))).audit.plan).toEqual([]);
});

test("the same item under two of the user's own headings is two facts", async () => {
  const text = historyOf([money]).replace(
    '### 项目速览',
    '$&\n\n#### 前端\n\n- 用 Node 20\n\n#### 后端\n\n- 用 Node 20',
  );
  expect((await auditedProject(text)).audit).toMatchObject({
    counts: { 'repeated-knowledge': 1 },
    plan: [],
  });
});

test('near duplicates and fragments are named, and a reversal stands by what it reverses', async () => {
  const project = await auditedProject(
    historyOf([
      record(
        '2026-06-01｜Sessions move to Redis',
        '关键词：sessions、login、Redis',
        '结论与决策：Tokens cannot be revoked, so store them',
      ),
      record(
        '2026-05-01｜缓存被击穿',
        cache[0],
        '核心问题与结论：热点键过期的时候数据库被打满 → 同一个键只让一个请求回源',
      ),
      record('2026-04-03｜导出报表', '关键词：导出、Excel', '结论与决策：文件名按 RFC 5987 编码'),
      record(
        '2026-04-02｜导出报表',
        '关键词：导出、Excel',
        '结论与决策：改成流式写入，内存不再暴涨',
      ),
      record('2026-03-05｜缓存击穿', ...cache),
      record(
        '2026-03-02｜Stateless login',
        '关键词：sessions、login、JWT',
        '结论与决策：Sign a JWT and keep nothing on the server',
      ),
      money,
    ]),
  );
  const { refs, found, audit } = project;
  const named = (kind: string) => found(kind).map(({ about }) => about.map(({ ref }) => ref));
  expect(named('near-duplicate')).toEqual([[refs[1], refs[4]]]);
  expect(named('fragments')).toEqual([[refs[2], refs[3]]]);
  expect(audit.topics.map(({ records }) => records.map(({ ref }) => refs.indexOf(ref)))).toEqual([
    [5, 0],
    [4, 1],
    [3, 2],
    [6],
  ]);
  expect(audit.plan).toEqual([]);
});

test('a heading at the wrong level, a hand-renamed source and outgrown knowledge are found', async () => {
  const lessons = Array.from(
    { length: 200 },
    (_, n) => `lesson ${n} ${String(n * 7919).repeat(9)}`,
  );
  const { found, lineOf, refs } = await auditedProject(
    historyOf([money, '#### 2026-02-01 09:00｜Codex｜层级错了\n'], {
      decisions: ['用整数分（来源：2026-03-01 09:00｜Codex｜旧名）'],
      lessons,
    }),
  );
  expect(found('broken-heading')).toMatchObject([{ line: lineOf('层级错了') }]);
  expect(found('broken-link')).toMatchObject([
    { line: lineOf('旧名'), about: [{}, { ref: refs[0] }] },
  ]);
  expect(found('knowledge-budget')).toHaveLength(1);
});

test('records stay where they are if moving them would pair two open fences', async () => {
  const { audit, lineOf } = await auditedProject(
    historyOf(['### 2026-03-02｜甲\n\n```\nls\n', money, '### 2026-03-03｜乙\n\n```sh\npwd\n']),
  );
  expect(audit.findings[0]).toMatchObject({ kind: 'open-fence', line: lineOf('```') });
  expect(audit.plan).toEqual([]);
});

test('a history with conflict markers is told of, and gets no plan', async () => {
  const { audit } = await auditedProject(
    historyOf(['<<<<<<< HEAD', money, '=======', money, '>>>>>>> other\n']),
  );
  expect(audit.findings[0]).toMatchObject({
    kind: 'unwritable',
    detail: expect.stringContaining('rrr resolve'),
  });
  expect(audit.plan).toEqual([]);
});

test('no page shows a secret, in a heading, in the knowledge or without its label', async () => {
  const heading = `2026-03-05｜换掉 ${token}`;
  const leaky = record(heading, `关键词：${password}`, `结论与决策：密码：${password}`);
  const project = await auditedProject(
    historyOf([leaky, leaky], { lessons: [`别再用 pw=${password}.（来源：${heading}）`] }),
  );
  const plan = JSON.stringify(project.audit.plan);
  const runs = [
    ['audit'],
    ['audit', '--page', '2'],
    ['maintain', '--plan', '-', '--dry-run'],
    ['maintain', '--plan', '-'],
  ].map((args) => project.rrr(args, { input: plan }));
  expect(runs.map(({ status }) => status)).toEqual([1, 0, 0, 0]);
  const outputs = runs.map(({ stdout, stderr }) => stdout + stderr);
  expect(outputs[3]).toContain("git's history still hold");
  expect([...outputs, project.read()].join()).not.toMatch(
    new RegExp(`${token.slice(4, 12)}|${password}`),
  );
  expect((await project.history.audit()).findings).toEqual([]);
});

test('a large history comes in small pages that show every record once, with a plan of one step', async () => {
  const records = Array.from({ length: 150 }, (_, n) =>
    record(
      `2026-03-05｜主题 ${n}`,
      `结论与决策：${`第${n}条结论`.repeat(n ? 20 : 5000)}`,
      `涉及位置：src/${n}.ts`,
    ),
  );
  const project = await auditedProject(historyOf([...records, ...records]));
  const { operation } = await import('../../src/operations/audit.js');
  const first = await project.history.audit();
  const pages = await Promise.all(
    Array.from({ length: first.pages }, (_, n) => project.history.audit({ page: n + 1 })),
  );
  for (const page of pages) expect(Buffer.byteLength(operation.render(page))).toBeLessThan(24_000);
  expect(pages.flatMap(({ findings }) => findings)).toHaveLength(project.audit.findings.length);
  const shown = pages.flatMap(({ topics }) =>
    topics.flatMap((topic) => topic.records.map(({ ref }) => ref)),
  );
  expect(shown.sort()).toEqual(project.refs.toSorted());
  expect(new Set(shown).size).toBe(300);
  expect(new Set(first.findings.map(({ kind }) => kind))).toEqual(
    new Set(Object.keys(first.counts)),
  );
  await expect(project.history.audit({ page: first.pages + 1 })).rejects.toThrow(
    `has ${first.pages} pages`,
  );

  expect(first).toMatchObject({ plan: [{ do: 'proposed' }], planSteps: 150 });
  const text = project.read();
  project.write(historyName, text.replace('第7条', '改过的'));
  await expect(project.maintain(...first.plan)).rejects.toThrow('has changed');
  project.write(historyName, text);
  await project.maintain(...first.plan);
  expect(project.read()).toBe(historyOf(records));
});
