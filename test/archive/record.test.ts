import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject, historyName, setClock } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';

const withSample = (text = sampleHistory) => createProject({ files: { [historyName]: text } });

describe('a new record', () => {
  test('creates the history, in the short form', async () => {
    const project = createProject({ files: { '.Codex/.keep': '' } });
    setClock('2026-03-09 10:00');
    const result = await project.history.record(sampleRecord({ verified: '压测通过' }));
    expect(project.read()).toBe(
      sampleHistory.replace(/^- .*\n\n/gm, '').replace(/### 2026[^]*/, '') +
        '### 2026-03-09 10:00｜Codex｜缓存击穿\n\n- 关键词：缓存、singleflight\n' +
        '- 核心问题与结论：热点键过期时数据库被打满 → 同一个键只让一个请求回源；验证：压测通过\n',
    );
    expect(result).toMatchObject({
      status: 'added',
      heading: '2026-03-09 10:00｜Codex｜缓存击穿',
      line: 19,
    });
  });

  test.each([
    [{ conclusion: '𠮷'.repeat(200) }, '核心问题与结论'],
    [{ conclusion: '长'.repeat(201) }, '结论与决策'],
    [{ output: '脚本' }, '结论与决策'],
    [{ locations: ['a.ts'] }, '结论与决策'],
    [{ remaining: '压测' }, '结论与决策'],
    [{ remaining: '无' }, '核心问题与结论'],
  ])('takes the form that fits (%#)', async (fields, label) => {
    const project = createProject();
    await project.history.record(sampleRecord(fields));
    expect(project.read()).toContain(`- ${label}：`);
  });

  test('stands below newer and same-minute records, and above date-only and undated ones', async () => {
    const older = [
      '2026-03-10 08:00｜Codex｜以后',
      '2026-03-09 10:00｜Codex｜同一分钟',
      '2026-03-09｜只有日期',
      '没有日期',
    ];
    const project = withSample(
      `## 项目认知\n\n## 精炼会话记录（最新在上）\n\n${older.map((heading) => `### ${heading}\n\n文字\n`).join('\n')}`,
    );
    setClock('2026-03-09 10:00');
    const { heading } = await project.history.record(sampleRecord());
    expect(project.read().match(/(?<=^### ).*/gm)).toEqual(older.toSpliced(2, 0, heading));
  });

  test('is dated in Shanghai, whatever the machine says', async () => {
    const project = createProject();
    for (const [zone, instant, stamp] of [
      ['UTC', '2026-03-07T19:53:00Z', '2026-03-08 03:53'],
      ['America/New_York', '2026-03-07T18:30:00Z', '2026-03-08 02:30'],
    ]) {
      project.write(
        'clock.cjs',
        `const Real = Date; Date = class extends Real { constructor(...a) { super(...(a.length ? a : ['${instant}'])); } };`,
      );
      const input = JSON.stringify(sampleRecord({ conclusion: zone }));
      const result = project.rrr(['record', '--input', '-', '--json'], {
        input,
        env: { TZ: zone, NODE_OPTIONS: '--require ./clock.cjs' },
      });
      expect(result.json().heading).toContain(stamp);
    }
  });

  test('lists similar ones', async () => {
    const fields = {
      topic: '回调重复入账再现',
      keywords: ['回调', '幂等'],
      problem: '同一笔订单入账两次',
      conclusion: '去重键过期太早',
    };
    const { similar } = await withSample().history.record(sampleRecord(fields));
    expect(similar.map(({ heading }) => heading)).toEqual([
      '2026-03-08 14:05｜Codex｜回调重复入账',
    ]);
  });

  test('makes paths portable', async () => {
    const project = createProject({ name: 'My Shop/项目 (1)' });
    const conclusion = `见${project.root}/src/a.ts 和 ${project.home}/.npmrc，不是 ${project.root}-old`;
    const { id } = await project.history.record(
      sampleRecord({ conclusion, locations: [project.path('src/b.ts')] }),
    );
    const [record] = (await project.history.show(id)).records;
    expect(record.locations).toEqual(['src/b.ts']);
    expect(record.conclusion).toMatch(/^见src\/a\.ts 和 ~\/\.npmrc，不是 .+-old/);
  });

  test('drops terminal colours, and takes null for absent', async () => {
    const project = createProject();
    const knowledge = [
      { move: 'add', id: null, section: 'lessons', text: '\x1b[32m合并回源\x1b[0m' },
    ];
    await project.history.record(sampleRecord({ verified: '压测', output: null, knowledge }));
    expect(project.read()).toContain('\n- 合并回源（来源：');
  });

  test('is only rehearsed in a dry run', async () => {
    const project = createProject();
    expect(await project.history.record(sampleRecord({ dryRun: true }))).toMatchObject({
      status: 'added',
    });
    expect(existsSync(project.path('.Codex'))).toBe(false);
  });
});

describe('duplicates', () => {
  test('a retry changes nothing, also hours later and far down the file', async () => {
    const project = createProject();
    const input = sampleRecord({ verified: '压测', promote: ['lessons=热点键要合并回源'] });
    setClock('2026-03-09 10:00');
    const first = await project.history.record(input);
    setClock('2026-03-09 11:00');
    for (let n = 0; n < 30; n++)
      await project.history.record(sampleRecord({ topic: `别的 ${n}`, conclusion: `结论 ${n}` }));
    const before = project.read();
    setClock('2026-03-10 09:00');
    expect(await project.history.record(input)).toMatchObject({
      status: 'unchanged',
      id: first.id,
    });
    expect(project.read()).toBe(before);
  });

  test.each([
    ['the opposite', { conclusion: '不再使用 Redis' }, { conclusion: '使用 Redis' }],
    ['a shorter number', { conclusion: '上限是 1,000' }, { conclusion: '上限是 1' }],
    ['another subject', { topic: '升级 service-a' }, { topic: '升级 service-b' }],
  ])('%s is no duplicate', async (_name, first, second) => {
    const { history } = createProject();
    setClock('2026-03-09 10:00');
    await history.record(sampleRecord(first));
    setClock('2026-03-09 10:01');
    expect((await history.record(sampleRecord(second))).status).toBe('added');
  });

  test('the same minute, host and topic make a second, numbered record', async () => {
    const project = createProject();
    setClock('2026-03-09 10:00');
    await project.history.record(sampleRecord());
    expect(
      (await project.history.record(sampleRecord({ conclusion: '过期时间加抖动' }))).status,
    ).toBe('added');
    expect(project.read()).toMatch(/｜缓存击穿\n[^]*回源\n[^]*｜缓存击穿 \(2\)\n[^]*抖动\n/);
    expect(
      (await project.history.record(sampleRecord({ conclusion: '过期时间加抖动' }))).status,
    ).toBe('unchanged');
  });
});

describe('revising', () => {
  test('amending joins lists, appends new statements and grows the short form', async () => {
    const project = withSample();
    await project.history.record({
      amend: '金额精度',
      keywords: 'Money，BIGINT',
      conclusion: '金额一律用整数分。展示时再换算',
      output: '迁移脚本',
      verified: '对账一致',
    });
    expect(project.read()).toBe(
      sampleHistory.replace(/- 关键词：金额[^]*/, '') +
        '- 关键词：金额、Money、BIGINT\n- 核心问题：浮点数少算一分钱\n- 结论与决策：金额一律用整数分；展示时再换算\n- 实际产出：迁移脚本；验证：对账一致\n',
    );
  });

  test('new output goes before the verification', async () => {
    const project = withSample();
    await project.history.record({
      amend: '回调重复入账',
      output: '补了文档',
      verified: '灰度一天',
    });
    expect(project.read()).toBe(
      sampleHistory.replace(
        '中间件；验证：并发测试通过',
        '中间件；补了文档；验证：并发测试通过；灰度一天',
      ),
    );
  });

  test('a loose backtick that someone typed cannot bring new text to life', async () => {
    const project = withSample(sampleHistory.replace('跨库写入', '跨库`写入'));
    await project.history.record({ amend: '回调重复入账', conclusion: '<img src=x>' });
    expect(project.read()).toContain('跨库`写入\n- 结论与决策：`<img` src=x>\n');
  });

  test('correcting keeps the old text', async () => {
    const project = withSample();
    await project.history.record({
      correct: '回调重复入账',
      conclusion: '用数据库行锁',
      remaining: '',
    });
    expect(project.read()).toBe(
      sampleHistory
        .replace('用 Redis SETNX 去重，唯一索引挡不住跨库写入', '用数据库行锁')
        .replace(
          '- 遗留事项：',
          '- 更正前：结论与决策：用 Redis SETNX 去重，唯一索引挡不住跨库写入\n- 更正前：遗留事项：',
        ),
    );
  });

  test('correcting a topic rewrites the links to it', async () => {
    const project = withSample();
    await project.history.record({ amend: '回调重复入账', supersedes: '金额精度' });
    await project.history.record({ correct: '回调重复入账', topic: '回调幂等' });
    expect(project.read().match(/.*回调重复入账.*/g)).toEqual(['- 更正前：主题：回调重复入账']);
    expect(project.read().match(/｜Codex｜回调幂等/g)).toHaveLength(3);
  });

  test('superseding links the old record and casts doubt on its knowledge', async () => {
    const project = withSample();
    const { heading, toReview } = await project.history.record(
      sampleRecord({
        supersedes: '2026/3/7 9:30 | claude code | 金额精度',
        closes: '回调重复入账',
      }),
    );
    expect(project.read()).toContain(`整数分\n- 已被替代：${heading}\n`);
    expect(project.read()).toContain(`过期时间\n- 已完成：${heading}\n`);
    expect(toReview.map(({ text }) => text)).toEqual(['金额一律用整数分']);
    expect((await project.history.knowledge()).items.map(({ doubtful }) => doubtful)).toEqual([
      undefined,
      undefined,
      true,
    ]);
  });

  test('a record can supersede its namesake of the same minute', async () => {
    const { history } = createProject();
    setClock('2026-03-09 10:00');
    const first = await history.record(sampleRecord());
    const second = await history.record(
      sampleRecord({ conclusion: '改为永不过期', supersedes: first.id }),
    );
    expect(second).toMatchObject({ status: 'added', heading: `${first.heading} (2)` });
  });

  test('an ambiguous reference is refused with the candidates', async () => {
    const { history } = withSample(sampleHistory.replaceAll('金额精度', '回调重复入账'));
    await expect(history.record({ amend: '回调重复入账', output: '脚本' })).rejects.toThrow(
      /more than one[^]*14:05[^]*09:30/,
    );
  });
});
