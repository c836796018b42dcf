import { stampOf } from './heading.js';
import { headingOf, type Block, type Outline } from './outline.js';

/** The top records, newest first. Within a minute that is not the file's order, where the newest stands last. */
export function latestRecords(history: Outline, count: number): Block[] {
  const minutes: { stamp?: string; blocks: Block[] }[] = [];
  for (const [place, block] of history.records.entries()) {
    const heading = headingOf(history, block);
    const last = minutes.at(-1);
    if (heading.time && last?.stamp === stampOf(heading)) last.blocks.push(block);
    else if (place < count) minutes.push({ stamp: stampOf(heading), blocks: [block] });
    else break;
  }
  return minutes.flatMap(({ blocks }) => blocks.reverse()).slice(0, count);
}

/** The top records, down to the first dated one that is older than a stamp. */
export function recordsSince(history: Outline, stamp: string): Block[] {
  const older = history.records.findIndex((block) => {
    const own = stampOf(headingOf(history, block));
    return own !== '' && own < stamp;
  });
  return older < 0 ? history.records : history.records.slice(0, older);
}
