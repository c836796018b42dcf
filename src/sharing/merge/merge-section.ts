import { addSources } from '../../history/edit-knowledge.js';
import { entries } from '../../history/entries.js';
import { headingText } from '../../history/heading.js';
import { placeItems, sectionTitled, type PlacedItem } from '../../history/knowledge.js';
import type { LineEnding } from '../../text/lines.js';
import { isItem } from './merge-record.js';
import { mergeLines } from './merge-value.js';
import {
  anyOf,
  mapVersions,
  piecesCovering,
  undisputed,
  type Piece,
  type Versions,
} from './pieces.js';
import { mergePieces } from './weave.js';

interface SectionRules {
  eol: LineEnding;
  /** Given for the knowledge: the items that each side retired, so that what stands in their place is something else. */
  retired?: Record<'ours' | 'theirs', Set<string>>;
  /** The text that stands for an item on which the sides conflict. */
  onConflict: (texts: Versions<string>) => string;
}

interface Item extends Piece {
  /** The heading that it stands under. */
  under: string;
  id?: string;
}

/** The knowledge, or any other text that is no record, merged item by item. A conflict stays within its item. */
export function mergeSection(versions: Versions<string>, rules: SectionRules): string {
  const { eol, retired, onConflict } = rules;
  const isKnowledge = retired !== undefined;
  const merged = mergePieces(
    mapVersions(versions, (text) => itemsOf(text, isKnowledge)),
    {
      keys: [
        ({ under, text }) => `${under}\n${text}`,
        ({ under, id }) => id && `${under}\n${id}`,
        ({ kind, under }) => (kind === 'heading' ? under : undefined),
        ({ kind }) => (kind === 'title' ? kind : undefined),
        // Its heading may have been reworded.
        ({ text }) => (isKnowledge ? undefined : text),
      ],
      mayBeRewritten: ({ id }, side) => !id || !retired?.[side].has(id),
      goesBefore: (theirs, ours) => ours.kind === 'heading' && theirs.kind !== 'heading',
      settle(texts, row) {
        const { kind, id } = anyOf(row);
        // Two clones that each started a history named it after their own folders.
        if (!texts.base && (kind === 'title' || kind === 'heading')) return texts.ours;
        if (!texts.ours || !texts.theirs) return onConflict(texts);
        return (id && mergeItem(texts)) || (mergeLines(texts) ?? onConflict(texts));
      },
      joint: (before, after) => (isItem(before) && isItem(after) ? eol : eol + eol),
    },
  );
  return merged as string;
}

function itemsOf(text: string, isKnowledge: boolean): Item[] {
  let under = '';
  return piecesCovering(text, entries(text)).map((piece) => {
    if (piece.kind === 'heading' && /^ *##? /.test(piece.text) && !under) piece.kind = 'title';
    else if (piece.kind === 'heading') under = sectionTitled(piece.text) ?? headingText(piece.text);
    return Object.assign(piece, {
      under,
      id: isKnowledge ? readItem(piece.text)?.item.id : undefined,
    });
  });
}

/** The words from the side that changed them, and the sources of both. */
function mergeItem(texts: Versions<string>): string | undefined {
  const { base, ours, theirs } = mapVersions(texts, readItem);
  if (!ours || !theirs) return undefined;
  const id = undisputed({ base: base?.item.id, ours: ours.item.id, theirs: theirs.item.id });
  if (!id) return undefined;
  const takesOurs =
    ours.item.id === id && (theirs.item.id !== id || ours.item.text !== base?.item.text);
  const [kept, other] = takesOurs ? [ours, theirs] : [theirs, ours];
  const lacking = (sources: string[], holder?: PlacedItem): string[] =>
    sources.filter((source) => !holder?.item.sources.includes(source));

  const old = base?.item.sources ?? [];
  const added = lacking(lacking(other.item.sources, base), kept);
  // One side backed the item anew while the other reversed it.
  if (added.length > 0 && other.item.id !== id && lacking(old, kept).length > 0) return undefined;
  const text = takesOurs ? texts.ours : texts.theirs;
  const cited = added.length > 0 ? addSources(text, kept.entry, added) : text;
  return (
    cited &&
    lacking(old, other).reduce((rest, source) => rest.replace(`（来源：${source}）`, ''), cited)
  );
}

function readItem(text: string): PlacedItem | undefined {
  return placeItems(text, 1)[0];
}
