import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { outline } from '../../src/history/outline.js';
import { parseMarkdown } from '../../src/history/parse-markdown.js';
import { recordAt } from '../../src/history/record.js';
import { scan } from '../../src/history/scan.js';
import { seeded } from '../support/arbitraries.js';

const blocks = fc.constantFrom(
  '# 标题',
  '## 小节',
  '### 2026-03-08 14:05｜Codex｜主题',
  ' ### 缩进一格',
  '### 结尾 ###',
  '###',
  '#### 四级',
  '#hashtag',
  '一段文字 # 不是标题',
  '- 关键词：回调\n- 结论：好',
  '- 列表\n  ### 列表里的标题',
  '1. 步骤\n   ```\n   ### 注释\n   ```',
  '> ### 引用里的标题',
  '段落\n\n    ### 缩进代码',
  '```\n### 围栏里\n```',
  '```md\n### 2026-01-01 10:00｜Codex｜示例\n```',
  '```\n### 2026-01-01 10:00｜Codex｜示例\n- 关键词：假\n```',
  '```\n- 关键词：假\n\n### 2026-01-01 10:00｜Codex｜示例\n```',
  '````\n```\n## 里面\n```\n````',
  '~~~sh\n# 注释\n```\n~~~',
  '```code``` 在行内',
  '<!--\n### 注释掉的\n-->',
  '<!-- 一行 -->',
  '***',
);

test('the light scan finds the headings that remark finds', () => {
  fc.assert(
    fc.property(
      fc.array(blocks, { maxLength: 12 }),
      fc.constantFrom('\n', '\r\n'),
      fc.boolean(),
      (parts, eol, ended) => {
        const text = (parts.join('\n\n') + (ended ? '\n' : '')).replaceAll('\n', eol);
        const expected = parseMarkdown(text).children.flatMap((node) =>
          node.type === 'heading' && node.depth <= 3
            ? { depth: node.depth, line: node.position!.start.line }
            : [],
        );
        expect(scan(Buffer.from(text).toString('latin1')).headings).toMatchObject(expected);
      },
    ),
    { ...seeded, numRuns: seeded.numRuns * 3 },
  );
});

test.each([
  ['no later fence', '- 关键词：b'],
  ['a later fence with a language', '```js\ncode\n```'],
  ['a later bare fence', '```\ncode\n```'],
  ['two later bare fences', '```\none\n```\n\n```\ntwo\n```'],
])('a fence that nobody closed hides no record, with %s', (_name, body) => {
  const history = outline(
    Buffer.from(
      `## 精炼会话记录（最新在上）\n\n### 2026-03-03｜甲\n\n\`\`\`\nopen\n\n### 2026-03-02｜乙\n\n${body}\n\n### 2026-03-01｜丙\n`,
    ),
  );
  expect(history.records.map((block) => recordAt(history, block).topic)).toEqual([
    '甲',
    '乙',
    '丙',
  ]);
});

test('conflict markers count only outside a fence', () => {
  expect(scan('a\n```\n<<<<<<< HEAD\n```\n').conflictLine).toBeUndefined();
  expect(scan('a\n<<<<<<< HEAD\nb\n').conflictLine).toBe(2);
});
