import { asHistory, blockText } from '../history/contents.js';
import { printedId } from '../history/directory.js';
import { findRecord, matchItems, matchRecords } from '../history/find.js';
import { itemsIn } from '../history/knowledge.js';
import { headingOf, textOf, type Block, type Outline } from '../history/outline.js';
import { historyFile, type Project } from '../store/project.js';
import { historyProblems, readHistory } from '../store/read-history.js';
import { readElsewhere } from './cache/elsewhere.js';
import type { RecordTexts } from './find-indexed.js';

/** The records that some references name, each with its neighbours. One that this checkout lacks may be on another branch. */
export async function findInHistory(
  project: Project,
  references: string[],
  around: number,
): Promise<RecordTexts> {
  const file = historyFile(project);
  const history = readHistory(file);
  const texts = new Map<string, RecordTexts['texts'][number]>();
  for (const reference of references) {
    const blocks = recordsFor(history, reference);
    const other = blocks.length === 0 ? await findElsewhere(project, reference) : undefined;
    if (other) texts.set(other.text, other);
    // This refuses a reference that names nothing, or several records.
    else if (blocks.length === 0) findRecord(history, reference);
    for (const index of blocks.map((block) => history.records.indexOf(block))) {
      for (const block of history.records.slice(Math.max(0, index - around), index + around + 1)) {
        texts.set(String(block.line), {
          id: printedId(history, headingOf(history, block)),
          text: textOf(history, block),
          line: block.line,
        });
      }
    }
  }
  return { file: file.name, texts: [...texts.values()], warnings: historyProblems(file, history) };
}

/** The record that a reference names, or those behind the knowledge item that it names. */
function recordsFor(history: Outline, reference: string): Block[] {
  if (matchRecords(history, reference).length > 0) return [findRecord(history, reference)];
  return matchItems(itemsIn(history), reference)
    .flatMap((item) => item.sources)
    .flatMap((source) => matchRecords(history, source));
}

async function findElsewhere(
  project: Project,
  reference: string,
): Promise<RecordTexts['texts'][number] | undefined> {
  const { records } = await readElsewhere(project, historyFile(project));
  const others = asHistory({ records: records.map(({ text }) => text), items: [], others: [] });
  if (matchRecords(others, reference).length === 0) return undefined;
  const block = findRecord(others, reference);
  const text = blockText(others, block);
  return {
    id: printedId(others, headingOf(others, block)),
    text,
    line: 0,
    branch: records.find((record) => record.text === text)?.branch,
  };
}
