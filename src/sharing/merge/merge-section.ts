import { addSources, citation } from '../../history/edit-knowledge.js';
import { entries } from '../../history/entries.js';
import { headingText } from '../../history/heading.js';
import { placeItems, sectionTitled, type PlacedItem } from '../../history/knowledge.js';
import type { LineEnding } from '../../text/lines.js';
import { wording } from '../../text/wording.js';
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
  /** For a knowledge item, its `wording`. */
  words?: string;
}

/** The knowledge, or any other text that is no record, merged item by item. A conflict stays within its item. */
export function mergeSection(versions: Versions<string>, rules: SectionRules): string {
  const { eol, retired, onConflict } = rules;
  const isKnowledge = retired !== undefined;
  const items = mapVersions(versions, (text) => itemsOf(text, isKnowledge));
  const { base, ours, theirs } = mapVersions(
    items,
    (list) => new Set(list.map(({ words }) => words)),
  );
  const addedByBoth = ours.intersection(theirs).difference(base);
  const merged = mergePieces(items, {
    keys: [
      ({ under, text }) => `${under}\n${text}`,
      ({ under, words }) => words && `${under}\n${words}`,
      ({ kind, under }) => (kind === 'heading' ? under : undefined),
      ({ kind }) => (kind === 'title' ? kind : undefined),
      // Its heading may have been reworded.
      ({ text }) => (isKnowledge ? undefined : text),
    ],
    mayBeRewritten: ({ words }, side) => !words || !retired?.[side].has(words),
    mayBeRewrite: ({ words }) => !words || !addedByBoth.has(words),
    goesBefore: (their, our) => our.kind === 'heading' && their.kind !== 'heading',
    settle(texts, row) {
      const { kind, words } = anyOf(row);
      // Two clones that each started a history named it after their own folders.
      if (!texts.base && (kind === 'title' || kind === 'heading')) return texts.ours;
      if (!texts.ours || !texts.theirs) return onConflict(texts);
      return (words && mergeItem(texts)) || (mergeLines(texts) ?? onConflict(texts));
    },
    joint: (before, after) => (isItem(before) && isItem(after) ? eol : eol + eol),
  });
  return merged as string;
}

function itemsOf(text: string, isKnowledge: boolean): Item[] {
  let under = '';
  return piecesCovering(text, entries(text)).map((piece) => {
    if (piece.kind === 'heading' && /^ *##? /.test(piece.text) && !under) piece.kind = 'title';
    else if (piece.kind === 'heading') under = sectionTitled(piece.text) ?? headingText(piece.text);
    return Object.assign(piece, {
      under,
      words: isKnowledge ? wordsOf(readItem(piece.text)) : undefined,
    });
  });
}

/** The words from the side that changed them, and the sources of both. */
function mergeItem(texts: Versions<string>): string | undefined {
  const { base, ours, theirs } = mapVersions(texts, readItem);
  if (!ours || !theirs) return undefined;
  const words = undisputed(mapVersions({ base, ours, theirs }, wordsOf));
  if (!words) return undefined;
  const takesOurs =
    wordsOf(ours) === words && (wordsOf(theirs) !== words || ours.item.text !== base?.item.text);
  const [kept, other] = takesOurs ? [ours, theirs] : [theirs, ours];
  const lacking = (sources: string[], holder?: PlacedItem): string[] =>
    sources.filter((source) => !holder?.item.sources.includes(source));

  const old = base?.item.sources ?? [];
  const added = lacking(lacking(other.item.sources, base), kept);
  // One side backed the item anew while the other reversed it.
  if (added.length > 0 && wordsOf(other) !== words && lacking(old, kept).length > 0)
    return undefined;
  const text = takesOurs ? texts.ours : texts.theirs;
  const cited = added.length > 0 ? addSources(text, kept.entry, added) : text;
  return (
    cited && lacking(old, other).reduce((rest, source) => rest.replace(citation(source), ''), cited)
  );
}

function readItem(text: string): PlacedItem | undefined {
  return placeItems(text, 1)[0];
}

function wordsOf(placed: PlacedItem | undefined): string | undefined {
  return placed && wording(placed.item.text);
}
