import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { amend } from '../../src/archive/revise.js';
import { Draft } from '../../src/history/draft.js';
import { addItem, removeItem, writeItem } from '../../src/history/edit-knowledge.js';
import { emptyHistory, sections } from '../../src/history/format.js';
import { stampOf } from '../../src/history/heading.js';
import { placeItems, readKnowledge } from '../../src/history/knowledge.js';
import { emptyContent } from '../../src/history/record.js';
import { writeRecord } from '../../src/history/write-record.js';
import { importLog } from '../../src/migration/import-log.js';
import { awkwardText, seeded } from '../support/arbitraries.js';
import { merge, read, recordsOf } from './histories.js';
import { lostLines } from './lost-lines.js';

const fields = [
  'problem',
  'conclusion',
  'output',
  'verified',
  'remaining',
  'keywords',
  'locations',
];
const step = fc.record({
  does: fc.constantFrom('add', 'add', 'amend', 'amend', 'know', 'delete', 'retire', 'reword'),
  pick: fc.nat(20),
  field: fc.constantFrom(...fields),
  text: awkwardText,
});
type Step = typeof step extends fc.Arbitrary<infer T> ? T : never;

/** Edits a history as the program and people do. Each edit leaves a mark that occurs nowhere else. */
function work(history: string, steps: Step[], author: string) {
  return steps.reduce((text, { does, pick, field, text: words }, index) => {
    const mark = `${author}${index}x`;
    const draft = new Draft(read(text));
    const { records, knowledge } = draft.history;
    const target = records[pick % records.length];
    const items = placeItems(draft.text(knowledge[0]), 1);
    if (does === 'add') {
      // Few minutes and topics, so that the sides collide.
      const heading = {
        date: `2026-04-0${1 + (pick % 3)}`,
        time: '09:00',
        topic: `t${pick % 2}n${records.length}`,
      };
      const content = {
        ...emptyContent(),
        keywords: ['k'],
        problem: 'p',
        conclusion: `${mark} ${words}`,
      };
      if (!text.includes(`${heading.date} 09:00｜${heading.topic}\n`))
        draft.insertRecord(heading, writeRecord(heading, content, '\n'));
    } else if (does === 'know') {
      const source = target ? [draft.record(target).heading] : [];
      draft.edit(knowledge[0], (old) =>
        addItem(old, sections[pick % 4], writeItem(`${mark} ${words}`, source)),
      );
    } else if (does === 'retire' && items.length > 0) {
      draft.edit(knowledge[0], (old) => removeItem(old, items[pick % items.length].entry));
    } else if (target && does === 'amend') {
      draft.edit(target, (old) =>
        amend(old, { [field]: /s$/.test(field) ? [mark] : `${mark} ${words}` }),
      );
    } else if (target && does === 'reword')
      draft.edit(target, (old) => old.replace(/(?:base|ours|theirs)\d+x/, mark));
    else if (target && does === 'delete') draft.edit(target, () => '');
    return Buffer.concat(draft.chunks()).toString();
  }, history);
}

const marksIn = (text: string) => text.match(/(?:base|ours|theirs)\d+x/g) ?? [];
const steps = fc.array(step, { maxLength: 6 });

test('a merge loses nothing, revives nothing and keeps the format', { timeout: 600_000 }, () => {
  fc.assert(
    fc.property(steps, steps, steps, (first, ourSteps, theirSteps) => {
      const base = work(emptyHistory('shop'), first, 'base');
      const [ours, theirs] = [work(base, ourSteps, 'ours'), work(base, theirSteps, 'theirs')];
      const [old, ourMarks, theirMarks] = [base, ours, theirs].map(marksIn);
      const owed = new Set(
        [...ourMarks, ...theirMarks].filter(
          (mark) => !old.includes(mark) || (ourMarks.includes(mark) && theirMarks.includes(mark)),
        ),
      );

      const marked = merge(base, ours, theirs);
      const { text, conflicts } = merge(base, ours, theirs, 'keep-both');
      for (const result of [marked.text, text])
        expect(marksIn(result)).toEqual(expect.arrayContaining([...owed]));
      expect(Boolean(read(marked.text).conflictLine)).toBe(conflicts.length > 0);
      if (conflicts.length === 0) expect(marksIn(text).sort()).toEqual([...owed].sort());
      if ([...ourSteps, ...theirSteps].every(({ does }) => ['add', 'amend', 'know'].includes(does)))
        expect(conflicts).toEqual([]);
      expect(merge(base, theirs, ours, 'keep-both').text).toBe(text);

      const records = recordsOf(text);
      expect(new Set(records.map(({ id }) => id)).size).toBe(records.length);
      expect(records.map(stampOf)).toEqual(records.map(stampOf).sort().reverse());
      expect(records.flatMap(({ notes }) => notes)).toEqual([]);
      const knowledgeMarks = marksIn(text.split('## 精炼')[0]);
      expect(readKnowledge(read(text))).toHaveLength(knowledgeMarks.length);
    }),
    seeded,
  );
});

const day = fc.constantFrom(
  '2025-01-02',
  '2025/1/3',
  '2025.01.04',
  '2025年1月5日',
  '1/26/2025',
  '2025-01-07 09:30:05',
);
const start = fc.constantFrom(
  '# ',
  '## ',
  '### ',
  '#### ',
  '- ',
  '  * ',
  '    - ',
  '',
  '1. ',
  '> ',
);
const logLine = fc.oneof(
  fc
    .tuple(start, day, fc.constantFrom('', ' 登录', '：x', ' (晚上 3)', ' | main | y'))
    .map((parts) => parts.join('')),
  fc.tuple(start, day).map(([marker, date]) => `${marker}[${date}] - 事`),
  fc.tuple(start, day).map(([marker, date]) => `${marker}阶段（${date}）`),
  fc
    .tuple(start, fc.constantFrom('待办', '阶段2', '3.30', 'YYYY-MM-DD', '正文', '项目速览'))
    .map((parts) => parts.join('')),
  fc.constantFrom(
    '',
    '',
    '---',
    '```',
    '```js',
    '  ```',
    '~~~',
    '<!--',
    '-->',
    '>>>>>>> dev',
    '| a | b |',
  ),
  awkwardText.map((text) => text.replace(/[\r\u2028]/g, '')),
);

test(
  'a migration loses no line, invents no time or host, and settles at once',
  { timeout: 600_000 },
  async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(logLine, { maxLength: 25, size: 'max' }), async (lines) => {
        const log = lines.join('\n');
        const { history, entries } = await importLog(read(emptyHistory('shop')), log, 'log.md');
        const text = history.bytes.toString();
        expect(lostLines(log, text)).toEqual([]);
        expect(history.conflictLine).toBeUndefined();

        const records = recordsOf(text);
        expect(records).toHaveLength(entries);
        expect(new Set(records.map(({ id }) => id)).size).toBe(entries);
        expect(records.map(stampOf)).toEqual(records.map(stampOf).sort().reverse());
        for (const { date, time, host } of records) {
          expect(date ?? '').toMatch(/^(?:2025-01-(?:0[2-57]|26)|2026-01-01|)$/);
          expect(log).toContain(time ?? '');
          expect(log).toContain(host ?? '');
        }
        expect((await importLog(history, log, 'log.md')).history.bytes.toString()).toBe(text);
      }),
      seeded,
    );
  },
);
