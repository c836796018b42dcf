import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/index.js';
import { awkwardText, seeded } from '../support/arbitraries.js';
import { createProject, historyName } from '../support/project.js';
import { historyOf, password } from './support.js';

// The oracle knows nothing of the product's loss check. Every fact that the generator writes holds a mark such as
// `F12F`, and the oracle only looks for marks, and for the headings that they stand under, in the file's text.

const marksIn = (text: string) => new Set(text.match(/F\d+F/g));
const recordsIn = (text: string) =>
  text
    .slice(text.indexOf('## 精炼'))
    .split(/^(?=### 20)/m)
    .slice(1);
const headingOf = (record: string) => record.split('\n')[0].slice(4).trim();

const small = fc.nat(3);
const index = fc.nat(20);
const shapes: ((n: string, awkward: string) => string)[] = [
  (n) => `- 关键词：回调、kF${n}1F`,
  (n) => `- 核心问题：为什么 F${n}2F 失败？日志里只有 F${n}3F。`,
  (n) => `- 结论与决策：Use F${n}4F. Never \`F${n}5F\`; it leaks`,
  (n) => `- 核心问题与结论：问题 F${n}6F → 结论 F${n}7F；验证：F${n}8F 通过`,
  (n) => `* **实际产出**: 加了 F${n}9F`,
  (n) => `- 涉及位置：src/F${n}10F.ts、\`pages/[F${n}11F].tsx\``,
  (n) => `- 遗留事项：\n  - 补 F${n}12F\n  - 删 F${n}13F`,
  (n) => `- 负责人：F${n}14F`,
  (n) => `\n一段说明 F${n}15F，\n折了一行 F${n}16F。\n`,
  (n) => `\n\`\`\`sh\n# F${n}17F\nrun\n\`\`\`\n`,
  (n) => `\n<!-- F${n}18F -->\n`,
  (n, awkward) => `- 结论与决策：F${n}19F ${awkward} F${n}20F`,
  () => '- 遗留事项：无',
  () => '- 核心问题：TODO',
  () => `- 实际产出：数据库密码：${password}`,
];

const anyRecord = fc.record({
  day: small,
  topic: fc.constantFrom('缓存', 'Retry policy', '缓存 (2)', 'TODO'),
  lines: fc.array(fc.tuple(fc.nat(shapes.length - 1), fc.nat(1)), { maxLength: 4 }),
  link: fc.option(fc.tuple(fc.constantFrom('已被替代', '已完成'), index), { freq: 2 }),
  copyOf: fc.option(fc.tuple(index, fc.boolean()), { freq: 2 }),
});

const anyHistory = fc
  .record({
    records: fc.array(anyRecord, { minLength: 2, maxLength: 7 }),
    items: fc.array(fc.tuple(small, index), { maxLength: 4 }),
    awkward: awkwardText.map((text) => text.replace(/\s/g, ' ')),
    crlf: fc.boolean(),
    lastNewline: fc.boolean(),
  })
  .map(({ records, items, awkward, crlf, lastNewline }) => {
    const copied = records.map((own) => {
      const [at, withHeading] = own.copyOf ?? [];
      return at === undefined
        ? own
        : { ...records[at % records.length], ...(!withHeading && { day: own.day }) };
    });
    const headings = copied.map(({ day, topic }) => `2026-03-0${day + 1} 10:00｜Codex｜${topic}`);
    const texts = copied.map(({ lines, link }, at) => {
      const body = lines.map(([shape, variant]) => shapes[shape](`${variant + 1}0`, awkward));
      if (link) body.push(`- ${link[0]}：${headings[link[1] % headings.length]}`);
      return `### ${headings[at]}\n\n${body.join('\n').trim()}\n`;
    });
    const lessons = items.map(
      ([n, at]) => `${n ? `经验 F9${n}F` : '待补充'}（来源：${headings[at % headings.length]}）`,
    );
    const text = historyOf(texts, { lessons });
    return (lastNewline ? text : text.trimEnd()).replaceAll('\n', crlf ? '\r\n' : '\n');
  });

type Names = { ref(at: number): string; id(at: number): string; statement(at: number): string };
const stepMakers: ((names: Names, a: number, b: number) => object)[] = [
  ({ ref }, a, b) => ({ do: 'merge', records: [ref(a)], into: ref(b) }),
  ({ ref }, a, b) => ({ do: 'merge', records: [ref(a), ref(a + 1)], into: ref(b) }),
  ({ ref }, a, b) => ({ do: 'delete', record: ref(a), reason: 'duplicate', of: ref(b) }),
  ({ ref }, a, b) => ({
    do: 'delete',
    record: ref(a),
    reason: ['placeholder', 'sensitive', 'wrong-guess'][b % 3],
  }),
  ({ ref, statement }, a, b) => ({
    do: 'delete',
    record: ref(a),
    reason: ['placeholder', 'duplicate', 'wrong-guess'][b % 3],
    text: statement(b),
  }),
  ({ ref }, a, b) => ({ do: b % 2 ? 'supersede' : 'close', record: ref(a), by: ref(b) }),
  ({ ref }, a, b) => ({
    do: 'rename',
    record: ref(a),
    heading: ['缓存', '新 <b> 名', undefined][b % 3],
  }),
  ({ id }, a, b) => ({ do: 'delete-item', id: id(a), reason: b % 2 ? 'duplicate' : 'placeholder' }),
  ({ id, ref }, a, b) => ({ do: 'knowledge', move: 'retire', id: id(a), source: ref(b) }),
  ({ id, ref }, a, b) => ({
    do: 'knowledge',
    move: 'correct',
    id: id(a),
    text: '新的说法',
    source: ref(b),
  }),
  () => ({ do: 'redact' }),
  () => ({ do: 'reorder' }),
];

function setUp() {
  const project = createProject({ git: false });
  const load = async (text: string) => {
    project.write(historyName, text);
    const audit = await project.history.audit({ all: true });
    const records = audit.topics.flatMap((topic) => topic.records).sort((a, b) => a.line - b.line);
    return { audit, refs: records.map(({ ref }) => ref) };
  };
  /** The result, or nothing for a refusal, which must leave the file alone. */
  const attempt = async (plan: object[]) => {
    const before = project.read();
    const outcome = await project.history.maintain({ plan: plan as never }).catch((error) => error);
    expect(outcome instanceof Error ? outcome.message : JSON.stringify(outcome)).not.toContain(
      password,
    );
    if (!(outcome instanceof Error)) return outcome;
    if (!(outcome instanceof Refusal)) throw outcome;
    expect(project.read()).toBe(before);
  };
  return { project, load, attempt };
}

function expectNothingLost(before: string, after: string, quoted: string[]) {
  const kept = marksIn(after + quoted.join());
  expect([...marksIn(before)].filter((mark) => !kept.has(mark))).toEqual([]);
  // What a record said stays together, in a record that still bears its heading or tells of it.
  for (const old of recordsIn(before).filter((text) => marksIn(text).size > 0)) {
    const owed = [...marksIn(old)].filter((mark) => !marksIn(quoted.join()).has(mark));
    const name = headingOf(old).replace(' (2)', '');
    const heirs = recordsIn(after).filter(
      (text) => text.includes(name) && owed.every((mark) => text.includes(mark)),
    );
    if (owed.length > 0) expect(heirs, `what became of ${old}`).not.toEqual([]);
  }
  const headings = recordsIn(after).map(headingOf);
  for (const [, link, source] of after.matchAll(
    /^- (?:已被替代|已完成)：(20.*?)\r?$|经验 F\d+F（来源：(20.*?)）/gm,
  ))
    expect(headings).toContain(link ?? source);
  if (before.includes('\r')) expect(after).not.toMatch(/[^\r]\n/);
}

test('any plan that is accepted loses nothing', async () => {
  const { project, load, attempt } = setUp();
  const anyPlan = fc.array(fc.tuple(fc.nat(stepMakers.length - 1), index, index), {
    minLength: 1,
    maxLength: 3,
  });
  const accepted = new Set<number>();
  await fc.assert(
    fc.asyncProperty(anyHistory, anyPlan, async (before, choices) => {
      const { audit, refs } = await load(before);
      const statements = [
        ...before.matchAll(/(?<=：|: |→ )[^\s：→；。？][^\r\n：→；。？]*/g),
      ].slice(1);
      const names: Names = {
        ref: (at) => refs[at % refs.length],
        id: (at) => audit.knowledge[at % audit.knowledge.length]?.id ?? 'none',
        statement: (at) => statements[at % statements.length]?.[0] ?? 'none',
      };
      const result = await attempt(choices.map(([kind, a, b]) => stepMakers[kind](names, a, b)));
      if (result?.status !== 'changed') return;
      for (const [kind] of choices) accepted.add(kind);
      expectNothingLost(before, project.read(), result.quoted);
    }),
    { ...seeded, numRuns: seeded.numRuns * 2 },
  );
  // Refusing everything would lose nothing too.
  expect(accepted.size).toBeGreaterThanOrEqual(stepMakers.length - 1);
});

test('a plan that drops a fact is refused, whatever reason it claims', async () => {
  const { project, load } = setUp();
  const reason = fc.constantFrom('duplicate', 'placeholder', 'sensitive');
  await fc.assert(
    fc.asyncProperty(anyHistory, fc.nat(11), reason, async (text, shape, reason) => {
      // The keywords of a record of secrets go with it.
      fc.pre(reason !== 'sensitive' || shape > 0);
      // A twin of the first record, but for one more line.
      const [twin] = recordsIn(text.replaceAll('\r', ''));
      const before = `${text.replaceAll('\r', '').trimEnd()}\n\n${twin.trimEnd()}\n${shapes[shape]('77', '文')}\n`;
      const { refs } = await load(before);
      const step = {
        do: 'delete',
        record: refs.at(-1),
        reason,
        of: reason === 'duplicate' ? refs[0] : undefined,
      };
      await expect(project.history.maintain({ plan: [step as never] })).rejects.toThrow(
        reason === 'sensitive'
          ? /F77\d+F|nothing but secrets/
          : /F77\d+F|supersede or close itself/,
      );
      expect(project.read()).toBe(before);
    }),
    { ...seeded, numRuns: seeded.numRuns / 2 },
  );
});

test("audit's own plan is accepted, loses nothing, and leaves nothing to propose", async () => {
  const { project, load } = setUp();
  await fc.assert(
    fc.asyncProperty(anyHistory, async (before) => {
      const { audit } = await load(before);
      expect(JSON.stringify(audit)).not.toContain(password);
      expect(project.read()).toBe(before);
      const { quoted } = await project.history.maintain({ plan: audit.plan });
      expect(quoted).toEqual([]);
      expectNothingLost(before, project.read(), []);
      expect(project.read()).not.toContain(password);
      expect((await project.history.audit()).plan).toEqual([]);
    }),
    seeded,
  );
});
