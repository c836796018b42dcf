import { Refusal } from '../errors.js';
import { readKnowledgeChange, writeKnowledgeChange } from '../history/changes.js';
import type { Draft } from '../history/draft.js';
import {
  addItem,
  addSources,
  removeItem,
  replaceItem,
  writeItem,
} from '../history/edit-knowledge.js';
import { addLine } from '../history/edit-record.js';
import type { Entry } from '../history/entries.js';
import { findItem, matchItems } from '../history/find.js';
import { sections, type Section } from '../history/format.js';
import { headingKey } from '../history/heading.js';
import { inert } from '../history/inert.js';
import { knowledgeId, placeItems, type KnowledgeItem } from '../history/knowledge.js';
import type { Block } from '../history/outline.js';
import { wording } from '../text/wording.js';
import type { Move, MoveResult } from './moves.js';

/** An item and where it stands in a draft. */
type Located = KnowledgeItem & { block: Block; entry: Entry };
type Outcome = Omit<MoveResult, 'move'>;

/** Applies one move, citing `source`. That record keeps the words of any item that the move takes away. */
export function moveKnowledge(draft: Draft, request: Move, source: Block): MoveResult {
  const { move, id, section, text = '' } = request;
  if (!text && move !== 'reinforce' && move !== 'retire')
    throw new Refusal(`The move "${move}" needs text: what holds now.`);
  if (move === 'add') {
    if (!section) throw new Refusal(`The move "add" needs a section: ${sections.join(', ')}.`);
    return { move, ...put(draft, section, text, [draft.record(source).heading]) };
  }
  if (!id)
    throw new Refusal(`The move "${move}" needs the id of an item. \`rrr knowledge\` lists them.`);
  const outcome =
    asRetry(draft, id, request, source) ??
    change(draft, findItem(located(draft), id), request, source);
  return { move, ...outcome };
}

/** A retry names an item that the first try took away. It is one only if its outcome still stands. */
function asRetry(
  draft: Draft,
  id: string,
  { move, text = '' }: Move,
  source: Block,
): Outcome | undefined {
  const quoted = draft.record(source).knowledgeChanges.map((line) => {
    const { was } = readKnowledgeChange(line);
    return { id: knowledgeId(was), text: was };
  });
  const [taken] = matchItems(quoted, id);
  if (!taken || matchItems(located(draft), id).length > 0) return undefined;
  if (move === 'retire') {
    const wasRetired = draft
      .record(source)
      .knowledgeChanges.includes(writeKnowledgeChange({ move, was: taken.text }));
    if (wasRetired) return { changed: false, ...taken };
  }
  const standing = move === 'retire' ? undefined : itemSaying(draft, text);
  if (standing) return outcomeOf(standing, false);
  throw new Refusal(
    `The knowledge item ${taken.id} has been changed since, and no longer has that id. \`rrr knowledge\` lists the current ones.`,
  );
}

function change(
  draft: Draft,
  item: Located,
  { move, section, text }: Move,
  source: Block,
): Outcome {
  const { heading } = draft.record(source);
  const target = section ?? item.section;
  const keepsWords = !text || wording(text) === wording(item.text);
  if (move === 'reinforce' && !keepsWords)
    throw new Refusal(
      'The move "reinforce" keeps an item\'s words. To change them, use "correct".',
    );
  const keepsAll = move !== 'retire' && keepsWords && target === item.section;
  if (move === 'reinforce' || move === 'add' || keepsAll) return cite(draft, item, [heading]);

  const quote = writeKnowledgeChange({ move, was: inert(item.text, 'knowledge') });
  draft.edit(source, (record) => addLine(record, 'knowledgeChanges', quote));
  const sources =
    move === 'correct' ? [...item.sources, ...missing([heading], item.sources)] : [heading];
  const newText = move === 'retire' ? undefined : text;
  const staysInPlace = newText && target === item.section && !itemSaying(draft, newText);
  draft.edit(item.block, (old) =>
    staysInPlace
      ? replaceItem(old, item.entry, writeItem(newText, sources))
      : removeItem(old, item.entry),
  );
  return newText
    ? { ...put(draft, target, newText, sources), changed: true }
    : outcomeOf(item, true);
}

/** Makes sure that one item says `text` and cites `sources`, and reports it as it then stands. */
function put(draft: Draft, section: Section, text: string, sources: string[]): Outcome {
  const existing = itemSaying(draft, text);
  if (existing) return cite(draft, existing, sources);
  draft.edit(draft.history.knowledge[0] as Block, (old) =>
    addItem(old, section, writeItem(text, sources)),
  );
  const added = itemSaying(draft, text);
  if (!added)
    throw new Refusal(
      'The knowledge text would not read back as it was given. Say it in a plain sentence.',
    );
  return outcomeOf(added, true);
}

function cite(draft: Draft, item: Located, sources: string[]): Outcome {
  const added = missing(sources, item.sources);
  if (added.length === 0) return outcomeOf(item, false);
  draft.edit(
    item.block,
    (old) =>
      addSources(old, item.entry, added) ??
      replaceItem(old, item.entry, writeItem(item.text, [...item.sources, ...added])),
  );
  return outcomeOf(item, true);
}

function outcomeOf({ id, section, text }: KnowledgeItem, changed: boolean): Outcome {
  return { changed, id, section, text };
}

function missing(sources: string[], cited: string[]): string[] {
  const keys = new Set(cited.map(headingKey));
  return sources.filter((source) => !keys.has(headingKey(source)));
}

function itemSaying(draft: Draft, text: string): Located | undefined {
  const words = wording(text);
  return located(draft).find((item) => wording(item.text) === words);
}

/** The knowledge as it stands in a draft. */
export function draftKnowledge(draft: Draft): KnowledgeItem[] {
  return draft.history.knowledge.flatMap((block) =>
    placeItems(draft.text(block), block.line).map(({ item }) => item),
  );
}

function located(draft: Draft): Located[] {
  return draft.history.knowledge.flatMap((block) =>
    placeItems(draft.text(block), block.line).map(({ item, entry }) => ({ ...item, entry, block })),
  );
}
