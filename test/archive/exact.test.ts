import { describe, expect, test } from 'vitest';
import { createProject, historyName, setClock } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';

const short = (heading: string, conclusion = 'c') =>
  `\n### ${heading}\n\n- 关键词：k\n- 核心问题与结论：p → ${conclusion}\n`;
const withRecords = (...records: string[]) =>
  createProject({ files: { [historyName]: sampleHistory + records.join('') } });

describe('a record is a retry only if it equals the newest of its topic', () => {
  test.each([
    ['another environment', { topic: '生产环境部署完成' }, '2026-03-09 10:00'],
    ['another case', { conclusion: 'use Redis，仅限测试' }, '2026-03-09 10:00'],
    ['the start of the text', { conclusion: 'Use Redis' }, '2026-03-09 10:00'],
    ['the other host', { host: 'claude' }, '2026-03-09 10:00'],
    ['more than a day later', {}, '2026-03-10 10:01'],
  ])('%s is stored', async (_name, change, time) => {
    const { history } = createProject();
    const first = sampleRecord({ topic: '测试环境部署完成', conclusion: 'Use Redis，仅限测试' });
    setClock('2026-03-09 10:00');
    const { id } = await history.record(first);
    setClock(time);
    expect(await history.record({ ...first, ...change })).toMatchObject({
      status: 'added',
      similar: [{ id }],
    });
  });

  test('going back to an earlier conclusion is stored', async () => {
    const { history } = createProject();
    const statuses = [];
    for (const conclusion of ['Redis', 'Memcached', 'Redis', 'Redis'])
      statuses.push((await history.record(sampleRecord({ conclusion }))).status);
    expect(statuses).toEqual(['added', 'added', 'added', 'unchanged']);
  });
});

test.each([
  [
    'Raised the timeout. It did not help.',
    'Pinned Node. It did not help.',
    'Raised the timeout. It did not help. Pinned Node. It did not help.',
  ],
  ['Retry three times', 'Use jitter', 'Retry three times; Use jitter'],
  ['试了加索引。无效。', '试了加缓存。无效。', '试了加索引。无效。试了加缓存。无效。'],
  ['Cache on. Cache off.', 'Cache on.', 'Cache on. Cache off. Cache on.'],
  ['Cache on. Cache off.', 'Cache off.', 'Cache on. Cache off.'],
  ['Run git branch -d', 'Run git branch -D', 'Run git branch -d; Run git branch -D'],
])('amending "%s" with "%s"', async (conclusion, added, expected) => {
  const { history } = createProject();
  const { id } = await history.record(sampleRecord({ conclusion }));
  await history.record({ amend: id, conclusion: added });
  expect((await history.show(id)).records[0].conclusion).toBe(expected);
});

test('a change of letter case is a change', async () => {
  const { history } = createProject();
  const { id } = await history.record(
    sampleRecord({
      topic: 'userID',
      conclusion: 'userID',
      verified: 'ran',
      promote: 'lessons=It is userID',
    }),
  );
  await history.record({ correct: id, topic: 'userId', conclusion: 'userId' });
  await history.knowledge('correct', { id: 'It is userID', text: 'It is userId', source: id });
  expect((await history.show(id)).records).toMatchObject([
    { topic: 'userId', conclusion: 'userId' },
  ]);
  const added = await history.knowledge('add', {
    section: 'lessons',
    text: 'it is USERID',
    source: id,
  });
  const { items } = await history.knowledge();
  expect(items.map(({ text }) => text)).toEqual(['It is userId', 'it is USERID']);
  expect(new Set(items.map((item) => item.id)).size).toBe(2);
  await history.knowledge('retire', { id: added.id, source: id });
  expect((await history.knowledge()).items).toMatchObject([{ text: 'It is userId' }]);
});

test('the proposed plan keeps records that differ in case, and a merge keeps a repeated sentence', async () => {
  const project = withRecords(
    short('2026-01-02 10:00｜Codex｜Cleanup', 'Ran branch -D. It did not help.'),
    short('2026-01-01 10:00｜Codex｜Cleanup', 'Ran branch -d. It did not help.'),
  );
  const { plan, topics } = await project.history.audit({ all: true });
  expect(plan).toEqual([]);
  const [older, newer] = topics
    .flatMap(({ records }) => records)
    .filter(({ text }) => text.includes('Cleanup'));
  await project.history.maintain({
    plan: [{ do: 'merge', records: [older.ref], into: newer.ref }],
  });
  expect(project.read()).toContain(
    'Ran branch -D. It did not help. Ran branch -d. It did not help.',
  );
});

test('the proposed plan masks a weak password only where it is one', async () => {
  const project = withRecords(
    short('2026-01-02 10:00｜Codex｜A', 'the password is Winter2026'),
    short('2026-01-01 10:00｜Codex｜B', 'shipped Winter2026'),
  );
  await project.history.maintain({ plan: (await project.history.audit()).plan });
  expect(project.read()).toMatch(/password is 〔已脱敏〕[^]*shipped Winter2026/);
});

test('a key with dots is refused, and masked whole', async () => {
  const key = `sk${'-'}ws-H.AbCd12.EfGh34IjKl56MnOp78QrSt90UvWx.Yz12Ab34`;
  const project = createProject({
    files: { 'log.md': `## 2026-01-05 Setup\n\nCalls use ${key}. Done.\n` },
  });
  await expect(project.history.record(sampleRecord({ conclusion: key }))).rejects.toThrow(
    /API key/,
  );
  await project.history.migrate(['log.md']);
  expect(project.read()).toContain('Calls use 〔已脱敏〕. Done.');
});

test('a move under an id that is gone is refused, unless its outcome stands', async () => {
  const { history } = createProject();
  const record = await history.record(
    sampleRecord({ verified: 'ran', promote: 'decisions=Timeout is 10s' }),
  );
  const move = (text: string) =>
    history.knowledge('correct', { id: record.knowledge[0].id, text, source: record.id });
  await move('Timeout is 20s');
  expect(await move('Timeout is 20s')).toMatchObject({ changed: false, text: 'Timeout is 20s' });
  await expect(move('Timeout is 30s')).rejects.toThrow(/changed since/);
});

test('new remaining work reopens a closed record', async () => {
  const { history } = createProject();
  const { id } = await history.record(sampleRecord({ remaining: 'drop old table' }));
  await history.record(sampleRecord({ topic: 'Dropped', closes: id }));
  expect(await history.record({ amend: id, remaining: 'backfill users' })).toMatchObject({
    reopened: true,
  });
  expect((await history.context()).recent.at(-1)?.remaining).toContain('backfill users');
});

describe('references', () => {
  const colliding = [
    '2024-05-10 18:33｜Codex｜fix login 416',
    '2024-03-19 19:23｜Codex｜fix billing 105',
  ];

  test('two headings with one id each print a longer one, and links tell them apart', async () => {
    const { history } = withRecords(...colliding.map((heading) => short(heading)));
    const { hits } = await history.search('fix');
    expect(new Set(hits.map(({ id }) => id.slice(0, 8))).size).toBe(1);
    for (const { id, heading } of hits) {
      expect((await history.show(id)).records).toMatchObject([{ id, heading }]);
      expect((await history.show(heading)).records).toMatchObject([{ id, heading }]);
    }
    await expect(history.show(hits[0].id.slice(0, 8))).rejects.toThrow(hits[1].id);

    await history.knowledge('add', {
      section: 'lessons',
      text: 'billing lesson',
      source: colliding[1],
    });
    await history.record(sampleRecord({ supersedes: colliding[0] }));
    expect((await history.search('billing lesson')).knowledge[0].doubtful).toBeUndefined();
    expect((await history.audit()).counts).not.toHaveProperty('broken-heading');
  });

  test('a formatter may trim a heading', async () => {
    const project = createProject();
    const { id } = await project.history.record(
      sampleRecord({ topic: '修复登录。', verified: 'ran', promote: 'decisions=D' }),
    );
    project.write(historyName, project.read().replace(/^(### 20.*)。$/m, '$1'));
    expect((await project.history.audit()).findings).toEqual([]);
    expect((await project.history.show(id)).records).toMatchObject([{ id, topic: '修复登录' }]);
  });

  test('a hit names all its successors, and stands below them', async () => {
    const { history } = withRecords(short('2026-01-01 10:00｜Codex｜Alpha'));
    const later = [];
    for (const topic of ['Beta', 'Gamma'])
      later.push((await history.record(sampleRecord({ topic, supersedes: 'Alpha' }))).heading);
    const { hits } = await history.search('Alpha');
    expect(hits).toHaveLength(3);
    expect(hits[2]).toMatchObject({ successors: later, supersededBy: later[1] });
  });

  test('a path given from a subfolder is stored from the root', () => {
    const project = createProject({ files: { 'packages/api/src/page.ts': '', 'docs/api.md': '' } });
    const input = JSON.stringify(
      sampleRecord({ locations: ['src/page.ts:42', '../web/a.ts', 'docs/api.md', 'PageList'] }),
    );
    project.rrr(['record', '--input', '-'], { input, cwd: 'packages/api' });
    expect(project.read()).toContain(
      'packages/api/src/page.ts:42、packages/web/a.ts、docs/api.md、PageList',
    );
  });
});

test('a person records under no host, even with a host for a topic', async () => {
  const { history } = createProject();
  const { id } = await history.record(sampleRecord({ host: undefined, topic: 'Codex | setup' }));
  expect((await history.show(id)).records[0]).not.toHaveProperty('host');
});
