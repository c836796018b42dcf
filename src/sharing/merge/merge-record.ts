import { growShortForm } from '../../history/edit-record.js';
import { lineEnd } from '../../history/fences.js';
import { lineOrder as labelOrder, listFields, textFields } from '../../history/fields.js';
import { marks } from '../../history/format.js';
import { headingText, headingKey } from '../../history/heading.js';
import { readRecord } from '../../history/record.js';
import { slots, type Slot } from '../../history/slots.js';
import { withVerification } from '../../history/write-record.js';
import { lineEndingOf } from '../../text/lines.js';
import { statementKey, statements } from '../../text/statements.js';
import { mergeLines, mergeList, mergeStatements } from './merge-value.js';
import {
  anyOf,
  mapVersions,
  piecesCovering,
  undisputed,
  type Piece,
  type Versions,
} from './pieces.js';
import { mergePieces } from './weave.js';

const lineOrder = ['title', ...labelOrder];
/** The lines that a record has once. Links and notes of changes add up instead. */
const singleLines = new Set<string>(['title', 'short', ...listFields, ...textFields]);

/** A record that both sides changed, merged line by line and then statement by statement. Nothing, if they conflict. */
export function mergeRecord(versions: Versions<string>): string | undefined {
  const all = [versions.base, versions.ours, versions.theirs].filter(Boolean);
  const eol = lineEndingOf(all.join(''));
  const sameForm = all.every((text) => slots(text).some(({ label }) => label === 'short'));
  return mergePieces(
    mapVersions(versions, (text) => (text ? linesOf(sameForm ? text : growShortForm(text)) : [])),
    {
      keys: [({ text }) => text, ({ kind }) => (singleLines.has(kind) ? kind : undefined)],
      mayBeRewritten: () => true,
      goesBefore: (theirs, ours) => rankOf(theirs) < rankOf(ours),
      settle: (texts, row) =>
        texts.ours && texts.theirs ? mergeLine(texts, anyOf(row).kind) : undefined,
      joint: (before, after) => (isItem(before) && isItem(after) ? eol : eol + eol),
    },
  );
}

/**
 * Whether two records under one heading, which the base lacks, began as one: cherry-picked, say, and then amended.
 * Otherwise they only share a minute, a host and a topic.
 */
export function beganAsOne(a: string, b: string): boolean {
  if (holdsAllLines(a, b) || holdsAllLines(b, a)) return true;
  const [first, second] = [a, b].map((text) => {
    const { problem, conclusion } = readRecord(text, 1);
    return (
      conclusion &&
      [problem, conclusion].map((value) => statementKey(statements(value)[0] ?? '')).join('\n')
    );
  });
  return (
    Boolean(first) &&
    first === second &&
    mergeRecord({ base: '', ours: a, theirs: b }) !== undefined
  );
}

/** Whether one record has every line of another's body, in order. */
export function holdsAllLines(whole: string, part: string): boolean {
  const lines = bodyLines(whole);
  let next = 0;
  for (const line of bodyLines(part)) {
    next = lines.indexOf(line, next) + 1;
    if (next === 0) return false;
  }
  return true;
}

function bodyLines(record: string): string[] {
  const lines = record.split('\n').slice(1);
  return lines.map((line) => line.trim()).filter(Boolean);
}

function linesOf(text: string): Piece[] {
  const title = { start: 0, end: text.slice(0, lineEnd(text, 0)).trimEnd().length, kind: 'title' };
  const kinds = new Map(slots(text).map(({ entry, label }) => [entry, label ?? entry.kind]));
  return piecesCovering(text, [
    title,
    ...[...kinds].map(([{ start, end }, kind]) => ({ start, end, kind })),
  ]);
}

function mergeLine(texts: Versions<string>, kind: string): string | undefined {
  if (kind === 'title')
    return headingKey(headingText(texts.ours)) === headingKey(headingText(texts.theirs))
      ? texts.ours
      : undefined;
  if ((texts.base + texts.ours + texts.theirs).includes('\n')) return mergeLines(texts);
  if (!singleLines.has(kind))
    return kind === 'item' || kind === 'prose' ? mergeNote(texts) : undefined;

  const parts = mapVersions(texts, (line) => ({ line: `#\n${line}`, slots: slots(`#\n${line}`) }));
  const merge = (...fields: Slot['field'][]): string | undefined =>
    (listFields.some((field) => field === kind) ? mergeList : mergeStatements)(
      mapVersions(parts, ({ line, slots }) => {
        const slot = slots.find(({ field }) => fields.includes(field));
        return slot ? line.slice(slot.start, slot.end) : '';
      }),
    );
  const problem = kind === 'short' ? merge('problem') : '';
  const value = merge(kind === 'short' ? 'conclusion' : (kind as Slot['field']));
  const verified = kind === 'verified' ? '' : merge('verified');
  if (problem === undefined || value === undefined || verified === undefined) return undefined;
  const label = parts.ours.line.slice(2, parts.ours.slots[0]?.start);
  return label + (problem && problem + marks.arrow) + withVerification(value, verified);
}

/** A line of prose, or one under a label of the user's own. */
function mergeNote(texts: Versions<string>): string | undefined {
  const labelOf = (text: string): string =>
    /^\s*(?:[-*+] +)?(?:[^:：]{1,20}(?:：|: ))?/.exec(text)?.[0] ?? '';
  const label = undisputed(mapVersions(texts, labelOf));
  const value = mergeStatements(mapVersions(texts, (text) => text.slice(labelOf(text).length)));
  return label === undefined || value === undefined ? undefined : label + value;
}

function rankOf({ kind }: Piece): number {
  return lineOrder.includes(kind) ? lineOrder.indexOf(kind) : lineOrder.length;
}

export function isItem({ text }: Pick<Piece, 'text'>): boolean {
  return /^\s*(?:[-*+]|\d+[.)])\s/.test(text);
}
