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

export function describeNamed({ id, heading }: Named): string {
  return `${heading}  [${id}]`;
}
