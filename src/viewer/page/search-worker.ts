// Indexing 10,000 records takes about a second, so it happens off the page's thread.
import { minuteAt } from '../../history/clock.js';
import { searchOver } from '../../recall/search-records.js';
import type { PageData } from '../page-data.js';

/** Records and knowledge by their lines, best first, and the words that were looked for. */
export interface Ranked {
  records: number[];
  knowledge: number[];
  words: string[];
}

// The first message is the page's data, and every later one a query.
onmessage = ({ data: json }: MessageEvent<string>) => {
  const { records, knowledge } = JSON.parse(json) as PageData;
  const search = searchOver(records, knowledge);
  onmessage = ({ data: query }: MessageEvent<string>) => {
    // The page filters afterwards, so it needs every match.
    const found = search(query, {
      limit: records.length + knowledge.length,
      today: minuteAt().date,
    });
    postMessage({
      records: found.records.map(({ line }) => line),
      knowledge: found.knowledge.map(({ line }) => line),
      words: found.words,
    } satisfies Ranked);
  };
};
