import type { Draft } from '../history/draft.js';
import {
  addItem,
  addSources,
  removeItem,
  replaceItem,
  writeItem,
} from '../history/edit-knowledge.js';
import { addLine } from '../history/edit-record.js';
import { matchIds, only } from '../history/find.js';
import { readKnowledgeChange, writeKnowledgeChange } from '../history/changes.js';
import { sections, type Section } from '../history/format.js';
import { linkedId } from '../history/heading.js';
import { inert } from '../history/inert.js';
import {
  knowledgeId,
  placeItems,
  type KnowledgeItem,
  type PlacedItem,
} from '../history/knowledge.js';
import type { Block } from '../history/outline.js';
import { Refusal } from '../errors.js';
import type { Move, MoveResult } from './moves.js';

type Found = PlacedItem & { block: Block; id: string; name: string; line: number };

/** Applies one move, citing `source`. That record keeps the words of any item that the move takes away. */
export function moveKnowledge(draft: Draft, request: Move, source: Block): MoveResult {
  const { move, id, section, text } = request;
  const { heading, knowledgeChanges } = draft.record(source);
  if (!text && move !== 'reinforce' && move !== 'retire')
    throw new Refusal(`The move "${move}" needs text: what holds now.`);
  if (move === 'add') {
    if (!section) throw new Refusal(`The move "add" needs a section: ${sections.join(', ')}.`);
    return put(draft, move, section, text ?? '', [heading]);
  }
  if (!id)
    throw new Refusal(`The move "${move}" needs the id of an item. \`rrr knowledge\` lists them.`);

  const matches = matchIds(items(draft), id, knowledgeId(id));
  // A retry names an item that the first try took away.
  const taken = knowledgeChanges
    .map((change) => readKnowledgeChange(change).was)
    .find((old) => [id, knowledgeId(id)].includes(knowledgeId(old)));
  if (matches.length === 0 && taken)
    return { move, changed: false, id: knowledgeId(text ?? taken), text: text ?? taken };
  const found = only(matches, id, 'knowledge item', 'rrr knowledge');
  const { item, block, entry } = found;

  const sameWords = !text || knowledgeId(text) === item.id;
  if (move === 'reinforce' && !sameWords)
    throw new Refusal(
      'The move "reinforce" keeps an item\'s words. To change them, use "correct".',
    );
  const target = section ?? item.section;
  if (move === 'reinforce' || (move !== 'retire' && sameWords && target === item.section))
    return cite(draft, move, found, [heading]);

  draft.edit(source, (record) =>
    addLine(
      record,
      'knowledgeChanges',
      writeKnowledgeChange({ move, was: inert(item.text, 'knowledge') }),
    ),
  );
  const sources =
    move === 'correct' ? [...item.sources, ...missing([heading], item.sources)] : [heading];
  const staysInPlace =
    text && move !== 'retire' && target === item.section && !itemSaying(draft, text);
  draft.edit(block, (old) =>
    staysInPlace ? replaceItem(old, entry, writeItem(text, sources)) : removeItem(old, entry),
  );
  if (move === 'retire' || !text)
    return { move, changed: true, id: item.id, section: item.section, text: item.text };
  return { ...put(draft, move, target, text, sources), changed: true };
}

/** Makes sure that one item says `text` and cites `sources`. */
function put(
  draft: Draft,
  move: Move['move'],
  section: Section,
  text: string,
  sources: string[],
): MoveResult {
  const existing = itemSaying(draft, text);
  if (existing) return cite(draft, move, existing, sources);
  draft.edit(draft.history.knowledge[0] as Block, (old) =>
    addItem(old, section, writeItem(text, sources)),
  );
  return { move, changed: true, id: knowledgeId(text), section, text };
}

function cite(
  draft: Draft,
  move: Move['move'],
  { item, block, entry }: Found,
  sources: string[],
): MoveResult {
  const added = missing(sources, item.sources);
  if (added.length > 0) {
    draft.edit(
      block,
      (old) =>
        addSources(old, entry, added) ??
        replaceItem(old, entry, writeItem(item.text, [...item.sources, ...added])),
    );
  }
  return { move, changed: added.length > 0, id: item.id, section: item.section, text: item.text };
}

function missing(sources: string[], cited: string[]): string[] {
  return sources.filter((source) => !cited.map(linkedId).includes(linkedId(source)));
}

function itemSaying(draft: Draft, text: string): Found | undefined {
  return items(draft).find(({ id }) => id === knowledgeId(text));
}

/** The knowledge as it stands in a draft. */
export function draftKnowledge(draft: Draft): KnowledgeItem[] {
  return items(draft).map(({ item }) => item);
}

function items(draft: Draft): Found[] {
  return draft.history.knowledge.flatMap((block) =>
    placeItems(draft.text(block), block.line).map(({ item, entry }) => ({
      item,
      entry,
      block,
      id: item.id,
      name: item.text,
      line: item.line,
    })),
  );
}
