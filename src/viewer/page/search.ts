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
  const recordAt = new Map(data.records.map((record) => [record.line, record]));
  const itemAt = new Map(data.knowledge.map((item) => [item.line, item]));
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
      records: records.flatMap((line) => recordAt.get(line) ?? []),
      knowledge: knowledge.flatMap((line) => itemAt.get(line) ?? []),
      words,
    };
    onFound(withLiteralMatches(ranked, data));
  };
  return (query) => {
    wanted = query;
    if (running === undefined) send();
  };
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
