import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { archiveRecord } from '../../src/archive/archive-record.js';
import { Draft } from '../../src/history/draft.js';
import { parseHeading } from '../../src/history/heading.js';
import { readKnowledge } from '../../src/history/knowledge.js';
import { outline } from '../../src/history/outline.js';
import { readRecord, recordAt } from '../../src/history/record.js';
import { awkwardText, seeded } from '../support/arbitraries.js';
import { sampleHistory } from '../support/sample.js';

const habits: Record<string, (text: string) => string> = {
  'ASCII separators': (text) => text.replaceAll('｜', '|').replaceAll('：', ':'),
  'spaces around separators': (text) => text.replace(/[｜：|]/g, ' $& '),
  'ASCII brackets': (text) => text.replace(/（(来源.*)）/g, ' ($1)'),
  'star bullets': (text) => text.replace(/^- /gm, '* '),
  'wide bullets': (text) => text.replace(/^- /gm, '-   '),
  'bold labels': (text) => text.replace(/^- ([\u4e00-\u9fff]+)：/gm, '- **$1**：'),
  'bold labels with the colon inside': (text) =>
    text.replace(/^- ([\u4e00-\u9fff]+)：/gm, '- **$1：** '),
  'a lower-case host': (text) => text.replaceAll('Claude Code', 'claude code'),
  'slashed dates': (text) => text.replace(/2026-03-0(\d)/g, '2026/3/$1'),
  'dotted dates': (text) => text.replace(/2026-03-0(\d)/g, '2026.3.$1'),
  'Chinese dates': (text) => text.replace(/2026-03-0(\d)/g, '2026年3月$1日'),
  seconds: (text) => text.replace(/0?(\d?\d:\d\d)(?=｜)/g, '$1:27'),
  'trailing spaces': (text) => text.replace(/(?<=.)$/gm, '  '),
  'rules between records': (text) => text.replace(/^### 2026/gm, '---\n\n$&'),
  'a month heading between records': (text) =>
    text.replace(/^### 2026.{1,4}0?7/m, '## 三月上旬\n\n$&'),
  'an extra section': (text) => `${text}\n## 附录\n\n### 不是记录\n\n文字\n`,
  'no blank lines': (text) => text.replace(/\n\n+/g, '\n'),
  'front matter': (text) => `---\ntitle: 历史\n# a comment\n---\n${text}`,
  'no last newline': (text) => text.trimEnd(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a BOM': (text) => `\ufeff${text}`,
};

function meaning(text: string) {
  const history = outline(Buffer.from(text));
  return [
    ...history.records.map((block) => recordAt(history, block)),
    ...readKnowledge(history),
  ].map((part) => ({
    ...part,
    line: 0,
  }));
}

test.each(Object.keys(habits))('a file with %s reads like the clean one', (name) => {
  expect(habits[name](sampleHistory)).not.toBe(sampleHistory);
  expect(meaning(habits[name](sampleHistory))).toEqual(meaning(sampleHistory));
});

test('the clean file reads as written', () => {
  expect(meaning(sampleHistory)).toMatchObject([
    {
      topic: '回调重复入账',
      output: '加了去重中间件',
      verified: '并发测试通过',
      locations: ['src/notify.ts'],
    },
    {
      date: '2026-03-07',
      time: '09:30',
      host: 'Claude Code',
      problem: '浮点数少算一分钱',
      conclusion: '金额一律用整数分',
    },
    { section: 'overview', sources: [] },
    {
      section: 'decisions',
      text: '订单回调用 Redis SETNX 去重',
      sources: ['2026-03-08 14:05｜Codex｜回调重复入账'],
    },
    { section: 'constraints' },
  ]);
});

test('archiving into any such file only inserts, in its own line ending', () => {
  fc.assert(
    fc.property(fc.subarray(Object.keys(habits)), awkwardText, (names, text) => {
      const before = names.reduce((edited, name) => habits[name](edited), sampleHistory);
      const draft = new Draft(outline(Buffer.from(before)));
      const { heading, line } = archiveRecord(draft, {
        topic: text,
        content: { keywords: ['k'], problem: text, conclusion: text, verified: 'v' },
        host: () => 'Codex',
        supersedes: ['金额精度'],
        closes: ['回调重复入账'],
        moves: [{ move: 'add', section: 'lessons', text }],
      });
      const after = Buffer.concat(draft.chunks()).toString();

      const lines = after.split(/\r?\n/);
      expect(lines[line - 1]).toBe(`### ${heading}`);
      expect(after).not.toMatch(names.includes('CRLF') ? /[^\r]\n/ : /\r/);
      const added = lines.filter((candidate) => candidate.includes(heading));
      expect(added).toHaveLength(4);
      const kept = lines.filter(
        (candidate, index) => !added.includes(candidate) && (index < line || index > line + 2),
      );
      expect(kept.filter(Boolean)).toEqual(before.split(/\r?\n/).filter(Boolean));
      expect(isSubsequence(before, after)).toBe(true);
    }),
    seeded,
  );
});

function isSubsequence(part: string, whole: string) {
  let at = 0;
  return part.split('').every((unit) => (at = whole.indexOf(unit, at) + 1) > 0);
}

describe('old headings get no invented parts', () => {
  test.each([
    ['2026-03-08｜只有日期', { date: '2026-03-08', topic: '只有日期' }],
    ['Codex｜没有日期', { host: 'Codex', topic: '没有日期' }],
    ['2026-03-08 | main | 分支不是宿主', { date: '2026-03-08', topic: 'main | 分支不是宿主' }],
    ['2026-01-14 (晚上 3)', { date: '2026-01-14', topic: '(晚上 3)' }],
    ['2026-02-30｜没有这天', { topic: '2026-02-30｜没有这天' }],
    ['3/4/2025 ambiguous', { topic: '3/4/2025 ambiguous' }],
  ])('%s', (text, expected) => expect(parseHeading(text)).toEqual(expected));
});

test('nested lists, wrapped lines, prose and unknown labels are all read', () => {
  const text =
    '### 主题\n\n- 涉及位置：\n  - a.ts\n  - b.ts\n- 结论与决策：先这样\n  再那样\n- 负责人：后端组\n\n一段说明\n\n```\n- 遗留事项：假的\n```\n';
  expect(readRecord(text, 1)).toMatchObject({
    locations: ['a.ts', 'b.ts'],
    conclusion: '先这样再那样',
    remaining: '',
    notes: ['负责人：后端组', '一段说明', expect.stringContaining('假的')],
  });
});
