import { outline, type Outline } from '../../history/outline.js';
import { withRemovals } from '../../history/removals.js';
import type { LineEnding } from '../../text/lines.js';
import { catchUp } from '../catch-up/catch-up.js';
import { withLinksMended } from '../catch-up/mend-links.js';
import { align } from './align.js';
import { BlockMerger, type Conflict, type OnConflict } from './block-merger.js';
import { decode, encode, partsOf, type Part, type Title } from './blocks.js';
import { goesBefore, inTimeOrder, matching } from './match-blocks.js';
import { mapVersions, undisputed, type Versions } from './pieces.js';
import { join, weave, type Weaving } from './weave.js';

export interface Merged {
  bytes: Buffer;
  conflicts: Conflict[];
}

interface Options {
  onConflict: OnConflict;
  /** What the merge calls ours is theirs to the user. */
  isSwapped: boolean;
  /** The sides were read from conflict markers, so each holds all that git merged from the other. */
  areRebuilt: boolean;
}

const bom = encode('\ufeff');

/** A three-way merge whose result, markers aside, does not depend on which side is ours. */
export function mergeHistories(
  versions: Versions<Outline>,
  onConflict: OnConflict,
  { areRebuilt = false } = {},
): Merged {
  const { base, ours, theirs } = versions;
  if (ours.bytes.equals(base.bytes)) return { bytes: theirs.bytes, conflicts: [] };
  if (theirs.bytes.equals(base.bytes) || theirs.bytes.equals(ours.bytes))
    return { bytes: ours.bytes, conflicts: [] };
  return ours.bytes.compare(theirs.bytes) < 0
    ? merge(versions, { onConflict, isSwapped: false, areRebuilt })
    : merge({ base, ours: theirs, theirs: ours }, { onConflict, isSwapped: true, areRebuilt });
}

/** A three-way merge in which ours wins ties, and both sides of a conflict are kept. */
export function mergeInOrder(versions: Versions<Outline>): Merged {
  return merge(versions, { onConflict: 'keep-both', isSwapped: false, areRebuilt: false });
}

/** A history with all that an unrelated one adds to it. Its own headings and line endings stay. */
export function joinHistories(history: Outline, addition: Outline): Buffer {
  const base = { ...outline(Buffer.alloc(0)), eol: addition.eol };
  return mergeInOrder({ base, ours: history, theirs: addition }).bytes;
}

function merge(given: Versions<Outline>, options: Options): Merged {
  const { versions, removals } = catchUp(given, options.areRebuilt);
  const { bytes, conflicts } = mergeBlocks(versions, options);
  const mended = withLinksMended(outline(bytes), [given.base, given.ours, given.theirs]);
  return { bytes: withRemovals(mended, removals), conflicts };
}

function mergeBlocks(versions: Versions<Outline>, { onConflict, isSwapped }: Options): Merged {
  const eol = undisputed(mapVersions(versions, (history) => history.eol)) as LineEnding;
  const titles = new Map<string, Title>();
  const rows = align(
    mapVersions(versions, (history) => partsOf(plain(history, eol), titles)),
    matching,
  );
  const blocks = new BlockMerger(rows, { eol, onConflict, isSwapped });
  const weaving: Weaving<Part> = {
    goesBefore,
    joint: () => eol + eol,
    settle: (texts, row) => encode(blocks.merge(mapVersions(texts, decode), row)),
  };
  const text = join(inTimeOrder(weave(rows, weaving), rows), weaving) as string;

  const { conflicts } = blocks;
  const start = undisputed(mapVersions(versions, ({ view }) => view.startsWith(bom))) ? bom : '';
  const endings = mapVersions(
    versions,
    ({ view }) => /[ \t\r\n]*$/.exec(view.slice(-80))?.[0] ?? '',
  );
  const ending =
    (undisputed(endings) ?? endings.ours).replace(/\r?\n/g, eol) ||
    (conflicts.length > 0 ? eol : '');
  return { bytes: Buffer.from(start + text + ending, 'latin1'), conflicts };
}

/** Without a BOM, and in the merged file's line endings. */
function plain(history: Outline, eol: LineEnding): Outline {
  const view = history.view.startsWith(bom) ? history.view.slice(bom.length) : history.view;
  if (history.eol === eol && view === history.view) return history;
  return outline(Buffer.from(history.eol === eol ? view : view.replace(/\r?\n/g, eol), 'latin1'));
}
