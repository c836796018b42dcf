// Indexing 10,000 records takes about a second, so it happens off the page's thread.
import { minuteAt } from '../../history/clock.js';
import { searchOver } from '../../recall/search-records.js';
import type { PageData } from '../page-data.js';

/** Records and knowledge by their places in the page's data, best first, and the words that were looked for. */
export interface Ranked {
  records: number[];
  knowledge: number[];
  words: string[];
}

// The first message is the page's data, and every later one a query.
onmessage = ({ data: json }: MessageEvent<string>) => {
  const { records, knowledge } = JSON.parse(json) as PageData;
  const search = searchOver(records, knowledge);
  const places = new Map<object, number>(
    [...records.entries(), ...knowledge.entries()].map(([place, entry]) => [entry, place]),
  );
  const placeOf = (entry: object): number => places.get(entry) ?? -1;
  onmessage = ({ data: query }: MessageEvent<string>) => {
    // The page filters afterwards, so it needs every match.
    const found = search(query, {
      limit: records.length + knowledge.length,
      today: minuteAt().date,
    });
    postMessage({
      records: found.records.map(placeOf),
      knowledge: found.knowledge.map(placeOf),
      words: found.words,
    } satisfies Ranked);
  };
};
