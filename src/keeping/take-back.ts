import { Refusal } from '../errors.js';
import {
  blockText,
  keyOfRecord,
  readItem,
  type WrittenItem,
  asHistory,
} from '../history/contents.js';
import { Draft } from '../history/draft.js';
import {
  editItems,
  insertItem,
  removeItem,
  replaceItem,
  writeItem,
} from '../history/edit-knowledge.js';
import { factId, factsOf } from '../history/facts.js';
import { titles } from '../history/format.js';
import { formatHeading, headingIn, headingKey, recordId } from '../history/heading.js';
import { recordKeyed } from '../history/known-as.js';
import { wordsIn } from '../history/moves-in.js';
import { textOf, type Block, type Outline, outline } from '../history/outline.js';
import { citedHeadings } from '../history/relink.js';
import { joinHistories } from '../sharing/merge/merge-histories.js';
import { mergeRecord } from '../sharing/merge/merge-record.js';
import type { JournalEntry } from '../store/journal/entry.js';
import { wordsOf } from '../store/journal/written.js';
import { cut } from '../text/cut.js';
import { wording } from '../text/wording.js';

/** The history without one write. What others have changed since stays, and where that overlaps this refuses. */
export function takeBack(history: Outline, entry: JournalEntry): Outline {
  const draft = new Draft(history);
  const returning = takeBackRecords(draft, entry);
  takeBackItems(draft, entry);
  const written = new Set(entry.after.others);
  // A section's title stays while text that was not part of the write stands under it.
  const keepsOthers = history.others.some((block) => !written.has(blockText(history, block)));
  for (const block of history.others) {
    const text = blockText(history, block);
    if (written.has(text) && !(keepsOthers && text === `## ${titles.other}`))
      draft.edit(block, () => '');
  }
  for (const text of returning)
    draft.insertRecord(headingIn(text), `${text}\n`.replaceAll('\n', history.eol));
  keepLastLine(draft);

  const result = withOthers(draft.result(), entry.before.others);
  const removed = new Set(
    entry.after.records.map(keyOfRecord).filter((key) => !recordKeyed(result, key)),
  );
  const cited = citedHeadings(new Draft(result)).find((heading) =>
    removed.has(headingKey(heading)),
  );
  if (cited) throw overlap(`"${cited}" has been cited since`);
  return result;
}

/** Returns the records that the write removed. */
function takeBackRecords(draft: Draft, { before, after, branch }: JournalEntry): string[] {
  const { history } = draft;
  const old = new Map(before.records.map((text) => [keyOfRecord(text), text]));
  for (const written of after.records) {
    const key = keyOfRecord(written);
    const name = `"${formatHeading(headingIn(written))}"`;
    const block = recordKeyed(history, key);
    if (!block)
      throw overlap(
        `${name} is no longer in this file${branch ? ` (it was written on the branch ${branch})` : ''}`,
      );
    const now = blockText(history, block);
    const earlier = old.get(key) ?? '';
    const reverted =
      now === written
        ? earlier
        : earlier && mergeRecord({ base: written, ours: now, theirs: earlier });
    if (reverted === undefined || (!earlier && now !== written))
      throw overlap(`${name} has been changed since`);
    draft.edit(
      block,
      (text) =>
        reverted && reverted.replaceAll('\n', history.eol) + text.slice(text.trimEnd().length),
    );
    old.delete(key);
  }
  return [...old.values()];
}

function takeBackItems(draft: Draft, { before, after }: JournalEntry): void {
  const old = new Map(before.items.map((item) => [wordsOf(item), item]));
  const written = new Map(after.items.map((item) => [wordsOf(item), item]));
  const [gone] = new Set(written.keys()).difference(wordsIn(draft.history));
  if (gone !== undefined)
    throw overlap(`the knowledge item "${cut(gone, 80)}" has been changed since`);

  editItems(draft, (text, { item, entry }) => {
    const own = written.get(wording(item.text));
    if (!own) return text;
    const earlier = old.get(wordsOf(own));
    const laterSources = item.sources.filter((source) => !readItem(own).sources.includes(source));
    if (!earlier && laterSources.length > 0)
      throw overlap(`the knowledge item "${cut(item.text, 80)}" has been reinforced since`);
    if (!earlier || earlier.section !== item.section) return removeItem(text, entry);
    old.delete(wordsOf(own));
    const sources = [...readItem(earlier).sources, ...laterSources];
    return replaceItem(
      text,
      entry,
      laterSources.length > 0 ? writeItem(item.text, sources) : inFile(draft, earlier),
    );
  });
  for (const item of old.values()) {
    draft.edit(draft.history.knowledge[0] as Block, (text) =>
      insertItem(text, item.section, item.place, inFile(draft, item)),
    );
  }
}

function inFile({ history }: Draft, { markdown }: WrittenItem): string {
  return markdown.replaceAll('\n', history.eol);
}

/** Where the file's last record goes, so does the blank line above it. */
function keepLastLine(draft: Draft): void {
  const { records, recordsIntro, others, bytes } = draft.history;
  const blocks = [...(recordsIntro ? [recordsIntro] : []), ...records, ...others].sort(
    (a, b) => a.start - b.start,
  );
  const oldLast = blocks.at(-1);
  const last = blocks.findLast((block) => draft.text(block));
  const isFollowed = draft.touched.some(
    ({ start, end }) => start === end && start >= (last?.end ?? 0),
  );
  if (!last || !oldLast || last === oldLast || oldLast.end !== bytes.length || isFollowed) return;
  const oldText = textOf(draft.history, oldLast);
  draft.edit(last, (text) => text.trimEnd() + oldText.slice(oldText.trimEnd().length));
}

function withOthers(history: Outline, others: string[]): Outline {
  return others.length > 0
    ? outline(joinHistories(history, asHistory({ records: [], items: [], others })))
    : history;
}

/** The ids to list as removed, so that no copy of the undone writes comes back. */
export function idsTakenBack(entries: JournalEntry[], result: Outline): string[] {
  const held = wordsIn(result);
  return entries.flatMap(({ after }) => [
    ...after.items.filter((item) => !held.has(wordsOf(item))).map((item) => readItem(item).id),
    ...after.records.flatMap((text) => {
      const heading = headingIn(text);
      const block = recordKeyed(result, headingKey(heading));
      if (!block) return recordId(heading);
      const standing = new Set(factsOf(textOf(result, block)).map((fact) => factId(heading, fact)));
      return factsOf(text)
        .map((fact) => factId(heading, fact))
        .filter((id) => !standing.has(id));
    }),
  ]);
}

function overlap(what: string): Refusal {
  return new Refusal(
    `The last write cannot be taken back, because ${what}. Nothing was changed. \`rrr forget ID\` deletes a record all the same.`,
  );
}
