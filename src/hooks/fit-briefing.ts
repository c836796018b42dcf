import type { Section } from '../history/format.js';
import type { KnowledgeItem } from '../history/knowledge.js';
import type { Briefing } from '../recall/briefing.js';
import { fitBudget, hookCharacterLimit, type Fitted } from '../recall/budget.js';
import { describeRecords, recordsOf } from '../recall/describe-briefing.js';
import { describeBareItem, describeKnowledge, describeRecord } from '../recall/describe.js';
import type { Summary } from '../recall/summary.js';
import { count } from '../text/count.js';
import { asRecalled, frameRecalled, hookMark } from '../text/injected.js';

interface Selection {
  items: KnowledgeItem[];
  records: Summary[];
}

/** The sections, most important first, each with the name of one item. */
const ranked: [Section, string][] = [
  ['constraints', 'constraint'],
  ['decisions', 'decision'],
  ['overview', 'overview item'],
  ['lessons', 'lesson'],
];
/** Enough for the titles above the records. */
const recordTitlesLength = 300;

/** A briefing, then `notes` in the hook's own voice, within the hosts' limit. Says what is in the text. */
export function fitBriefing(briefing: Briefing, notes: string[]): Selection & { text: string } {
  const { file, knowledge } = briefing;
  const all = { items: knowledge, records: recordsOf(briefing) };
  if (knowledge.reduce((length, { text }) => length + text.length, 0) < hookCharacterLimit) {
    const text = compose(briefing, all, notes, true);
    if (text.length <= hookCharacterLimit) return { ...all, text };
  }

  // The items' ids and lines go first: `context` has them.
  const byRank = ranked
    .flatMap(([section]) => knowledge.filter((item) => item.section === section))
    .sort((a, b) => urgencyOf(b) - urgencyOf(a));
  const fitItems = (atRisk: Selection): Fitted<KnowledgeItem> =>
    fitBudget(
      byRank,
      hookCharacterLimit - layoutLength(briefing, [leftOutNote(atRisk), ...notes]),
      (item) => asRecalled(describeBareItem(item)).length + 1,
    );
  const whole = fitItems({ ...all, items: [] });
  const items = whole.leftOut.length === 0 ? whole : fitItems(all);
  const records = fitBudget(
    all.records,
    items.room - recordTitlesLength,
    (record) => asRecalled(describeRecord(file, record)).length + 1,
  );
  const kept = { items: items.kept, records: records.kept };
  const note = leftOutNote({ items: items.leftOut, records: records.leftOut });
  return { ...kept, text: compose(briefing, kept, [note, ...notes], false) };
}

/** Only the user's constraints outrank what concerns the package at hand. */
function urgencyOf({ section, isNear }: Briefing['knowledge'][number]): number {
  return section === 'constraints' ? 2 : Number(Boolean(isNear));
}

function compose(
  briefing: Briefing,
  { items, records }: Selection,
  notes: string[],
  withAddresses: boolean,
): string {
  const { file } = briefing;
  const knowledge = withAddresses
    ? `Knowledge (:N is the line in ${file})\n${describeKnowledge(items)}`
    : `Knowledge in ${file}\n${describeKnowledge(items, describeBareItem)}`;
  const blocks = [
    items.length > 0 && knowledge,
    ...describeRecords(briefing, (record) => records.includes(record)),
  ].filter(Boolean);
  const said = notes.filter(Boolean).map((note) => `${hookMark} ${note}`);
  return [...(blocks.length > 0 ? [frameRecalled(`\n${blocks.join('\n\n')}`)] : []), ...said].join(
    '\n',
  );
}

/** The length of all but the entries: the frame, the sections' titles and the notes. */
function layoutLength(briefing: Briefing, notes: string[]): number {
  const blanks = ranked.map(([section]) => ({ id: '', section, text: '', sources: [], line: 0 }));
  return compose(briefing, { items: blanks, records: [] }, notes, false).length;
}

function leftOutNote({ items, records }: Selection): string {
  const amounts = ranked.map(
    ([name, noun]) => [items.filter(({ section }) => section === name).length, noun] as const,
  );
  const parts = [...amounts, [records.length, 'record'] as const].filter(([amount]) => amount > 0);
  if (parts.length === 0) return '';
  return `Left out for space: ${parts.map(([amount, noun]) => count(amount, noun)).join(', ')}. Call \`context\` for them.`;
}
