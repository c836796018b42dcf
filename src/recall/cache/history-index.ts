import { withDoubt, type KnowledgeItem } from '../../history/knowledge.js';
import { readRecord } from '../../history/record.js';
import type { HistoryFile } from '../../store/project.js';
import { cell } from '../../text/cell.js';
import { isSuperseded } from '../index/look-up.js';
import { cellsIn, openSegment } from '../index/segment.js';
import { flags, hasFlag, columns, emptyTable, tableOver } from '../index/table.js';
import type { ReadableIndex } from '../index/term-index.js';
import { recordElsewhere, type Elsewhere } from './elsewhere.js';
import type { StoredIndex, StoredItem } from './stored-index.js';

/** The index of a history file. */
export interface HistoryIndex extends ReadableIndex {
  file: HistoryFile;
  /** Whether the older records are left out, for lack of time. */
  partial: boolean;
  warnings: string[];
  /** The knowledge item at a slot. */
  itemAt(slot: number): KnowledgeItem;
  /** The knowledge items that cite one of these records. */
  itemsCiting(ids: string[]): KnowledgeItem[];
}

export type ReadBytes = (start: number, size: number) => Buffer;

export function historyIndex(
  stored: StoredIndex,
  file: HistoryFile,
  isTopOnly: boolean,
  read: ReadBytes,
): HistoryIndex {
  const { table, parts, documents, totalLength, manifest } = stored;
  const storedItemAt = (slot: number): StoredItem =>
    stored.knowledge()[cell(table.start, slot)] as StoredItem;
  const current = ({ item, sourceIds }: StoredItem): KnowledgeItem =>
    withDoubt(item, (source, at) => isSuperseded(index, source, sourceIds[at] as string));
  const index: HistoryIndex = {
    table,
    parts,
    documents,
    totalLength,
    file,
    partial: isTopOnly || manifest.partial,
    warnings: manifest.warnings,
    textAt(slot) {
      if (hasFlag(table, slot, flags.knowledge)) return storedItemAt(slot).item.text;
      return read(cell(table.start, slot), cell(table.size, slot)).toString();
    },
    recordAt: (slot) => readRecord(index.textAt(slot), cell(table.line, slot)),
    itemAt: (slot) => current(storedItemAt(slot)),
    itemsCiting: (ids) =>
      stored
        .knowledge()
        .filter(({ sourceIds }) => ids.some((id) => sourceIds.includes(id.slice(0, 8))))
        .map(current),
  };
  return index;
}

/** The same index, with the records of other branches in the slots after its own. */
export function withElsewhere(index: HistoryIndex, { records, cells }: Elsewhere): HistoryIndex {
  if (records.length === 0) return index;
  const base = index.parts.length > 0 ? index.table.line.length : 0;
  const tableCells = records.length * columns.length;
  const added = tableOver(cells.subarray(0, tableCells));
  const table = emptyTable(base + records.length);
  for (const name of columns) {
    table[name].set(index.table[name].subarray(0, base));
    table[name].set(added[name], base);
  }
  const segment = openSegment(cellsIn(cells.subarray(tableCells)));
  return {
    ...index,
    table,
    parts: [...index.parts, { segment, base, gaps: [] }],
    documents: index.documents + records.length,
    totalLength: added.length.reduce((sum, length) => sum + length, index.totalLength),
    textAt: (slot) => records[slot - base]?.text ?? index.textAt(slot),
    recordAt(slot) {
      const other = records[slot - base];
      return other ? recordElsewhere(other) : index.recordAt(slot);
    },
  };
}
