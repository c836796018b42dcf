import { readCorrection, readKnowledgeChange } from '../../history/changes.js';
import { Draft } from '../../history/draft.js';
import { editItems, replaceItem } from '../../history/edit-knowledge.js';
import { contentFields, isOfKind, labels } from '../../history/fields.js';
import { secretMask } from '../../history/format.js';
import { formatHeading, headingKey, stampOf } from '../../history/heading.js';
import { itemsIn } from '../../history/knowledge.js';
import { recordKeyed, pastKeys, recordKnownAs } from '../../history/known-as.js';
import {
  blocksHolding,
  headingOf,
  textOf,
  type Block,
  type Outline,
} from '../../history/outline.js';
import { recordAt, type HistoryRecord } from '../../history/record.js';
import { relink } from '../../history/relink.js';
import { splitList } from '../../text/split-list.js';
import { statements } from '../../text/statements.js';
import { ownRecordsHolding, surplus } from './copies.js';

/** `copy` with a mask wherever `other` has the same text masked. */
export function withMasksOf(other: Outline, copy: Outline): Outline {
  if (!other.bytes.includes(secretMask)) return copy;
  const draft = new Draft(copy);
  const renames = new Map<string, string>();
  for (const block of ownRecordsHolding(other, secretMask, [copy])) {
    const masked = recordAt(other, block);
    const keys = [...pastKeys(masked), headingKey(masked)];
    const known = keys.flatMap((key) => recordKnownAs(copy, key) ?? []);
    const twins = new Set(known.length > 0 ? known : underUnmaskedHeading(masked, other, copy));
    const swaps = recordSwaps(
      [...twins].map((twin) => draft.record(twin)),
      masked,
    );
    for (const twin of twins) {
      const plain = draft.record(twin);
      draft.edit(twin, (text) => swapped(text, swaps));
      const { heading } = draft.record(twin);
      if (heading !== plain.heading) renames.set(headingKey(plain), heading);
    }
  }
  if (renames.size > 0) relink(draft, renames);
  maskKnowledge(draft, other);
  maskOtherText(draft, other);
  return draft.result();
}

function underUnmaskedHeading(masked: HistoryRecord, other: Outline, copy: Outline): Block[] {
  if (!masked.heading.includes(secretMask)) return [];
  const pattern = patternOf(masked.heading);
  const candidates = masked.date
    ? blocksHolding(copy, copy.records, stampOf(masked))
    : copy.records;
  const twin = candidates.find((block) => {
    const heading = headingOf(copy, block);
    return pattern.test(formatHeading(heading)) && !recordKeyed(other, headingKey(heading));
  });
  return twin ? [twin] : [];
}

function recordSwaps(
  twins: HistoryRecord[],
  masked: HistoryRecord,
): [plain: string, masked: string][] {
  const own = twins.map(partsByField);
  return partsByField(masked).flatMap((theirs, field) =>
    swapsFor(
      own.flatMap((parts) => parts[field] ?? []),
      theirs,
    ),
  );
}

/** A record's statements and list items, field by field. What a field said before a correction comes first. */
function partsByField(record: HistoryRecord): string[][] {
  const corrections = record.corrections.map(readCorrection);
  const content = contentFields.map((field) => {
    const former = corrections.flatMap(({ of, was }) => (of === field ? was : []));
    if (isOfKind(field, 'list')) return [...former.flatMap(splitList), ...record[field]];
    return [...former, record[field]].flatMap(statements);
  });
  const quotes = record.knowledgeChanges.map((line) => readKnowledgeChange(line).was);
  return [[record.topic], ...content, record.notes.flatMap(statements), quotes];
}

function maskKnowledge(draft: Draft, other: Outline): void {
  // An item that was replaced before it was masked lives on only as a quotation.
  const quoted = blocksHolding(other, other.records, labels.knowledgeChanges)
    .flatMap((block) => recordAt(other, block).knowledgeChanges)
    .map((line) => readKnowledgeChange(line).was);
  const theirs = [...itemsIn(other).map(({ text }) => text), ...quoted];
  const swaps = new Map(
    swapsFor(
      itemsIn(draft.history).map(({ text }) => text),
      theirs,
    ),
  );
  editItems(draft, (text, { item, entry }) => {
    const masked = swaps.get(item.text);
    if (!masked) return text;
    const written = text.slice(entry.contentStart, entry.end);
    return replaceItem(text, entry, swapped(written, [[item.text, masked]]));
  });
}

function maskOtherText(draft: Draft, other: Outline): void {
  const linesOf = (history: Outline): string[] =>
    history.others.flatMap((block) => textOf(history, block).split(/\r?\n/));
  const swaps = swapsFor(linesOf(draft.history), linesOf(other));
  for (const block of swaps.length > 0 ? draft.history.others : [])
    draft.edit(block, (text) => swapped(text, swaps));
}

/** Pairs each masked text that `own` lacks with the first of its own texts that it could have been. */
function swapsFor(own: string[], theirs: string[]): [plain: string, masked: string][] {
  const unmatched = new Set(own).difference(new Set(theirs));
  return surplus(theirs, own)
    .filter((text) => text.includes(secretMask))
    .flatMap((masked): [string, string][] => {
      const pattern = patternOf(masked);
      const plain = unmatched.values().find((text) => pattern.test(text));
      if (plain === undefined) return [];
      unmatched.delete(plain);
      return [[plain, masked]];
    });
}

function swapped(text: string, swaps: [plain: string, masked: string][]): string {
  const longestFirst = swaps.toSorted(([a], [b]) => b.length - a.length);
  return longestFirst.reduce(
    (edited, [plain, masked]) => edited.replaceAll(plain, () => masked),
    text,
  );
}

/** Matches what a masked text may have been. */
function patternOf(masked: string): RegExp {
  const parts = masked.split(secretMask).map((part) => RegExp.escape(part));
  const last = parts.pop() ?? '';
  // Taking the first place of each part, without going back, keeps many masks from taking for ever.
  const inner = parts.slice(1).map((part, index) => `(?=(.+?${part}))\\${index + 1}`);
  return new RegExp(`^${parts[0] ?? ''}${inner.join('')}.+${last}$`);
}
