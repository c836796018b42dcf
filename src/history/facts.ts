import { shortHash } from '../text/short-hash.js';
import { flatten } from './entries.js';
import { lineEnd } from './fences.js';
import { isOfKind, type Field } from './fields.js';
import { marks } from './format.js';
import { headingKey, type Heading } from './heading.js';
import { saysNothing } from './record.js';
import { slots, type Slot } from './slots.js';
import { unwrapCodeSpans } from '../text/code-spans.js';
import { splitList } from '../text/split-list.js';
import { statementKey, statements, holdsRun } from '../text/statements.js';

/** The smallest thing that a record can lose: a statement, a keyword, a path, a link or a block of code. */
export interface Fact {
  /** The same words mean something else as a conclusion and as remaining work. */
  field: Field | 'heading' | 'notes' | 'code';
  text: string;
  key: string;
  /** A statement that follows another of the same text, and may lean on it. */
  continues?: boolean;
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

/** The facts by text: each run holds the statements of one text, or one fact that stands alone. */
export function runsOf(facts: Fact[]): [Fact, ...Fact[]][] {
  const runs: [Fact, ...Fact[]][] = [];
  for (const fact of facts) {
    const last = runs.at(-1);
    if (fact.continues && last) last.push(fact);
    else runs.push([fact]);
  }
  return runs;
}

/** Returns a test for whether `facts` hold a run: whole, in order and in the same field. */
export function holding(facts: Fact[]): (run: [Fact, ...Fact[]]) => boolean {
  const byField = Map.groupBy(facts, ({ field }) => field);
  const keysOf = (list: Fact[] = []): string[] => list.map(({ key }) => key);
  return (run) => holdsRun(keysOf(byField.get(run[0].field)), keysOf(run));
}

/** Code spans only keep Markdown from acting on a word, so a text means the same with or without them. */
export function factKey(text: string): string {
  return statementKey(text) || text.trim();
}

export function statementFacts(field: Fact['field'], text: string): Fact[] {
  return statements(plain(text)).map((statement, index) => ({
    ...fact(field, statement),
    continues: index > 0,
  }));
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
  if (isLink({ field })) return [{ field, text: value, key: headingKey(value) }];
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

/** How a removal names one fact of a record. */
export function factId(record: Heading, { field, key }: Fact): string {
  return shortHash([headingKey(record), field, key].join('\n'));
}
