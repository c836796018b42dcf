import { join } from 'node:path';
import { passOver } from '../../errors.js';
import type { KnowledgeItem } from '../../history/knowledge.js';
import { openSegment, type Segment } from '../index/segment.js';
import { tableOver, type Table } from '../index/table.js';
import type { TermIndex } from '../index/term-index.js';
import { openCacheFile, type CacheFile, hasCacheFile } from './cache-files.js';

/** What the index's main file holds beside the table of documents. Only that file is ever replaced. */
export interface Manifest {
  stamp: string;
  segments: SegmentInfo[];
  totalLength: number;
  /** Whether time ran out before every document was indexed. */
  partial: boolean;
  warnings: string[];
  layout: Layout;
  /** The file that holds the knowledge items, named after all that they depend on. */
  knowledgeFile: string;
}

/** Enough to tell how much of the file's end has stayed the same. */
export interface Layout {
  size: number;
  /** A fingerprint of each chunk, from the end backwards. */
  prints: number[];
  /** Between these two offsets there are only records. */
  knowledgeEnd: number;
  otherStart: number;
}

export interface StoredItem {
  item: KnowledgeItem;
  /** The short id of each source. */
  sourceIds: string[];
}

export interface SegmentInfo {
  name: string;
  rows: number;
  /** How many of its documents are still in the history. */
  live: number;
}

export interface StoredIndex extends TermIndex {
  manifest: Manifest;
  knowledge(): StoredItem[];
}

export const manifestName = 'manifest';

/**
 * The index as last written, fresh or not, if all its files are sound. They stay open, as other processes may remove
 * them, and are added to `opened` for the caller to close.
 */
export function openStoredIndex(folder: string, opened: CacheFile[]): StoredIndex | undefined {
  const open = (name: string): CacheFile => {
    const file = openCacheFile(join(folder, name), { whole: name === manifestName });
    if (!file) throw new Error(`${name} is missing or damaged`);
    opened.push(file);
    return file;
  };
  if (!hasCacheFile(join(folder, manifestName))) return undefined;
  try {
    const head = open(manifestName);
    const manifest = head.note() as Manifest;
    const segments = manifest.segments.map(({ name }) => openSegment(open(name).read));
    const knowledgeFile = open(manifest.knowledgeFile);
    let items: StoredItem[] | undefined;
    const knowledge = (): StoredItem[] => {
      items ??= knowledgeFile.note() as StoredItem[];
      return items;
    };
    return assemble(manifest, tableOver(head.read(0, head.cellCount)), segments, knowledge);
  } catch (error) {
    passOver(error);
    return undefined;
  }
}

export function assemble(
  manifest: Manifest,
  table: Table,
  segments: Segment[],
  knowledge: () => StoredItem[],
): StoredIndex {
  let end = 0;
  const parts = segments.map((segment, at) => {
    const { rows = 0, live = 0 } = manifest.segments[at] ?? {};
    end += rows;
    return {
      segment,
      base: end - rows,
      gaps: live < rows ? gapsIn(table.line.subarray(end - rows, end)) : [],
    };
  });
  const documents = manifest.segments.reduce((sum, { live }) => sum + live, 0);
  return { manifest, table, parts, documents, totalLength: manifest.totalLength, knowledge };
}

export function gapsIn(lines: Int32Array): number[] {
  const gaps: number[] = [];
  for (let row = lines.indexOf(0); row >= 0; row = lines.indexOf(0, row + 1)) gaps.push(row);
  return gaps;
}
