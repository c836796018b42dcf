import { expect, test } from 'vitest';
import { today } from '../../src/history/clock.js';
import { findDates } from '../../src/recall/words/find-dates.js';
import { setClock } from '../support/project.js';
import { graphics, projectWith, record } from './histories.js';

// Today is Wednesday, 11 March 2026. A period without a year comes round every year.
test.each(
  Object.entries({
    '20260308-20260308': [
      ...[
        '2026-03-08',
        '2026/3/8',
        '2026.3.8',
        '20260308',
        '2026年3月8日',
        'March 8, 2026',
        '8th of March 2026',
      ],
      ...['三天前', '3 days ago', '上周日', 'last Sunday', '大前天', '今年3月8号'],
    ],
    '308-308': ['3月8日', '3月8号', '三月八日', 'Mar 8', '8 March', '3/8'],
    '20260310-20260310': ['昨天', '昨晚', 'yesterday', 'last night', '周二', 'on Tuesday'],
    '20260309-20260309': ['前天', 'the day before yesterday', '这周一'],
    '20260311-20260311': ['今天', 'today', 'this morning'],
    '20260302-20260308': ['上周', '上个星期', 'last week', 'a week ago'],
    '20260223-20260301': ['上上周', '两周前', 'two weeks ago'],
    '20260201-20260231': ['上个月', 'last month', '2026-02', 'February 2026', '2026年2月'],
    '20250301-20250331': ['去年3月', 'March last year', 'March of last year'],
    '20260308-20260311': ['最近三天', 'the past 3 days'],
    '301-310': [
      '3月初',
      'early March',
      '3月1日到3月10日',
      '3月1日到10日',
      'March 1-10',
      'between March 1 and March 10',
    ],
    '401-631': ['第二季度', 'Q2'],
  }),
)('%s', (period, texts) => {
  const read = (text: string) =>
    findDates(text, 20260311).periods.map(({ from, to }) => `${from}-${to}`);
  expect(Object.fromEntries(texts.map((text) => [text, read(text).join()]))).toEqual(
    Object.fromEntries(texts.map((text) => [text, period])),
  );
});

test.each([
  'v1.34.2',
  'it may fail',
  '线上周期任务',
  '目前日志太多',
  '13月',
  '10.0.3.8',
  'the last day of a trial',
  '3个月',
  '版本月底',
])('%s is no date', (text) => {
  expect(findDates(text, 20260311).periods).toEqual([]);
});

test('yesterday is that of Shanghai, whatever the day is elsewhere', async () => {
  const { topics } = projectWith(graphics);
  setClock('2026-03-11 00:30');
  expect(today()).toBe('2026-03-11');
  expect(await topics('昨天做了什么')).toEqual(['模型压缩后法线翻转']);
  expect(await topics('what did we do last week?')).toEqual(['构建机磁盘写满']);
});

test('a date picks among records on one subject, and is forgiven if it is wrong', async () => {
  const { topics } = projectWith([
    ...['05', '04', '03'].map((month) => record(`2026-${month}-08｜发布回滚 ${month}`)),
    record('2026-01-20｜字体许可', '关键词：Noto'),
  ]);
  expect((await topics('4月8日的回滚'))[0]).toBe('发布回滚 04');
  expect((await topics('the rollback in March'))[0]).toBe('发布回滚 03');
  expect((await topics('4月7日的回滚'))[0]).toBe('发布回滚 04');
  for (const query of ['4月的字体许可', '4月的 Noto'])
    expect((await topics(query))[0]).toBe('字体许可');
});

test('since and until take a date in any form, and refuse anything else', async () => {
  const { topics, rrr } = projectWith(graphics);
  setClock('2026-03-11 12:00');
  expect(await topics('压缩', { since: '2026-03' })).toEqual(['模型压缩后法线翻转']);
  expect(await topics('压缩', { until: '上个月' })).toEqual(['升级压缩工具']);
  expect(await topics('', { since: '3月8日', until: '2026-03-08' })).toEqual(['构建机磁盘写满']);
  for (const flags of [
    ['--since', 'soon'],
    ['--until', '2026-02-30'],
    ['--since', '2026', '--until', '2025'],
  ])
    expect(rrr(['search', 'x', ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/since|until/),
    });
});

test('a day without records finds those that name it, and no others', async () => {
  const { topics } = projectWith([
    ...graphics,
    record('2026-01-05｜证书', '结论与决策：2026-09-01 到期，9月15日前续上'),
  ]);
  for (const query of ['2026-09-01', '9月15日']) expect(await topics(query)).toEqual(['证书']);
  expect(await topics('2026-09-02')).toEqual([]);
});
