import { writeCorrection, formerHeadings } from '../history/changes.js';
import { holdsWhole } from '../text/statements.js';
import { addItems } from './revise.js';
import { addLine, appendToField } from '../history/edit-record.js';
import {
  isOfKind,
  textFields,
  type ChangeField,
  type LinkField,
  listFields,
} from '../history/fields.js';
import { lineEnd } from '../history/fences.js';
import { readRecord, saysNothing, unfinishedWork, type HistoryRecord } from '../history/record.js';
import { slots, type Slot } from '../history/slots.js';
import { Refusal } from '../errors.js';
import { unwrapCodeSpans } from '../text/code-spans.js';
import { lineEndingOf, removeLines } from '../text/lines.js';
import { isNumbered, nameKey } from '../history/copy-numbers.js';
import { factKey } from '../history/facts.js';

const longestKeyword = 60;
const ownLabel = /^[-*+] [^:：]{1,20}[:：]./;

/** One record's text with all that another says joined in. Nothing is reworded. */
export function joinRecords(target: string, source: string): string {
  const into = readRecord(target, 1);
  const from = readRecord(source, 1);

  // Only one-line values can be joined: nested lists and code keep their lines.
  const isJoinable = ({ label, entry }: Slot): boolean =>
    Boolean(label) && lineEnd(source, entry.start) >= entry.end;
  const lines = [...new Set(slots(source).flatMap((slot) => (isJoinable(slot) ? slot.entry : [])))];
  const joinable = ['###', ...lines.map(({ start, end }) => source.slice(start, end).trim())].join(
    '\n',
  );
  const content = readRecord(joinable, 1);

  // The other record's topic is a name that someone may search for.
  const topic = nameKey(from.topic);
  const names = [into.topic, ...content.keywords].map(nameKey);
  if (
    topic &&
    topic.length <= longestKeyword &&
    !names.some((name) => isNumbered(topic, name) || isNumbered(name, topic))
  )
    content.keywords.push(unwrapCodeSpans(from.topic));

  let merged = target;
  for (const field of listFields) merged = addItems(merged, field, content[field]);
  for (const field of textFields) {
    const value = content[field];
    if (!saysNothing(value) && !holdsWhole(into[field], value))
      merged = appendToField(merged, field, value);
  }
  const known = new Set(
    slots(target).map(({ field, start, end }) => field + factKey(target.slice(start, end))),
  );
  const carry = (field: LinkField | ChangeField, value: string): void => {
    if (!known.has(field + factKey(value))) merged = addLine(merged, field, value);
  };
  for (const { field, start, end } of slots(joinable)) {
    if (isOfKind(field, 'link') || isOfKind(field, 'change'))
      carry(field, joinable.slice(start, end));
  }
  for (const was of [...formerHeadings(from), from.heading]) {
    if (was !== into.heading) carry('corrections', writeCorrection({ of: 'mergedRecord', was }));
  }
  const rest = lines.reduceRight((text, { start, end }) => removeLines(text, start, end), source);
  return append(
    merged,
    rest
      .slice(lineEnd(rest, 0))
      .replace(/^\s*\n/, '')
      .trimEnd(),
  );
}

/** A merge must not make a reversed conclusion current, nor finish work that is still open. */
export function assertSameStanding(a: HistoryRecord, b: HistoryRecord): void {
  const pair = `"${a.heading}" and "${b.heading}" cannot become one record`;
  if (Boolean(a.supersededBy) !== Boolean(b.supersededBy))
    throw new Refusal(`${pair}: one is superseded where the other is not. Keep both, linked.`);
  if ((a.closedBy && unfinishedWork(b)) || (b.closedBy && unfinishedWork(a)))
    throw new Refusal(
      `${pair}: the remaining work of one is finished, and that of the other is not. Keep both.`,
    );
}

/** Lines with the user's own labels stand alone. Prose and code lean on their neighbours, so they move as a whole. */
function append(record: string, text: string): string {
  const eol = lineEndingOf(record);
  const body = record.trimEnd();
  const own = body.split(/\r?\n/);
  const lines = text.split(/\r?\n/);
  if (!text || `${own.join('\n')}\n`.includes(`\n${lines.join('\n')}\n`)) return record;

  const standAlone = lines.every((line) => ownLabel.test(line));
  const added = standAlone ? lines.filter((line) => !own.includes(line)) : lines;
  const gap = standAlone && ownLabel.test(own.at(-1) ?? '') ? [] : [''];
  return added.length > 0 ? [body, ...gap, ...added].join(eol) + record.slice(body.length) : record;
}
