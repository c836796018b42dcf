import { printedId } from '../../history/directory.js';
import { flatten } from '../../history/entries.js';
import { lineEnd } from '../../history/fences.js';
import { labels } from '../../history/fields.js';
import { marks } from '../../history/format.js';
import { readKnowledge } from '../../history/knowledge.js';
import { recordsLinking } from '../../history/known-as.js';
import { latestRecords } from '../../history/latest-records.js';
import { textOf, blocksHolding, type Outline, titleOf } from '../../history/outline.js';
import { readRecord, recordAt, saysNothing, unfinishedWork } from '../../history/record.js';
import type { HistoryFile } from '../../store/project.js';
import { historyProblems, readHistory } from '../../store/read-history.js';
import { cut } from '../../text/cut.js';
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
    open: countUnfinished(history),
    nextSteps: nextStepsIn(history),
    elsewhere: { recent: [], records: 0 },
    records: history.records.length,
    warnings: historyProblems(file, history),
  };
  if (history.bytes.length > 0)
    writeCacheFile(path, [], { stamp, briefing } satisfies StoredBriefing);
  return briefing;
}

/** Looks only at the lines that decide it, since reading every record would take ten times as long. */
function countUnfinished(history: Outline): number {
  const { records, bytes, view } = history;
  const linked = new Set(recordsLinking(history));
  const standard = `- ${labels.remaining + marks.label}`;
  return blocksHolding(history, records, labels.remaining).filter((block) => {
    const at = linked.has(block) ? -1 : bytes.subarray(0, block.end).indexOf(standard, block.start);
    const value =
      at < 0 ? '' : bytes.toString('utf8', at, lineEnd(view, at)).slice(standard.length).trim();
    return value ? !saysNothing(value) : unfinishedWork(recordAt(history, block));
  }).length;
}

const titleOfNextSteps =
  /next|to-?do|current|in progress|focus|pending|open (?:items|tasks|work)|hand-?off|下一步|待办|后续|当前|进行中|未完成|遗留|交接/i;

function nextStepsIn(history: Outline): Briefing['nextSteps'] {
  return history.others
    .filter((block) => titleOfNextSteps.test(titleOf(history, block)))
    .map((block) => {
      const text = textOf(history, { ...block, end: Math.min(block.end, block.start + 2000) });
      return {
        title: titleOf(history, block),
        line: block.line,
        text: cut(flatten(text.slice(lineEnd(text, 0))), 300),
      };
    })
    .filter(({ text }) => text)
    .slice(0, unfinishedCount);
}
