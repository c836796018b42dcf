import { expect, test } from 'vitest';
import { citing } from '../../src/recall/citing.js';
import { findProject } from '../../src/store/project.js';
import { createProject, historyName } from '../support/project.js';
import { graphics, historyOf, projectWith, record } from './histories.js';

const reversed = [
  record('2026-06-01 10:00｜Codex｜第三版', '结论与决策：交给网关'),
  record(
    '2026-05-01 10:00｜Codex｜第二版',
    '结论与决策：唯一索引',
    '已被替代：2026-06-01 10:00｜Codex｜第三版',
  ),
  record(
    '2026-04-01 10:00｜Codex｜回调去重',
    '结论与决策：用 SETNX',
    '已被替代：2026-05-01 10:00｜Codex｜第二版',
  ),
];

test('a successor outranks what it replaced, even without the words, and the old record says so', async () => {
  const { topics, rrr } = projectWith(
    reversed,
    '- 去重用 SETNX（来源：2026-04-01 10:00｜Codex｜回调去重）',
  );
  expect(await topics('SETNX')).toEqual(['第三版', '第二版', '回调去重']);
  expect(await topics('SETNX', { limit: 1 })).toEqual(['第三版']);
  expect((await topics('4月1日的 SETNX'))[0]).toBe('回调去重');
  const { stdout } = rrr(['search', 'SETNX']);
  expect(stdout).toContain('Superseded by: 2026-05-01 10:00｜Codex｜第二版');
  expect(stdout).toMatch(/去重用 SETNX.*doubtful/);
});

test('links that go round in a circle, or nowhere, do no harm', async () => {
  const { topics } = projectWith([
    record('2026-03-03｜甲', '关键词：zebra', '已被替代：2026-03-02｜乙'),
    record('2026-03-02｜乙', '已被替代：2026-03-03｜甲'),
    record('2026-03-01｜丙', '关键词：zebra', '已被替代：2026-09-09｜没有这条'),
  ]);
  expect((await topics('zebra')).sort()).toEqual(['丙', '乙', '甲']);
});

test('asking what holds now favours the newer of two records that nobody linked', async () => {
  const { topics } = projectWith([
    record('2026-05-01｜改为十五分钟', '关键词：关单', '结论与决策：订单超时缩短到十五分钟'),
    record('2026-01-01｜订单超时', '关键词：关单', '结论与决策：三十分钟'),
  ]);
  expect((await topics('订单超时关单'))[0]).toBe('订单超时');
  expect((await topics('现在订单超时关单是多久'))[0]).toBe('改为十五分钟');
});

test.each([
  '继续上次的',
  '接着做',
  '继续上次的任务',
  '接着昨天的干',
  'recap the last session',
  '上次做到哪了',
  '继续之前没做完的工作',
  'where did we leave off?',
  "let's continue",
  '',
])('"%s" names no subject, and gets the latest unfinished work', async (query) => {
  const { hits, latest } = await projectWith(graphics).history.search(query);
  expect(latest).toBe(true);
  expect(hits.slice(0, 2)).toMatchObject([
    { remaining: '给上游提一个最小样例' },
    { heading: /场景重建/ },
  ]);
});

test('a word of asking is a subject where a record has it as a keyword', async () => {
  const { topics } = projectWith([...graphics, record('2025-01-01｜断点', '关键词：进度、Next')]);
  for (const query of ['进度', 'next', '进度是怎么做的'])
    expect((await topics(query))[0]).toBe('断点');
});

test.each([
  ...[
    '继续',
    '好的',
    '帮我看一下这个',
    'ok, go ahead',
    'thanks',
    '1',
    'run the tests and fix what fails',
  ],
  ...[
    '给模型列表加一个导出按钮',
    '把订单页的标题改成蓝色',
    'add a link to the footer',
    '升级一下 eslint',
  ],
])('nothing is strong enough to be offered for "%s"', async (query) => {
  const { hits, knowledge } = await projectWith(graphics, '- 好的提交信息要写原因').history.search(
    query,
  );
  expect([...hits, ...knowledge].filter(({ strong }) => strong)).toEqual([]);
});

test.each([
  ['场景重建又没有贴图了，帮我排查', '场景重建贴图丢失'],
  ['refactor tools/rdc/scene_rebuild.py into smaller functions', '场景重建贴图丢失'],
  ['给 SceneRebuildPipeline 加上日志', '场景重建贴图丢失'],
  ['make the payment callback idempotent', '支付回调要幂等'],
  [
    `the uploader websocket drops again:\n${'at Socket.emit (node:events:517:28)\n'.repeat(30_000)}`,
    'Uploader',
  ],
])('one record is strong for prompt %#', async (query, topic) => {
  const { hits } = await projectWith(graphics).history.search(query);
  expect(hits.filter(({ strong }) => strong)).toMatchObject([
    { heading: expect.stringContaining(topic) },
  ]);
});

test('a hit shows the passage that matched, unless its summary does', async () => {
  const { history } = projectWith(graphics);
  expect((await history.search('gltfpack')).hits[0]!.passage).toBe('重跑gltfpack后，背面变黑');
  expect((await history.search('超时')).hits[0]!.passage).toMatch(/^Large captures.*timeout$/);
  expect((await history.search('1.34.2')).hits[0]).not.toHaveProperty('passage');
});

test('a word deep inside a 5 MB line is found, once, in a short and well-formed passage', async () => {
  const filler = '𠮷😀 filler '.repeat(170_000);
  const { history } = projectWith([
    record('2026-03-01｜日志', `实际产出：${filler}zebra ${filler}`),
    ...graphics,
  ]);
  const { hits } = await history.search('zebra filler');
  expect(hits).toMatchObject([
    { heading: '2026-03-01｜日志', passage: expect.stringContaining('zebra') },
  ]);
  expect(JSON.stringify(hits)).toMatch(/^(?:(?!\\ud)[^]){1,1000}$/);
});

test('cited files that are gone are flagged, and nothing else is', async () => {
  const places =
    'src/here.ts:12、src/gone.ts、src\\also gone.ts、OrderService、/api/v1.0、src/**/*.ts、设置/账号、example.com/a.html';
  const { history, write } = projectWith([record('2026-03-01｜zebra', `涉及位置：${places}`)]);
  write('src/here.ts', '');
  expect((await history.search('zebra')).hits[0]!.missing).toEqual([
    'src/gone.ts',
    'src/also gone.ts',
  ]);
  write('src/gone.ts', '');
  expect((await history.search('zebra')).hits[0]!.missing).toEqual(['src/also gone.ts']);
});

test('prose, code, unknown labels and the text outside the records are searched', async () => {
  const { history } = projectWith([
    '### 2026-03-01｜手写的\n\n一段没有标签的话，提到斑马。\n\n- 备注：长颈鹿\n\n```sh\nmake okapi\n```\n\n',
    '## 其他内容\n\n开头的河马。\n\n### 旧的约定\n\n犀牛归运维管。\n',
  ]);
  const first = async (query: string) => (await history.search(query)).hits[0];
  for (const query of ['斑马', '长颈鹿', 'okapi'])
    expect(await first(query)).toMatchObject({ heading: '2026-03-01｜手写的' });
  expect(await first('河马')).toMatchObject({
    heading: '其他内容',
    other: true,
    summary: '开头的河马。',
  });
  expect(await first('犀牛')).toMatchObject({ heading: '旧的约定', other: true });
});

test('the host and the path narrow a search', async () => {
  const { topics, path } = projectWith(graphics);
  expect(await topics('压缩', { host: 'claude' })).toEqual(['模型压缩后法线翻转']);
  for (const place of [
    'tools',
    'tools/rdc/',
    './tools/rdc/scene_rebuild.py',
    'scene_rebuild.py',
    path('tools/rdc'),
  ])
    expect(await topics('', { path: place })).toEqual(['场景重建贴图丢失']);
  expect(await topics('', { path: 'tool' })).toEqual([]);
});

test('a file leads to the records that cite it, and to their knowledge', async () => {
  const { root, path } = projectWith(
    graphics,
    '- 先解析别名（来源：2026-03-12 10:00｜Codex｜场景重建贴图丢失）\n- 别的',
  );
  expect(await citing(findProject(root), path('tools/rdc/scene_rebuild.py'))).toMatchObject({
    knowledge: [{ text: '先解析别名' }],
    records: [{ heading: expect.stringContaining('场景重建') }],
  });
  expect(await citing(findProject(root), 'other/scene_rebuild.py')).toMatchObject({
    knowledge: [],
    records: [],
  });
});

test('search prints each place, and exits 1 with advice when nothing matches', () => {
  const { rrr, read } = projectWith(graphics);
  const line =
    read()
      .split('\n')
      .findIndex((text) => text.includes('构建机')) + 1;
  expect(rrr(['search', 'C盘', '缓存']).stdout).toMatch(
    new RegExp(`^\\.Codex/对话历史\\.md:${line} .*构建机`),
  );
  expect(rrr(['search', 'kubernetes'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('No match'),
  });
});

test('context gives the knowledge, the hits and the latest records, each once', async () => {
  const { rrr } = projectWith(graphics, '- 金额用整数分');
  const { stdout } = rrr(['context', '幂等', 'gltfpack']);
  for (const text of [
    '金额用整数分',
    '｜支付回调要幂等',
    '｜模型压缩后法线翻转',
    '｜构建机磁盘写满',
    'Unfinished:',
  ])
    expect(stdout.split(text), text).toHaveLength(2);
});

test('a project without a history reads as empty, and is left without one', () => {
  const { rrr, git } = createProject();
  expect(rrr(['context'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('nothing yet'),
  });
  expect(rrr(['search', 'x']).status).toBe(1);
  expect(git('status', '--porcelain')).toBe('');
});

test('CRLF and a BOM change no result', async () => {
  const { history, write } = projectWith(graphics);
  const clean = await history.search('场景 压缩 uploader');
  write(historyName, `\ufeff${historyOf(graphics).replaceAll('\n', '\r\n')}`);
  expect(await history.search('场景 压缩 uploader')).toEqual(clean);
});

test('of records written in one minute, the last is the latest, though it stands lowest', async () => {
  const steps = Array.from({ length: 40 }, (_, step) => `步骤${step}`);
  const { history, topics } = projectWith([
    ...steps.map((topic) => record(`2026-06-01 10:00｜Codex｜${topic}`, '关键词：迁移')),
    record('2026-06-01 09:59｜Codex｜更早', '关键词：迁移'),
    record('2026-06-01｜只有日期甲', '关键词：迁移'),
    record('2026-06-01｜只有日期乙', '关键词：迁移'),
  ]);
  const latest = [...steps.toReversed(), '更早', '只有日期甲', '只有日期乙'];
  expect(await topics('继续上次的', { limit: 50 })).toEqual(latest);
  const { recent } = await history.context();
  expect(recent.map(({ heading }) => heading.split('｜').at(-1))).toEqual(latest.slice(0, 5));
  for (const { records } of (await history.audit({ all: true })).topics) {
    const shown = records.map(
      ({ text }) => /([^｜]+)\n/.exec(text.slice(0, text.indexOf('\n') + 1))[1],
    );
    expect(shown).toEqual(latest.toReversed().filter((topic) => shown.includes(topic)));
  }
});
