import { flatten } from '../../history/entries.js';
import { lineEnd } from '../../history/fences.js';
import { isOfKind, type Field } from '../../history/fields.js';
import { marks } from '../../history/format.js';
import { linkedId } from '../../history/heading.js';
import { saysNothing } from '../../history/record.js';
import { slots, type Slot } from '../../history/slots.js';
import { unwrapCodeSpans } from '../../text/code-spans.js';
import { splitList } from '../../text/split-list.js';
import { statementKey, statements } from '../../text/statements.js';

/** The smallest thing that a record can lose: a statement, a keyword, a path, a link or a block of code. */
export interface Fact {
  /** The same words mean something else as a conclusion and as remaining work. */
  field: Field | 'heading' | 'notes' | 'code';
  text: string;
  key: string;
}

/** Everything that a record says below its heading, also in prose, comments and lines with unknown labels. */
export function factsOf(text: string): Fact[] {
  let offset = lineEnd(text, 0);
  const facts: Fact[][] = [];
  for (const slot of slots(text)) {
    facts.push(
      looseFacts(text.slice(offset, slot.entry.start)),
      slotFacts(slot, text.slice(slot.start, slot.end)),
    );
    offset = slot.entry.end;
  }
  return [...facts, looseFacts(text.slice(offset))].flat();
}

/** Returns a test for whether `facts` include a given one. */
export function holding(facts: Fact[]): (fact: Fact) => boolean {
  const keys = new Set(facts.map(({ field, key }) => `${field} ${key}`));
  return ({ field, key }) => {
    if (keys.has(`${field} ${key}`)) return true;
    // A statement's leading clauses are there word for word, but 1 is not there in 1,000.
    const continues = (held: Fact): boolean =>
      held.key.startsWith(`${key},`) && !/^\d,\d/.test(held.key.slice(key.length - 1));
    return field !== 'code' && facts.some((held) => held.field === field && continues(held));
  };
}

/** Code spans only keep Markdown from acting on a word, so a text means the same with or without them. */
export function factKey(text: string): string {
  return statementKey(plain(text)) || text.trim();
}

export function statementFacts(field: Fact['field'], text: string): Fact[] {
  return statements(plain(text)).map((statement) => fact(field, statement));
}

export function isLink({ field }: Pick<Fact, 'field'>): boolean {
  return isOfKind(field, 'link');
}

function slotFacts({ field }: Slot, raw: string): Fact[] {
  if (/^[ \t]*(?:```[^`\n]*|~~~.*)$/m.test(raw)) {
    const code = raw.replaceAll('\r', '').trim();
    return [{ field: 'code', text: code, key: code }];
  }
  const isList = isOfKind(field, 'list');
  const value = flatten(raw, isList ? marks.list : marks.text);
  if (saysNothing(value)) return [];
  if (isLink({ field })) return [{ field, text: value, key: linkedId(value) }];
  return isList ? splitList(value).map((item) => fact(field, item)) : statementFacts(field, value);
}

/** What stands between entries: comments, and rules, which say nothing. */
function looseFacts(text: string): Fact[] {
  return text
    .split('\n')
    .flatMap((line) => (/[^-*_\s]/.test(line) ? fact('notes', line.trim()) : []));
}

function fact(field: Fact['field'], text: string): Fact {
  return { field, text, key: factKey(text) };
}

function plain(text: string): string {
  return unwrapCodeSpans(text).replaceAll('`', '');
}
