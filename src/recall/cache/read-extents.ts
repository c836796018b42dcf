import { outline, type Outline } from '../../history/outline.js';
import type { HistoryFile } from '../../store/project.js';
import { assertText, historyProblems, readBytes } from '../../store/read-history.js';
import { flags, hasFlag } from '../index/table.js';
import { settledStamp } from './cache-key.js';
import { fingerprint, viewOf } from '../../text/fingerprint.js';
import { blockExtents, type Extent } from './extents.js';
import { readStretch } from './read-stretch.js';
import type { Layout, StoredIndex } from './stored-index.js';

export interface Reading {
  bytes: Buffer;
  /** Of at least the top of the file, with all its knowledge. */
  top: Outline;
  /** The extents of `top`. */
  extents: Extent[];
  moved?: Shift;
  /** Taken before the file was read. */
  stamp: string;
  warnings: string[];
  layout: Layout;
}

/** All that stood at byte `from` or later is the same, but further down by so many bytes and lines. */
export interface Shift {
  from: number;
  bytes: number;
  lines: number;
}

const chunkBytes = 32 * 1024;
/** Whether a fence or a comment is closed depends on all that follows it. */
const opener = /^(?:\xef\xbb\xbf)* {0,3}(?:```|~~~|<!--)/m;

/**
 * Divides the history, or with `topBytes` only its top, into extents. A history grows at the top, so where its end is as
 * `old` knew it, only what stands above that is parsed.
 */
export function readExtents(
  file: HistoryFile,
  old: StoredIndex | undefined,
  topBytes?: number,
): Reading {
  const stamp = settledStamp(file);
  const bytes = topBytes
    ? wholeLines(readStretch(file, 0, topBytes))
    : (readBytes(file) ?? Buffer.alloc(0));
  assertText(bytes, file.name);
  const view = viewOf(bytes);
  const prints: number[] = [];
  for (let end = bytes.length; end >= chunkBytes; end -= chunkBytes)
    prints.push(fingerprint(view, end - chunkBytes, end, 0));

  const { top, moved } = (old && splitAtOldEnd(bytes, prints, old)) ?? { top: outline(bytes) };
  const layout = {
    size: bytes.length,
    prints,
    knowledgeEnd: top.knowledge.at(-1)?.end ?? 0,
    otherStart:
      old && moved
        ? old.manifest.layout.otherStart + moved.bytes
        : (top.others[0]?.start ?? bytes.length),
  };
  return {
    bytes,
    top,
    extents: blockExtents(top),
    moved,
    stamp,
    warnings: historyProblems(file, top),
    layout,
  };
}

function wholeLines(bytes: Buffer): Buffer {
  return bytes.subarray(0, bytes.lastIndexOf(10) + 1);
}

/** Nothing, wherever parsing the two parts apart might read them differently from parsing the whole. */
function splitAtOldEnd(
  bytes: Buffer,
  prints: number[],
  { manifest: { layout, partial, warnings }, table }: StoredIndex,
): Pick<Reading, 'top' | 'moved'> | undefined {
  let same = 0;
  while (same < prints.length && prints[same] === layout.prints[same]) same++;
  const start = bytes.indexOf('\n### ', bytes.length - same * chunkBytes) + 1;
  const from = start + layout.size - bytes.length;
  if (
    start === 0 ||
    partial ||
    warnings.length > 0 ||
    from < layout.knowledgeEnd ||
    from >= layout.otherStart
  )
    return undefined;
  const slot = table.start.lastIndexOf(from);
  const oldLine = table.line[slot];
  if (!oldLine || hasFlag(table, slot, flags.knowledge | flags.continued)) return undefined;

  const top = outline(bytes.subarray(0, bytes.indexOf(10, start) + 1));
  const first = top.records.pop();
  if (first?.start !== start || top.others.length > 0 || opener.test(top.view)) return undefined;
  return { top, moved: { from, bytes: start - from, lines: first.line - oldLine } };
}
