import { describe, expect, test } from 'vitest';
import { emptyHistory } from '../../src/history/format.js';
import { createProject } from '../support/project.js';
import { sampleHistory as base } from '../support/sample.js';
import { edit, headingsOf, merge, record, recordsOf, withRecords } from './histories.js';

type Edit = [string, string];
const callback = '2026-03-08 14:05｜Codex｜回调重复入账';
const decision = `- 订单回调用 Redis SETNX 去重（来源：${callback}）`;
const money = base.slice(base.indexOf('\n### 2026-03-07'));
const remaining = '- 遗留事项：给去重键加过期时间\n';

/** Merges both ways round, which must agree. */
function clean(ours: string, theirs: string, ancestor = base) {
  const merged = merge(ancestor, ours, theirs);
  expect(merged.conflicts).toEqual([]);
  expect(merge(ancestor, theirs, ours).text).toBe(merged.text);
  return merged.text;
}

describe('additions', () => {
  test('interleave by time, ties by heading', () => {
    const [a, b, c, d, e] = [
      '04-04 09:00｜Codex｜a',
      '04-03 09:00｜Codex｜b',
      '04-02 09:00｜Codex｜c',
      '04-02 09:00｜Codex｜d',
      '04-01 09:00｜Codex｜e',
    ].map((heading) => record(`2026-${heading}`));
    expect(clean(withRecords(base, a, d, e), withRecords(base, b, c))).toBe(
      withRecords(base, a, b, c, d, e),
    );
  });

  test('under one heading both survive, and each side keeps its links', () => {
    const heading = '2026-04-01 09:00｜Codex｜超时';
    const side = (word: string) =>
      edit(withRecords(base, record(heading, word)), [
        decision,
        `${decision}\n- ${word}（来源：${heading}）`,
      ]);
    const merged = clean(side('加重试'), side('调大连接池'));
    const added = recordsOf(merged).slice(0, 2);
    expect(added.map((entry) => entry.heading)).toEqual([heading, `${heading} (2)`]);
    for (const entry of added)
      expect(merged).toContain(`- ${entry.conclusion}（来源：${entry.heading}）`);
  });

  test('a record picked onto both sides, then amended on each, stays one', () => {
    const side = (conclusion: string) =>
      withRecords(base, record('2026-04-01 09:00｜Codex｜超时', conclusion));
    expect(clean(side('加重试；最多三次'), side('加重试'))).toBe(side('加重试；最多三次'));
    expect(recordsOf(clean(side('加重试；最多三次'), side('加重试；要退避')))[0].conclusion).toBe(
      '加重试；最多三次；要退避',
    );
  });

  test('two histories that began apart become one', () => {
    const [a, b] = [record('2026-04-02 09:00｜Codex｜a'), record('2026-04-01 09:00｜Codex｜b')];
    const merged = clean(
      withRecords(emptyHistory('shop'), b),
      withRecords(emptyHistory('shop-2'), a),
      '',
    );
    expect(merged).toBe(withRecords(emptyHistory('shop'), a, b));
  });

  test('first items of an empty section make one list', () => {
    const side = (...items: string[]) => edit(base, ['避坑\n', `避坑\n\n${items.join('\n')}\n`]);
    expect(clean(side('- a'), side('- b'))).toBe(side('- a', '- b'));
  });

  test('an undated record stays above a new last section', () => {
    const other = '\n## 其他内容\n\n### 部署\n\n周五不发版\n';
    expect(clean(`${base}\n${record('旧事')}`, base + other)).toBe(
      `${base}\n${record('旧事')}${other}`,
    );
  });
});

describe('changes to one record', () => {
  test.each<[string, Edit, Edit]>([
    [
      'different fields',
      ['入账两次', '入账两次；只在高峰'],
      ['src/notify.ts', 'src/notify.ts、src/lock.ts'],
    ],
    [
      'one line',
      ['去重中间件', '去重中间件；补了文档'],
      ['并发测试通过', '并发测试通过；压测通过'],
    ],
    [
      'a correction and an amendment',
      ['- 关键词：回调', '- 关键词：通知'],
      ['NotifyController', 'NotifyController、Redis'],
    ],
    [
      'an unknown label and a link',
      ['过期时间\n', '过期时间\n- 负责人：后端组\n'],
      ['加了去重', '加了幂等'],
    ],
    [
      'a short form',
      ['少算一分钱', '少算一分钱；对账不平'],
      ['→ 金额一律用整数分', '→ 金额一律用整数分；展示时再除'],
    ],
    [
      'a new topic',
      ['### 2026-03-07 09:30｜Claude Code｜金额精度', '### 2026-03-07 09:30｜Claude Code｜整数分'],
      ['Money', 'Money、BigInt'],
    ],
  ])('combine: %s', (_name, ours, theirs) => {
    const both = edit(base, ours, theirs).replace(/来源：2026-03-07.*）/, (source) =>
      ours[1].endsWith('整数分') ? source.replace('金额精度', '整数分') : source,
    );
    expect(clean(edit(base, ours), edit(base, theirs))).toBe(both);
  });

  test('both append to one field, and each addition stays whole', () => {
    const side = (more: string) => edit(base, ['跨库写入', `跨库写入；${more}`]);
    expect(clean(side('a；键里带商户号'), side('b；键里带商户号'))).toBe(
      side('a；键里带商户号；b；键里带商户号'),
    );
  });

  test('a short form that one side grew takes in what the other added', () => {
    const grown = edit(base, [
      '核心问题与结论：浮点数少算一分钱 → 金额一律用整数分\n',
      '核心问题：浮点数少算一分钱\n- 结论与决策：金额一律用整数分\n- 涉及位置：src/money.ts\n',
    ]);
    const merged = clean(
      grown,
      edit(base, ['→ 金额一律用整数分', '→ 金额一律用整数分；不用 float；验证：对账通过']),
    );
    expect(recordsOf(merged)[1]).toMatchObject({
      conclusion: '金额一律用整数分；不用 float',
      verified: '对账通过',
      locations: ['src/money.ts'],
    });
  });

  test('both add to a label of their own, a nested list and the links', () => {
    const ancestor = edit(base, [remaining, `${remaining}- 风险：丢单\n- 步骤：\n  - 加锁\n`]);
    const side = (word: string) =>
      edit(
        ancestor,
        [remaining, `${remaining}- 已完成：2026-04-01 09:00｜Codex｜${word}\n`],
        ['丢单', `丢单；${word}`],
        ['加锁\n', `加锁\n  - ${word}\n`],
      );
    expect(clean(side('a'), side('b'), ancestor)).toContain(
      '｜a\n- 已完成：2026-04-01 09:00｜Codex｜b\n- 风险：丢单；a；b\n- 步骤：\n  - 加锁\n  - a\n  - b\n',
    );
  });

  test('links follow a record that the other side renamed or merged away', () => {
    const renamed = base
      .replaceAll('回调重复入账', '回调幂等')
      .replace(remaining, `${remaining}- 更正前：主题：回调重复入账\n`);
    const absorbed = edit(
      base,
      [money, ''],
      [remaining, `${remaining}- 更正前：标题：2026-03-07 09:30｜Claude Code｜金额精度\n`],
    );
    const citing = (heading: string) =>
      edit(base, ['TypeScript', `TypeScript\n- 新认知（来源：${heading}）`]);
    expect(clean(renamed, citing(callback))).toContain(
      '- 新认知（来源：2026-03-08 14:05｜Codex｜回调幂等）',
    );
    expect(clean(absorbed, citing('2026-03-07 09:30｜Claude Code｜金额精度'))).toContain(
      `- 新认知（来源：${callback}）`,
    );
  });
});

describe('deletions', () => {
  const added = record('2026-04-01 09:00｜Codex｜超时');

  const withoutDanglingSource = (text: string) =>
    text.includes(money) ? text : text.replace(/（来源：2026-03-07.*）/, '');

  test.each<[string, string]>([
    ['a record', money],
    ['a knowledge item', `${decision}\n\n`],
    ['a line', remaining],
    ['a keyword', '幂等、'],
  ])('%s is not revived', (_name, gone) => {
    const theirs = edit(withRecords(base, added), ['NotifyController', 'NotifyController、Redis']);
    expect(clean(edit(base, [gone, '']), theirs)).toBe(
      withoutDanglingSource(edit(theirs, [gone, ''])),
    );
  });

  test('both retire an item and add others in its place', () => {
    const side = (word: string) =>
      edit(
        withRecords(
          base,
          `${record(`2026-04-01 09:00｜Codex｜${word}`)}- 认知变更：废止「订单回调用 Redis SETNX 去重」\n`,
        ),
        [decision, `- ${word}`],
      );
    expect(clean(side('a'), side('b'))).toContain('决策\n\n- a\n- b\n\n');
  });
});

describe('knowledge', () => {
  const cite = (word: string) => `（来源：2026-04-01 09:00｜Codex｜${word}）`;

  test('sources add up, also on an item that one side corrected', () => {
    const reinforced = (word: string) => edit(base, [decision, decision + cite(word)]);
    expect(clean(reinforced('a'), reinforced('b'))).toMatch(
      /入账）（来源：[^）]+[ab]）（来源：[^）]+[ab]）\n/,
    );
    const corrected = edit(reinforced('a'), ['SETNX 去重（', 'SET NX EX 去重（']);
    expect(clean(corrected, reinforced('b'))).toContain(
      `- 订单回调用 Redis SET NX EX 去重（来源：${callback}）${cite('a')}${cite('b')}\n`,
    );
  });

  test('the same new item is there once', () => {
    const side = (word: string) => edit(base, ['TypeScript', `TypeScript\n- 用 pnpm${cite(word)}`]);
    expect(clean(side('a'), side('b')).match(/用 pnpm.*/g)).toEqual([
      `用 pnpm${cite('a')}${cite('b')}`,
    ]);
  });
});

describe('real conflicts', () => {
  const added = record('2026-04-01 09:00｜Codex｜超时');
  const between = (text: string) =>
    /^<{7} ours\n([^]*)^={7}\n([^]*)^>{7} theirs\n/m.exec(text)!.slice(1);

  test.each<[string, Edit, Edit, RegExp]>([
    [
      'two corrections',
      ['用 Redis SETNX 去重，', '用 乐观锁 去重，'],
      ['用 Redis SETNX 去重，', '用 消息表 去重，'],
      /^### 2026-03-08[^#]*$/,
    ],
    [
      'two numbers',
      ['入账两次', '入账两次 30'],
      ['入账两次', '入账两次 35'],
      /^### 2026-03-08[^#]*$/,
    ],
    [
      'an amended record that was deleted',
      ['Money', 'Money、BigInt'],
      [money, ''],
      /^### 2026-03-07[^#]*$/,
    ],
    [
      'two successors of an item',
      [decision, '- 改用乐观锁'],
      [decision, '- 改用消息表'],
      /^- 改用乐观锁\n$/,
    ],
    [
      'a reinforced item that was reversed',
      [decision, `${decision}（来源：a）`],
      [decision, '- 改用消息表（来源：b）'],
      /^- 订单.*a）\n$/,
    ],
    [
      'two new topics',
      [`### ${callback}`, `### ${callback}甲`],
      [`### ${callback}`, `### ${callback}乙`],
      /^### 2026-03-08[^#]*$/,
    ],
  ])('%s: only that item is marked', (_name, ourEdit, theirEdit, ourSide) => {
    const [ours, theirs] = [edit(base, ourEdit), withRecords(edit(base, theirEdit), added)];
    const { text, conflicts } = merge(base, ours, theirs);
    expect(conflicts).toHaveLength(1);
    expect(between(text)[0]).toMatch(ourSide);
    expect(between(text)[0]).toContain(ourEdit[1]);
    expect(between(text)[1]).toContain(theirEdit[1]);
    expect(text).toContain(added);
    expect(between(merge(base, theirs, ours).text)).toEqual(between(text).reverse());

    const kept = merge(base, ours, theirs, 'keep-both').text;
    for (const words of [ourEdit[1], theirEdit[1]]) expect(kept).toContain(words);
    expect(new Set(headingsOf(kept)).size).toBe(headingsOf(kept).length);
  });
});

describe('files as people save them', () => {
  const [a, b] = [record('2026-04-02 09:00｜Codex｜a'), record('2026-04-01 09:00｜Codex｜b')];
  const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

  test('a side that was saved with CRLF and a BOM changes nothing else', () => {
    const merged = clean(
      windows(withRecords(base, a)),
      edit(withRecords(base, b), ['Money', 'Money、BigInt']),
    );
    expect(merged).toBe(windows(edit(withRecords(base, a, b), ['Money', 'Money、BigInt'])));
  });

  test('odd spacing, comments, fences, disorder and repeated headings stay as they are', () => {
    const odd = `---\ntags: [log]\n---\n${base}\n\n<!-- 旧 -->\n### 2026/5/1 | codex | 乱序  \n* **关键词**: x\n\`\`\`\n### 假标题\n\`\`\`\n### 重复\n甲\n### 重复\n乙`;
    const merged = clean(
      edit(withRecords(odd, a), ['甲', '甲。又']),
      edit(withRecords(odd, b), ['乙', '乙。再']),
      odd,
    );
    expect(merged).toBe(edit(withRecords(odd, a, b), ['甲', '甲。又'], ['乙', '乙。再']));
  });

  test("one side's reordering stands", () => {
    const disordered = `${base}\n${b}`;
    expect(clean(withRecords(base, b), withRecords(disordered, a), disordered)).toBe(
      withRecords(base, a, b),
    );
  });
});

describe('the command', () => {
  const run = (ours: string | Buffer, theirs: string, ...flags: string[]) => {
    const project = createProject({ git: false, files: { base, ours, theirs } });
    return {
      ...project.rrr(['merge', 'base', 'ours', 'theirs', ...flags]),
      ours: project.read('ours'),
    };
  };
  const [ours, theirs] = ['乐观锁', '消息表'].map((word) => edit(base, [decision, `- ${word}`]));

  test('exits 1 and names the conflict; a dry run writes nothing', () => {
    expect(run(ours, theirs)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('乐观锁'),
      ours: expect.stringContaining('======='),
    });
    expect(run(ours, theirs, '--dry-run')).toMatchObject({ status: 1, ours });
  });

  test.each([
    ['a newer format', `<!-- rrr-format: 2 -->\n${base}`, /format 2/],
    ['an old structure', '## 2025-01-01\n做了点事\n', /no records section/],
    ['committed markers', merge(base, ours, theirs).text, /rrr resolve/],
  ])('refuses %s', (_name, other, message) => {
    expect(run(ours, other)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
      ours,
    });
  });
});
