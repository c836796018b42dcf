import { headingKey } from '../history/heading.js';
import { isIdOf } from '../history/ids.js';
import { readRecord } from '../history/record.js';
import type { Lack } from '../store/journal/lacking.js';

/** A record, as a result names it. */
export interface Named {
  id: string;
  heading: string;
}

export function recordsAmong(lacks: Lack[], kind: 'record' | 'addition'): Named[] {
  const records = lacks.flatMap((lack) => (lack.kind === kind ? readRecord(lack.text, 0) : []));
  return [...new Map(records.map(({ id, heading }) => [heading, { id, heading }])).values()];
}

/** The records that lack only something that was added to them. */
export function amendedAmong(lacks: Lack[]): Named[] {
  const missing = new Set(recordsAmong(lacks, 'record').map(({ id }) => id));
  return recordsAmong(lacks, 'addition').filter(({ id }) => !missing.has(id));
}

/** Whether a reference is a record's id or its full heading. */
export function refersTo(reference: string, { id, heading }: Named): boolean {
  return isIdOf(reference, id, heading) || headingKey(reference) === headingKey(heading);
}

export function describeNamed({ id, heading }: Named): string {
  return `${heading}  [${id}]`;
}
