import type { KnowledgeItem } from '../history/knowledge.js';
import { proseOf } from '../history/record.js';
import type { Project } from '../store/project.js';
import type { HistoryIndex } from './cache/history-index.js';
import { withIndex } from './cache/with-index.js';
import { isContinuation, isOtherText, printedRecord } from './index/look-up.js';
import { missingFiles } from './missing-files.js';
import type { Filters } from './rank/filters.js';
import { bestPassage } from './rank/passage.js';
import { readQuery } from './rank/query.js';
import { rank, type Ranking } from './rank/rank.js';
import type { Match } from './rank/rerank.js';
import { summarise, type Summary } from './summary.js';
import { minuteAt } from '../history/clock.js';

export interface SearchOptions extends Filters {
  /** The most records, and the most knowledge items, to return. */
  limit?: number;
  /** About how long to spend on an index that is not ready. Then the result may be `partial`. */
  timeLimitMs?: number;
  /** Leave out what is not `strong`, which saves reading it. */
  strongOnly?: boolean;
}

export interface Hit extends Summary {
  /** The words that match best, unless the summary holds them. */
  passage?: string;
  /** Cited files that no longer exist. */
  missing?: string[];
  /** Text outside the records, which `show` does not know. */
  other?: true;
  /** Whether it matches enough of the query to be offered unasked. */
  strong: boolean;
}

export interface SearchResult {
  /** The history's printed name. */
  file: string;
  hits: Hit[];
  knowledge: (KnowledgeItem & { strong: boolean })[];
  /** The query named no subject, so the hits are the latest work, unfinished first. None of them is strong. */
  latest?: true;
  /** Time ran out, and only the newer records were searched. */
  partial?: true;
  warnings: string[];
}

export const defaultLimit = 5;

export async function searchHistory(
  project: Project,
  text: string,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const { limit = defaultLimit, timeLimitMs, strongOnly, ...filters } = options;
  const query = readQuery(text, minuteAt().date);
  const isWanted = ({ strong }: Match): boolean => strong || !strongOnly;
  return withIndex(
    project,
    (index) => {
      const ranking = rank(index, query, limit, filters);
      return {
        file: index.file.name,
        hits: ranking.records
          .filter(isWanted)
          .map((match) => hitOf(project, index, ranking, match)),
        knowledge: ranking.knowledge
          .filter(isWanted)
          .map(({ slot, strong }) => ({ ...index.itemAt(slot), strong })),
        ...(ranking.latest && { latest: true }),
        ...(index.partial && { partial: true }),
        warnings: index.warnings,
      };
    },
    timeLimitMs,
  );
}

function hitOf(
  { root }: Project,
  index: HistoryIndex,
  { terms }: Ranking,
  { slot, strong }: Match,
): Hit {
  const record = printedRecord(index, slot);
  const summary = summarise(record);
  const texts = isContinuation(index, slot)
    ? index.textAt(slot).split('\n')
    : [record.conclusion, ...proseOf(record)];
  const passage = bestPassage(texts, terms);
  const isNews =
    passage && !summary.summary.includes(passage) && !summary.remaining?.includes(passage);
  const missing = missingFiles(root, record.locations);
  return {
    ...summary,
    ...(isNews && { passage }),
    ...(missing.length > 0 && { missing }),
    ...(isOtherText(index, slot) && { other: true }),
    strong,
  };
}
