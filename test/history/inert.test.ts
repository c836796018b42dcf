import * as fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { amend, correct } from '../../src/archive/revise.js';
import { addItem, writeItem } from '../../src/history/edit-knowledge.js';
import { textFields } from '../../src/history/fields.js';
import { emptyKnowledge } from '../../src/history/format.js';
import { formatHeading } from '../../src/history/heading.js';
import { inert } from '../../src/history/inert.js';
import { placeItems } from '../../src/history/knowledge.js';
import { descendants } from '../../src/history/parse-markdown.js';
import { emptyContent, readRecord } from '../../src/history/record.js';
import { writeRecord } from '../../src/history/write-record.js';
import { unwrapCodeSpans } from '../../src/text/code-spans.js';
import { oneLine } from '../../src/text/one-line.js';
import { awkwardText, seeded } from '../support/arbitraries.js';

const github = unified().use(remarkParse).use(remarkGfm);
const plain = (text: string) => oneLine(unwrapCodeSpans(oneLine(text)));
const stamp = { date: '2026-03-08', time: '14:05', host: 'Codex' as const };

/** Checks that GitHub would see nothing but text, in these many headings and list items. */
function expectOnlyText(markdown: string, headings: number) {
  const nodes = [...descendants(github.parse(markdown))];
  const structure = ['root', 'heading', 'list', 'listItem', 'paragraph', 'text', 'inlineCode'];
  // GitHub makes a link of a bare address, which still shows the same text.
  const live = nodes.filter(
    (node) =>
      !structure.includes(node.type) && !(node.type === 'link' && node.url.startsWith('mailto:')),
  );
  expect(live).toEqual([]);
  expect(nodes.filter((node) => node.type === 'heading')).toHaveLength(headings);
  expect(nodes.filter((node) => node.type === 'listItem')).toHaveLength(
    markdown.match(/^- /gm)!.length,
  );
}

const optional = fc.oneof(fc.constant(''), awkwardText);
const content = fc.record({
  keywords: fc.array(awkwardText, { minLength: 1, maxLength: 2 }),
  problem: awkwardText,
  conclusion: awkwardText,
  output: optional,
  verified: optional,
  locations: fc.array(awkwardText, { maxLength: 1 }),
  remaining: optional,
});

test('any text reads back from a record, and stays text', () => {
  fc.assert(
    fc.property(awkwardText, content, (topic, given) => {
      const markdown = writeRecord({ ...stamp, topic: inert(topic, 'topic') }, given, '\n');
      const record = readRecord(markdown, 1);
      expect(record).toMatchObject({ ...stamp, notes: [] });
      expect(plain(record.topic)).toBe(plain(topic));
      for (const field of textFields) expect(plain(record[field])).toBe(plain(given[field]));
      expect(record.keywords.map(oneLine)).toEqual(given.keywords.map(plain));
      expect(record.locations.map(oneLine)).toEqual(given.locations.map(plain));
      expectOnlyText(markdown, 1);
    }),
    seeded,
  );
});

test('remark shows the same characters that were given', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const shown = [...descendants(github.parse(`x：${inert(text)}`))].map((node) =>
        'value' in node ? node.value : '',
      );
      expect(oneLine(shown.join('').slice(2))).toBe(plain(text));
    }),
    seeded,
  );
});

test('any text reads back from a knowledge item, with its sources', () => {
  fc.assert(
    fc.property(awkwardText, fc.array(awkwardText, { maxLength: 2 }), (text, topics) => {
      const sources = topics.map((topic) =>
        formatHeading({ ...stamp, topic: inert(topic, 'topic') }),
      );
      const markdown = addItem(`${emptyKnowledge()}\n`, 'lessons', writeItem(text, sources));
      const items = placeItems(markdown, 1).map(({ item }) => ({
        ...item,
        text: plain(item.text),
      }));
      expect(items).toMatchObject([{ section: 'lessons', text: plain(text), sources }]);
      expectOnlyText(markdown, 5);
    }),
    seeded,
  );
});

test('amending keeps the old text and correcting gives the new, and both stay text', () => {
  fc.assert(
    fc.property(content, content, (first, second) => {
      const markdown = writeRecord({ ...stamp, topic: '主题' }, first, '\n');
      const amended = amend(markdown, second);
      const corrected = correct(markdown, second);
      for (const field of textFields) {
        expect(plain(readRecord(amended, 1)[field])).toContain(plain(first[field]));
        expect(plain(readRecord(corrected, 1)[field]).replace(/\s/g, '').normalize('NFKC')).toBe(
          plain(second[field]).replace(/\s/g, '').normalize('NFKC'),
        );
      }
      expectOnlyText(amended, 1);
      expectOnlyText(corrected, 1);
    }),
    seeded,
  );
});

test.each([
  '__init__.py',
  'List<T>',
  'pages/[id].tsx',
  'C:\\a\\.claude',
  'a*b*c',
  'docs/设计_[v2].md',
  'x｜y',
])('%s stays whole, for a fixed-string search', (word) => {
  const given = {
    ...emptyContent(),
    keywords: [word],
    problem: `看 ${word} 的问题`,
    conclusion: `改了${word}文件，好了`,
  };
  expect(
    writeRecord({ ...stamp, topic: inert(word, 'topic') }, given, '\n').split(word),
  ).toHaveLength(5);
});

test.each([
  'snake_case 和 a * b',
  '放在 ~/bin 下',
  '延迟 < 5ms，p95 <= 120',
  '用 `git rebase` 整理',
  'C# & F#',
])('harmless text is left alone: %s', (text) => expect(inert(text)).toBe(text));
