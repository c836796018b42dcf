import type { KnowledgeItem } from '../../history/knowledge.js';
import { unfinishedWork, type HistoryRecord, proseOf } from '../../history/record.js';
import { pathsIn, pathTails } from '../paths.js';
import { citedKey, pathPartKey } from './path-keys.js';
import { zones, type Zone } from './occurrence.js';
import { dayNumber, flags, type Table, hostFlag, idNumber } from './table.js';

/** One thing that a search can find. */
export interface Document {
  texts: [Zone, string][];
  /** Keys that stand for no word of the text. */
  marks: number[];
  facts: Record<'day' | 'minute' | 'flags' | 'id', number>;
}

export function recordDocument(record: HistoryRecord): Document {
  const body = proseOf(record);
  return {
    texts: [
      [zones.topic, record.topic],
      [zones.keyword, record.keywords.join('\n')],
      ...body.map((text): [Zone, string] => [zones.body, text]),
      [zones.location, record.locations.join('\n')],
    ],
    marks: pathMarks(
      [...record.locations, ...record.keywords, record.topic, ...body].join('\n'),
      record.locations,
    ),
    facts: {
      day: dayNumber(record.date ?? ''),
      minute: record.time ? Number(`1${record.time.replace(':', '')}`) : 0,
      flags:
        (record.host ? hostFlag(record.host) : 0) |
        (unfinishedWork(record) ? flags.unfinished : 0) |
        (record.supersededBy ? flags.superseded : 0),
      id: idNumber(record.id),
    },
  };
}

export function knowledgeDocument({ text }: KnowledgeItem): Document {
  return textDocument(text, { day: 0, minute: 0, flags: flags.knowledge, id: 0 });
}

export function textDocument(text: string, facts: Document['facts']): Document {
  return { texts: [[zones.body, text]], marks: pathMarks(text, []), facts };
}

export function setFacts(table: Table, slot: number, { facts }: Document, length: number): void {
  table.length[slot] = length;
  table.day[slot] = facts.day;
  table.minute[slot] = facts.minute;
  table.flags[slot] = facts.flags;
  table.id[slot] = facts.id;
}

function pathMarks(text: string, locations: string[]): number[] {
  const marks: number[] = [];
  for (const path of new Set(pathsIn(text, locations))) {
    marks.push(citedKey(path));
    for (const tail of pathTails(path)) marks.push(pathPartKey(tail));
    for (let slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1))
      marks.push(pathPartKey(path.slice(0, slash)));
  }
  return marks;
}
