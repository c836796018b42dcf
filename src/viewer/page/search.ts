import type { KnowledgeItem } from '../../history/knowledge.js';
import type { PageData, PageRecord } from '../page-data.js';
import { embeddedJson } from './dom.js';
import { pageRecordText } from './record-text.js';
import type { Ranked } from './search-worker.js';

export interface Found {
  query: string;
  records: PageRecord[];
  knowledge: KnowledgeItem[];
  words: string[];
}

/** Returns a function that asks for a search. Keys typed while one runs are searched together when it ends. */
export function startSearch(
  data: PageData,
  onFound: (found: Found) => void,
): (query: string) => void {
  const source = new Blob([JSON.parse(embeddedJson('worker')) as string], {
    type: 'text/javascript',
  });
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage(embeddedJson('data'));

  let running: string | undefined;
  let wanted = '';

  const send = (): void => {
    running = wanted;
    worker.postMessage(wanted);
  };
  worker.onmessage = ({ data: { records, knowledge, words } }: MessageEvent<Ranked>) => {
    if (running !== wanted) {
      send();
      return;
    }
    running = undefined;
    const ranked = {
      query: wanted,
      records: records.flatMap((place) => data.records[place] ?? []),
      knowledge: knowledge.flatMap((place) => data.knowledge[place] ?? []),
      words,
    };
    onFound(withId(wanted, data) ?? withLiteralMatches(ranked, data));
  };
  return (query) => {
    wanted = query;
    if (running === undefined) send();
  };
}

/** What an id names, with or without the signs that stand around it where it is printed. */
function withId(query: string, data: PageData): Found | undefined {
  const id = /^[#[]?([\da-f]{8,})\]?$/.exec(query.toLowerCase())?.[1];
  const records = data.records.filter((record) => record.id === id);
  const knowledge = data.knowledge.filter((item) => item.id === id);
  return records.length + knowledge.length > 0
    ? { query, records, knowledge, words: [] }
    : undefined;
}

/** Half a word matches no term, and the list should not empty while someone types. These follow the ranked ones. */
function withLiteralMatches({ query, records, knowledge, words }: Found, data: PageData): Found {
  const typed = query.toLowerCase();
  return {
    query,
    records: [
      ...new Set([
        ...records,
        ...data.records.filter((record) => pageRecordText(record).includes(typed)),
      ]),
    ],
    knowledge: [
      ...new Set([
        ...knowledge,
        ...data.knowledge.filter(({ text }) => text.toLowerCase().includes(typed)),
      ]),
    ],
    words: [...words, typed],
  };
}
