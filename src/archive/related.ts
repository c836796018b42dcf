import { latestRecords } from '../history/latest-records.js';
import { recordAt, type Content, type HistoryRecord } from '../history/record.js';
import type { Block, Outline } from '../history/outline.js';
import { similarity, wordSet, type WordSet } from '../text/words/word-set.js';

export interface Related {
  block: Block;
  record: HistoryRecord;
  similarity: number;
}

type Subject = Content & { topic: string };

const recentCount = 8;
const matchingCount = 16;
/** A record's heading and keywords fit in this many bytes. */
const headLength = 320;

/** The latest records and those that share the subject's topic or keywords, most similar first. */
export function relatedRecords(history: Outline, subject: Subject): Related[] {
  const own = gist(subject);
  return [...new Set([...latestRecords(history, recentCount), ...namesakes(history, subject)])]
    .map((block) => {
      const record = recordAt(history, block);
      return { block, record, similarity: similarity(own, gist(record)) };
    })
    .sort((a, b) => b.similarity - a.similarity);
}

/** The words of what a record is about. */
function gist({ topic, keywords, problem, conclusion }: Subject): WordSet {
  return wordSet([topic, ...keywords, problem, conclusion].join('，'));
}

/** Looks at the raw bytes of each record's first lines, so that archiving never waits for an index. */
function namesakes({ records, view }: Outline, { topic, keywords }: Subject): Block[] {
  const names = [topic, ...keywords].map((name) =>
    RegExp.escape(Buffer.from(name).toString('latin1')),
  );
  const anyName = new RegExp(names.join('|'), 'gi');
  const best: { block: Block; shared: number }[] = [];
  let toBeat = 0;
  for (const block of records) {
    const found = view
      .slice(block.start, Math.min(block.end, block.start + headLength))
      .match(anyName);
    const shared = found ? distinctLength(found) : 0;
    if (shared <= toBeat) continue;
    best.splice(best.findLastIndex((other) => other.shared >= shared) + 1, 0, { block, shared });
    if (best.length > matchingCount) toBeat = best.pop()?.shared ?? 0;
  }
  return best.map(({ block }) => block);
}

function distinctLength(names: string[]): number {
  return names.reduce(
    (length, name, at) => (names.indexOf(name) === at ? length + name.length : length),
    0,
  );
}
