import { Refusal } from '../errors.js';
import { readKnowledgeChange } from '../history/changes.js';
import { asHistory, readItem, keyOfRecord } from '../history/contents.js';
import { erase, type Doomed } from '../history/erase.js';
import { findItem, findRecord, matchItems, matchRecords } from '../history/find.js';
import { headingKey } from '../history/heading.js';
import { itemsIn, knowledgeId, type KnowledgeItem } from '../history/knowledge.js';
import { pastKeys, recordKeyed } from '../history/known-as.js';
import { wordsIn } from '../history/moves-in.js';
import type { Outline } from '../history/outline.js';
import { recordAt, type HistoryRecord } from '../history/record.js';
import { addRemovals } from '../history/removals.js';
import { idsOfRecord } from '../history/removed-ids.js';
import { editHistory } from '../store/edit-history.js';
import { readJournal, type Journal } from '../store/journal/files.js';
import { wordsOf } from '../store/journal/written.js';
import { historyFile, type Project } from '../store/project.js';
import { readHistory } from '../store/read-history.js';
import { cut } from '../text/cut.js';
import { wording } from '../text/wording.js';
import type { Named } from './named.js';
import { assertReachable, purgeCopies } from './purge.js';
import { stillHeldBy } from './still-held.js';

export interface Forgotten {
  status: 'forgotten';
  file: string;
  records: Named[];
  knowledge: { id: string; text: string }[];
  /** Where the text still stands, a sentence each. */
  stillHeld: string[];
}

interface Targets {
  records: HistoryRecord[];
  items: KnowledgeItem[];
  ids: string[];
}

/** Deletes records and knowledge items for good, also from the journal, the backups and the caches. */
export async function forget(
  project: Project,
  references: string[],
  dryRun: boolean | undefined,
): Promise<Forgotten> {
  const journal = readJournal(project.root);
  const current = readHistory(historyFile(project));
  const targets = findTargets(references, current, journal);
  const doomed = doomedBy(targets, current, journal);
  const items = [
    ...new Map(
      [...targets.items, ...itemsIn(current)]
        .filter(({ text }) => doomed.items.has(wording(text)))
        .map((item) => [item.id, item]),
    ).values(),
  ];
  // A record that quotes an item is the only sign that the item was replaced, so its id is listed in its place.
  const quoted = targets.records.flatMap(({ knowledgeChanges }) =>
    knowledgeChanges.map((line) => readKnowledgeChange(line).was),
  );
  const held = wordsIn(current);
  const replaced = quoted.filter((text) => !held.has(wording(text))).map(knowledgeId);
  const ids = [...targets.ids, ...items.map(({ id }) => id), ...replaced];
  if (!dryRun) assertReachable(project);

  const result = await editHistory(project, { verb: 'forget', dryRun }, (draft, file) => {
    erase(draft, doomed);
    addRemovals(draft, ids);
    return { file: file.name, after: draft.result() };
  });
  if (!dryRun) purgeCopies(project, doomed, targets.records, items);
  return {
    status: 'forgotten',
    file: result.file,
    records: targets.records.map(({ id, heading }) => ({ id, heading })),
    knowledge: items.map(({ id, text }) => ({ id, text })),
    stillHeld: await stillHeldBy(project, result.after, targets.records, items),
  };
}

/** A record may also be one of another branch, or one that only the journal still has. */
function findTargets(references: string[], current: Outline, { entries }: Journal): Targets {
  const targets: Targets = { records: [], items: [], ids: [] };
  let journalled: Outline | undefined;
  const everWritten = (): Outline => {
    const all = entries.flatMap(({ before, after }) => [before, after]);
    const records = new Map(
      all.flatMap(({ records: texts }) => texts.map((text) => [keyOfRecord(text), text] as const)),
    );
    const items = new Map(
      all.flatMap(({ items: list }) => list.map((item) => [wordsOf(item), item] as const)),
    );
    return asHistory({ records: [...records.values()], items: [...items.values()], others: [] });
  };
  const take = (history: Outline, reference: string): boolean => {
    const isRecord = matchRecords(history, reference).length > 0;
    const isItem = matchItems(itemsIn(history), reference).length > 0;
    if (isRecord && isItem)
      throw new Refusal(
        `"${cut(reference, 80)}" names both a record and a knowledge item. Give the whole id.`,
      );
    if (isRecord) {
      const block = findRecord(history, reference);
      targets.records.push(recordAt(history, block));
      targets.ids.push(...idsOfRecord(history, block));
    }
    if (isItem) targets.items.push(findItem(itemsIn(history), reference));
    return isRecord || isItem;
  };
  for (const reference of new Set(references)) {
    if (take(current, reference)) continue;
    journalled ??= everWritten();
    if (!take(journalled, reference))
      throw new Refusal(
        `No record or knowledge item is known as "${cut(reference, 80)}". Find its id with \`rrr search\`. Nothing was changed.`,
      );
  }
  return targets;
}

/** Knowledge that rests on the records alone goes too, also where it has since been replaced and is only quoted. */
function doomedBy(targets: Targets, current: Outline, { entries }: Journal): Doomed {
  const records = new Set(
    targets.records.flatMap((record) => [
      headingKey(record),
      ...pastKeys(record).filter((key) => !recordKeyed(current, key)),
    ]),
  );
  const restsOnThemAlone = ({ sources }: KnowledgeItem): boolean =>
    sources.length > 0 && sources.every((source) => records.has(headingKey(source)));
  const lastSeen = new Map(
    entries
      .flatMap(({ before, after }) => [...before.items, ...after.items])
      .map(readItem)
      .concat(itemsIn(current))
      .map((item) => [wording(item.text), item]),
  );
  const resting = [...lastSeen.values()].filter(restsOnThemAlone);
  return {
    records,
    items: new Set([...targets.items, ...resting].map(({ text }) => wording(text))),
  };
}
