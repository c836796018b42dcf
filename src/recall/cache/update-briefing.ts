import { printedId } from '../../history/directory.js';
import { readKnowledge } from '../../history/knowledge.js';
import { latestRecords } from '../../history/latest-records.js';
import { textOf } from '../../history/outline.js';
import { readRecord } from '../../history/record.js';
import type { HistoryFile } from '../../store/project.js';
import { historyProblems, readHistory } from '../../store/read-history.js';
import type { Briefing, StoredBriefing } from './stored-briefing.js';
import { lookBack, summarise } from '../summary.js';
import { settledStamp } from './cache-key.js';
import { writeCacheFile } from './write-cache-file.js';

const recentCount = 5;
const unfinishedCount = 3;
const recordBytes = 24 * 1024;

export function updateBriefing(path: string, file: HistoryFile): Briefing {
  const stamp = settledStamp(file);
  const history = readHistory(file);
  const newest = latestRecords(history, lookBack).map((block) => {
    const text = textOf(history, { ...block, end: Math.min(block.end, block.start + recordBytes) });
    const record = readRecord(text, block.line);
    return summarise({ ...record, id: printedId(history, record) });
  });
  const briefing: Briefing = {
    file: file.name,
    knowledge: readKnowledge(history),
    recent: newest.slice(0, recentCount),
    unfinished: newest
      .slice(recentCount)
      .filter(({ remaining }) => remaining)
      .slice(0, unfinishedCount),
    records: history.records.length,
    warnings: historyProblems(file, history),
  };
  if (history.bytes.length > 0)
    writeCacheFile(path, [], { stamp, briefing } satisfies StoredBriefing);
  return briefing;
}
