import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Content } from '../../src/history/record.js';

/** Either `text`, or a record's fields. */
export interface SetRecord extends Partial<Content> {
  /** Each scope is one history. */
  scope: string;
  id: string;
  time?: string | null;
  topic?: string;
  text?: string;
  /** The id of the record that this one reversed. */
  supersedes?: string;
}

export interface SetQuery {
  scope: string;
  query: string;
  relevant: string[];
  category?: string;
}

export interface RetrievalSet {
  name: string;
  records: SetRecord[];
  queries: SetQuery[];
  /** Prompts that no record concerns. */
  unrelated: string[];
}

/** The set in a folder, or else those in its subfolders. */
export function readSets(folder: string): RetrievalSet[] {
  const isSet = (path: string): boolean => existsSync(join(path, 'records.jsonl'));
  const folders = isSet(folder) ? [folder] : readdirSync(folder).map((name) => join(folder, name));
  return folders.filter(isSet).map((path) => ({
    name: basename(resolve(path)),
    records: readRows(join(path, 'records.jsonl')) as SetRecord[],
    queries: readRows(join(path, 'queries.jsonl')) as SetQuery[],
    unrelated: (readRows(join(path, 'unrelated.jsonl')) as SetQuery[]).map(({ query }) => query),
  }));
}

function readRows(file: string): unknown[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.filter((line) => line.trim()).map((line): unknown => JSON.parse(line));
}
