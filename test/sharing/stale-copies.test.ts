import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Draft } from '../../src/history/draft.js';
import { headingKey } from '../../src/history/heading.js';
import { readKnowledge } from '../../src/history/knowledge.js';
import { citedHeadings } from '../../src/history/relink.js';
import { createProject, historyName, setClock, type TestProject } from '../support/project.js';
import { sampleHistory, sampleRecord } from '../support/sample.js';
import { merge, read, recordsOf } from './histories.js';

/** What a version should hold, by the numbers of the texts that were acknowledged in it. */
interface Commit {
  text: string;
  parents: Commit[];
  written: Set<string>;
  /** Corrected, replaced or retired: it may stand only as a quotation. */
  withdrawn: Set<string>;
  /** Redacted or deleted: it may stand nowhere. */
  erased: Set<string>;
}

/** The time of the record that each text was written into. What was added to a deleted record goes with it. */
const homes = new Map<string, string | undefined>();

const verbs = [
  'record',
  'amend',
  'correct',
  'rename',
  'supersede',
  'retire',
  'redact',
  'join',
  'delete',
  'merge',
  'squash',
  'pick',
] as const;
const steps = fc.array(
  fc.record({
    verb: fc.constantFrom(...verbs, 'record', 'squash'),
    branch: fc.nat(2),
    which: fc.nat(20),
  }),
  { minLength: 12, maxLength: 24, size: 'max' },
);
const marksIn = (text: string) => text.match(/[Tt]ext\d+x/g) ?? [];
const sentencesFor = (mark: string) =>
  `Tried ${mark} on day ${mark.replace(/\D/g, '')}. It did not help.`;
const ancestry = (commit: Commit): Set<Commit> =>
  new Set([commit, ...commit.parents.flatMap((parent) => [...ancestry(parent)])]);

async function edit(
  project: TestProject,
  head: Commit,
  verb: string,
  which: number,
  n: number,
): Promise<Commit | undefined> {
  const { history } = project;
  project.write(historyName, head.text);
  const next = { ...structuredClone({ ...head, parents: [] }), parents: [head] };
  // Neighbours differ only in case, and every text ends alike.
  const fresh = (slot: number) => {
    const mark = `${slot % 2 ? 'T' : 't'}ext${n * 10 + (slot >> 1)}x`;
    next.written.add(mark);
    return sentencesFor(mark);
  };
  const records = recordsOf(head.text).filter(({ conclusion }) => conclusion.includes('Tried'));
  const record = records[which % records.length];
  const items = readKnowledge(read(head.text)).filter(({ text }) => marksIn(text).length > 0);
  const item = items[which % items.length];
  const refOf = async ({ line }: { line: number }) =>
    (await history.audit({ all: true })).topics
      .flatMap((topic) => topic.records)
      .find((each) => each.line === line)!.ref;

  if (verb === 'record' || !record) {
    await history.record(
      sampleRecord({
        topic: `T${n}`,
        conclusion: fresh(0),
        verified: which % 3 ? 'ran' : undefined,
        promote: which % 3 ? `decisions=${fresh(1)}` : undefined,
      }),
    );
  } else if (verb === 'amend') {
    await history.record({ amend: record.heading, conclusion: fresh(0) });
    homes.set(`text${n * 10}x`, record.time);
  } else if (verb === 'correct') {
    for (const mark of marksIn(record.conclusion)) next.withdrawn.add(mark);
    await history.record({ correct: record.heading, conclusion: fresh(0) });
    homes.set(`text${n * 10}x`, record.time);
  } else if (verb === 'rename') {
    await history.record({ correct: record.heading, topic: `R${n}` });
  } else if ((verb === 'supersede' || verb === 'retire') && item) {
    next.withdrawn.add(marksIn(item.text)[0]);
    await history.knowledge(verb, {
      id: item.id,
      source: record.heading,
      text: verb === 'retire' ? undefined : fresh(0),
    });
  } else if (verb === 'redact' && marksIn(record.conclusion)[0]) {
    next.erased.add(marksIn(record.conclusion)[0]);
    await history.maintain({ plan: [{ do: 'redact', text: marksIn(record.conclusion)[0] }] });
    // Only a checked record is merged away, and only another deleted: one that is both, on two branches, stays.
  } else if (verb === 'join' && records.length > 1 && record.verified) {
    const into = records[(which + 1) % records.length];
    await history.maintain({
      plan: [{ do: 'merge', records: [await refOf(record)], into: await refOf(into) }],
    });
  } else if (verb === 'delete' && !record.verified && record.knowledgeChanges.length === 0) {
    for (const mark of [...marksIn(JSON.stringify(record)), `deleted ${record.time}`])
      next.erased.add(mark);
    await history.maintain({
      plan: [{ do: 'delete', record: await refOf(record), reason: 'wrong-guess' }],
    });
  } else return undefined;
  return { ...next, text: project.read() };
}

/** Nothing if the sides really disagree, which a person would settle. */
function combine(ours: Commit, theirs: Commit, verb: string, all: Commit[]): Commit | undefined {
  const shared = ancestry(ours).intersection(ancestry(theirs));
  const base = verb === 'pick' ? theirs.parents[0] : all.findLast((commit) => shared.has(commit));
  if (!base) return undefined;
  const { text, conflicts } = merge(base.text, ours.text, theirs.text);
  if (conflicts.length > 0) return undefined;
  const united = (key: 'written' | 'withdrawn' | 'erased') =>
    ours[key].union(verb === 'pick' ? theirs[key].difference(base[key]) : theirs[key]);
  return {
    text,
    parents: verb === 'merge' ? [ours, theirs] : [ours],
    // What the other side took back before the picked commit may or may not stay.
    written: united('written').difference(theirs.erased.union(theirs.withdrawn)),
    withdrawn: united('withdrawn'),
    // The list of removals is always united, so a record that was deleted takes its amendments along.
    erased: united('erased').union(
      new Set(theirs.erased.values().filter((mark) => mark.startsWith('deleted'))),
    ),
  };
}

function check({ text, written, withdrawn, erased }: Commit) {
  const records = recordsOf(text);
  const current = [
    ...records.map(({ conclusion }) => conclusion),
    ...readKnowledge(read(text)).map((item) => item.text),
  ].join('\n');
  for (const mark of written.difference(withdrawn).difference(erased))
    if (!erased.has(`deleted ${homes.get(mark)}`)) expect(current).toContain(sentencesFor(mark));
  for (const mark of withdrawn) expect(current).not.toContain(mark);
  for (const mark of erased) expect(text).not.toContain(mark);
  const keys = records.map(headingKey);
  expect(keys).toEqual(
    expect.arrayContaining(citedHeadings(new Draft(read(text))).map(headingKey)),
  );
}

test('through writes, squashes, cherry-picks and merges, nothing is lost and nothing removed returns', async () => {
  const project = createProject();
  let combined = 0;
  const property = fc.asyncProperty(steps, async (list) => {
    const first: Commit = {
      text: sampleHistory,
      parents: [],
      written: new Set(),
      withdrawn: new Set(),
      erased: new Set(),
    };
    const all = [first];
    homes.clear();
    const heads = [first, first, first];
    for (const [n, { verb, branch, which }] of list.entries()) {
      setClock(`2026-04-01 10:${10 + n}`);
      const isCombining = ['merge', 'squash', 'pick'].includes(verb);
      const next = isCombining
        ? combine(heads[branch], heads[(branch + 1 + (which % 2)) % 3], verb, all)
        : await edit(project, heads[branch], verb, which, n).catch((error) => {
            if (!/still points to/.test(error.message)) throw error;
          });
      if (!next) continue;
      check(next);
      all.push(next);
      heads[branch] = next;
      combined += Number(isCombining);
    }
  });
  await fc.assert(property, {
    seed: 11,
    numRuns: 40,
  });
  expect(combined).toBeGreaterThan(100);
});

test('a second migration of a grown log brings back neither redacted text nor a deleted record', async () => {
  const log =
    '## 2026-01-01 Start with 王经理\n\n- began with 王经理\n\n## 2026-01-02 Guess\n\n- maybe DNS\n';
  const project = createProject({ files: { 'log.md': log } });
  await project.history.migrate(['log.md']);
  const guess = (await project.history.audit({ all: true })).topics
    .flatMap(({ records }) => records)
    .find(({ text }) => text.includes('DNS'));
  await project.history.maintain({
    plan: [
      { do: 'redact', text: '王经理' },
      { do: 'delete', record: guess!.ref, reason: 'wrong-guess' },
    ],
  });
  project.write('log.md', `${log}\n## 2026-01-03 Next\n\n- more\n`);
  await project.history.migrate(['log.md']);
  expect(recordsOf(project.read()).map(({ topic }) => topic)).toEqual([
    'Next',
    'Start with 〔已脱敏〕',
  ]);
  expect(project.read()).not.toContain('王经理');
});

test('resolve after `git add` does not make a replaced item current again', async () => {
  const project = createProject({ files: { [historyName]: sampleHistory } });
  const commit = () => project.git('commit', '-qam', 'work');
  project.git('add', '.');
  commit();
  project.git('switch', '-qc', 'other');
  await project.history.knowledge('supersede', {
    id: '订单回调用 Redis SETNX 去重',
    text: '用唯一索引去重',
    source: '回调重复入账',
  });
  commit();
  project.git('switch', '-q', 'main');
  await project.history.knowledge('add', {
    section: 'decisions',
    text: '日志用 JSON',
    source: '金额精度',
  });
  commit();
  expect(() => project.git('merge', 'other')).toThrow();
  project.git('add', '.');
  await project.history.resolve();
  const { items } = await project.history.knowledge({ section: 'decisions' });
  expect(items.map(({ text }) => text).sort()).toEqual(['日志用 JSON', '用唯一索引去重']);
});
