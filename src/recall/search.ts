import type { KnowledgeItem } from '../history/knowledge.js';
import { proseOf } from '../history/record.js';
import type { Project } from '../store/project.js';
import type { HistoryIndex } from './cache/history-index.js';
import { withAllRecords } from './cache/with-index.js';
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
  /** The text is a request to an agent, in which "continue" is no word to look for. */
  isPrompt?: boolean;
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
  /** How many records match, of which `hits` are the best. */
  total: number;
  hits: Hit[];
  knowledge: (KnowledgeItem & { strong: boolean })[];
  /** The query named no subject, so the hits are the latest work, unfinished first. None of them is strong. */
  latest?: true;
  /** Time ran out, and only the newer records were searched. */
  partial?: true;
  warnings: string[];
}

export const defaultLimit = 10;

const mostItems = 5;

export async function searchHistory(
  project: Project,
  text: string,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const { limit = defaultLimit, timeLimitMs, strongOnly, isPrompt, ...filters } = options;
  const query = readQuery(text, minuteAt().date, !isPrompt);
  const isWanted = ({ strong }: Match): boolean => strong || !strongOnly;
  return withAllRecords(
    project,
    (index) => {
      const ranking = rank(index, query, limit, filters);
      return {
        file: index.file.name,
        total: ranking.total,
        hits: ranking.records
          .filter(isWanted)
          .map((match) => hitOf(project, index, ranking, match)),
        // Without a record that matches, a stray word in common makes no item relevant.
        knowledge: ranking.knowledge
          .filter(
            (match) =>
              match.strong || (!strongOnly && (ranking.records.length > 0 || match.isWhole)),
          )
          .slice(0, Math.min(limit, mostItems))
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
  // Another branch has files of its own.
  const missing = record.branch ? [] : missingFiles(root, record.locations);
  return {
    ...summary,
    ...(isNews && { passage }),
    ...(missing.length > 0 && { missing }),
    ...(isOtherText(index, slot) && { other: true }),
    strong,
  };
}
