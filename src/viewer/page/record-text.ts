import type { PageRecord } from '../page-data.js';

const texts = new Map<PageRecord, string>();

/** All that a record says, in lower case. */
export function pageRecordText(record: PageRecord): string {
  let text = texts.get(record);
  if (text === undefined) {
    const { topic, keywords, problem, conclusion, output, verified, locations, remaining, notes } =
      record;
    text = [topic, keywords, problem, conclusion, output, verified, locations, remaining, notes]
      .flat()
      .join('\n')
      .toLowerCase();
    texts.set(record, text);
  }
  return text;
}
