import { blockText, contentsNotIn, contentsOf, writtenItems, type Contents } from './contents.js';
import type { Draft } from './draft.js';
import { titles } from './format.js';
import { outline, textOf, type Outline } from './outline.js';

/** What a write took out of a history, and what it put in. A changed record is in both. */
export interface Difference {
  before: Contents;
  after: Contents;
}

export function differenceBetween(before: Outline, after: Outline): Difference {
  return difference(contentsOf(before), contentsOf(after));
}

/** The same for a draft, reading only the blocks that it touches. */
export function differenceOf(draft: Draft): Difference {
  const { history, touched } = draft;
  const knowledge = history.knowledge.some((block) => touched.includes(block))
    ? history.knowledge
    : [];
  const edited = touched.filter((block) => !knowledge.includes(block));
  const isPlain =
    edited.length <= 20 &&
    edited.every((block) => block.start === block.end || history.records.includes(block));
  // Maintenance can touch thousands of blocks, and move several records into one.
  if (!isPlain) return differenceBetween(history, draft.result());

  const recordsIn = (text: string): string[] => {
    const part = outline(Buffer.from(`## ${titles.records}\n${text}`));
    return part.records.map((block) => blockText(part, block));
  };
  return difference(
    {
      records: edited.flatMap((block) => recordsIn(textOf(history, block))),
      items: writtenItems(knowledge.map((block) => textOf(history, block))),
      others: [],
    },
    {
      records: edited.flatMap((block) => recordsIn(draft.text(block))),
      items: writtenItems(knowledge.map((block) => draft.text(block))),
      others: [],
    },
  );
}

function difference(before: Contents, after: Contents): Difference {
  return { before: contentsNotIn(before, after), after: contentsNotIn(after, before) };
}
