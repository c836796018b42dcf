import { lineEnd } from '../../history/fences.js';
import { changeWords, labels } from '../../history/format.js';
import { headingText } from '../../history/heading.js';
import { knowledgeId } from '../../history/knowledge.js';
import { outline, type Outline } from '../../history/outline.js';
import { readRecord } from '../../history/record.js';
import { cut } from '../../text/cut.js';
import type { LineEnding } from '../../text/lines.js';
import { align } from './align.js';
import { partsOf, titleReader, type Part } from './blocks.js';
import { marked } from './conflict-markers.js';
import { retitle, settleHeadings } from './headings.js';
import { goesBefore, inTimeOrder, matching } from './match-blocks.js';
import { holdsAllLines, isItem, mergeRecord } from './merge-record.js';
import { mergeSection } from './merge-section.js';
import { mapVersions, undisputed, type Row, type Versions } from './pieces.js';
import { join, weave, type Weaving } from './weave.js';

/** What becomes of a real conflict: markers around it, or both versions kept. */
export type OnConflict = 'mark' | 'keep-both';

export interface Conflict {
  /** A record's heading, or the start of an item. */
  name: string;
  cause: 'both-changed' | 'changed-and-deleted';
}

export interface Merged {
  bytes: Buffer;
  conflicts: Conflict[];
}

const bom = '\ufeff';

/** A three-way merge whose result, markers aside, does not depend on which side is ours. */
export function mergeHistories(versions: Versions<Outline>, onConflict: OnConflict): Merged {
  const { base, ours, theirs } = versions;
  if (ours.bytes.equals(base.bytes)) return { bytes: theirs.bytes, conflicts: [] };
  if (theirs.bytes.equals(base.bytes) || theirs.bytes.equals(ours.bytes)) return { bytes: ours.bytes, conflicts: [] };
  return ours.bytes.compare(theirs.bytes) < 0
    ? merge(versions, onConflict, false)
    : merge({ base, ours: theirs, theirs: ours }, onConflict, true);
}

/** A history with all that an unrelated one adds to it. Its own headings and line endings stay. */
export function joinHistories(history: Outline, addition: Outline): Buffer {
  const base = { ...outline(Buffer.alloc(0)), eol: addition.eol };
  return merge({ base, ours: history, theirs: addition }, 'keep-both', false).bytes;
}

function merge(versions: Versions<Outline>, onConflict: OnConflict, isSwapped: boolean): Merged {
  const eol = undisputed(mapVersions(versions, (history) => history.eol)) as LineEnding;
  const hasBom = mapVersions(versions, ({ bytes }) => bytes.toString('utf8', 0, 3) === bom);
  const readTitle = titleReader();
  const rows = align(
    mapVersions(versions, (history) => partsOf(plain(history, eol), readTitle)),
    matching,
  );
  const headings = settleHeadings(rows);
  const conflicts: Conflict[] = [];

  const conflict = ({ ours, theirs }: Versions<string>, second = (): string => theirs): string => {
    const text = ours || theirs;
    const name = cut(headingText(text.slice(0, lineEnd(text, 0))).replace(/^[-*+] /, ''), 100);
    conflicts.push({ name, cause: ours && theirs ? 'both-changed' : 'changed-and-deleted' });
    if (onConflict === 'mark') return isSwapped ? marked(theirs, ours, eol) : marked(ours, theirs, eol);
    return ours && theirs ? ours + (isItem({ text }) ? eol : eol + eol) + second() : text;
  };
  const retired = { ours: retiredBy(rows.ours, 'ours'), theirs: retiredBy(rows.theirs, 'theirs') };
  const isRetired = (id: string, side: 'ours' | 'theirs'): boolean => retired[side].has(id);

  const weaving: Weaving<Part> = {
    goesBefore,
    joint: () => eol + eol,
    settle(texts, row) {
      const { base, ours, theirs } = row;
      if (!ours || !theirs) return conflict(texts);
      if (ours.kind !== 'record')
        return mergeSection(texts, { eol, isKnowledge: ours.kind === 'knowledge', isRetired, onConflict: conflict });
      if (!base && holdsAllLines(ours.text, theirs.text)) return ours.text;
      if (!base && holdsAllLines(theirs.text, ours.text)) return theirs.text;
      return (
        mergeRecord(texts) ??
        conflict(texts, () => {
          if (theirs.title.name === ours.title.name) retitle(theirs, headings.claim(theirs.title));
          return theirs.text;
        })
      );
    },
  };
  const text = join(inTimeOrder(weave(rows, weaving), rows), weaving) as string;
  const endings = mapVersions(versions, ({ view }) => /[\r\n]*$/.exec(view.slice(-8))?.[0] ?? '');
  const ending = (undisputed(endings) ?? endings.ours).replace(/\r?\n/g, eol);
  const start = undisputed(hasBom) ? bom : '';
  return { bytes: Buffer.from(start + text + (ending || (conflicts.length > 0 ? eol : ''))), conflicts };
}

/** Without a BOM, and in the merged file's line endings. */
function plain(history: Outline, eol: LineEnding): Outline {
  const bytes = history.bytes.toString('utf8', 0, 3) === bom ? history.bytes.subarray(3) : history.bytes;
  if (history.eol !== eol) return outline(Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, eol), 'latin1'));
  return bytes === history.bytes ? history : outline(bytes);
}

/** The ids of the knowledge items that a side's new and amended records say they retired. */
function retiredBy(rows: Row<Part>[], side: 'ours' | 'theirs'): Set<string> {
  const changes = rows.flatMap(({ base, [side]: part }) =>
    part && part.text !== base?.text && part.text.includes(labels.knowledgeChanges)
      ? readRecord(part.text, 1).knowledgeChanges
      : [],
  );
  return new Set(
    changes.flatMap((change) => (change.startsWith(changeWords.retire) ? knowledgeId(change.slice(3, -1)) : [])),
  );
}
