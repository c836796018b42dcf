import { readKnowledgeChange } from '../../history/changes.js';
import { lineEnd } from '../../history/fences.js';
import { labels } from '../../history/fields.js';
import { headingText } from '../../history/heading.js';
import { cut } from '../../text/cut.js';
import type { LineEnding } from '../../text/lines.js';
import { wording } from '../../text/wording.js';
import { decode, recordWith, type Part } from './blocks.js';
import { marked } from './conflict-markers.js';
import { retitle, settleHeadings } from './headings.js';
import { holdsAllLines, isItem, mergeRecord } from './merge-record.js';
import { mergeSection } from './merge-section.js';
import type { Row, Versions } from './pieces.js';
import type { TakenTitles } from './taken-titles.js';

/** What becomes of a real conflict: markers around it, or both versions kept. */
export type OnConflict = 'mark' | 'keep-both';

export interface Conflict {
  /** A record's heading, or the start of an item. */
  name: string;
  cause: 'both-changed' | 'changed-and-deleted';
}

interface Options {
  eol: LineEnding;
  onConflict: OnConflict;
  /** What the rows call ours is theirs to the user. */
  isSwapped: boolean;
}

/** Merges the blocks that both sides changed, and collects the conflicts. */
export class BlockMerger {
  readonly conflicts: Conflict[] = [];
  private readonly taken: TakenTitles;

  constructor(
    private readonly rows: Versions<Row<Part>[]>,
    private readonly options: Options,
  ) {
    this.taken = settleHeadings(rows);
  }

  merge(texts: Versions<string>, { base, ours, theirs }: Row<Part>): string {
    if (!ours || !theirs) return this.conflict(texts);
    if (ours.kind !== 'record') {
      return mergeSection(texts, {
        eol: this.options.eol,
        retired:
          ours.kind === 'knowledge'
            ? { ours: this.retiredBy('ours'), theirs: this.retiredBy('theirs') }
            : undefined,
        onConflict: (item) => this.conflict(item),
      });
    }
    if (!base && holdsAllLines(texts.ours, texts.theirs)) return texts.ours;
    if (!base && holdsAllLines(texts.theirs, texts.ours)) return texts.theirs;
    const merged = mergeRecord(texts);
    if (merged !== undefined) return merged;
    if (this.options.onConflict === 'keep-both' && theirs.title.is(ours.title))
      retitle(theirs, this.taken.claim(theirs.title));
    return this.conflict({ ...texts, theirs: decode(theirs.text) });
  }

  private conflict({ ours, theirs }: Versions<string>): string {
    const { eol, onConflict, isSwapped } = this.options;
    const text = (isSwapped ? theirs : ours) || ours || theirs;
    const name = cut(headingText(text.slice(0, lineEnd(text, 0))).replace(/^[-*+] /, ''), 100);
    this.conflicts.push({ name, cause: ours && theirs ? 'both-changed' : 'changed-and-deleted' });
    if (onConflict === 'mark')
      return isSwapped ? marked(theirs, ours, eol) : marked(ours, theirs, eol);
    return ours && theirs ? ours + (isItem({ text }) ? eol : eol + eol) + theirs : text;
  }

  /** The words of the knowledge items that a side's new and amended records say they retired. */
  private retiredBy(side: 'ours' | 'theirs'): Set<string> {
    const changes = this.rows[side]
      .filter((row) => row[side]?.text !== row.base?.text)
      .flatMap((row) => recordWith(labels.knowledgeChanges, row[side])?.knowledgeChanges ?? []);
    return new Set(
      changes
        .map(readKnowledgeChange)
        .filter(({ move }) => move === 'retire')
        .map(({ was }) => wording(was)),
    );
  }
}
