import type { Project } from '../store/project.js';
import { count } from '../text/count.js';
import { cut } from '../text/cut.js';
import { withAllRecords } from './cache/with-index.js';
import { printedRecord } from './index/look-up.js';
import type { Filters } from './rank/filters.js';
import { listedSlots } from './rank/latest.js';
import { summarise, type Summary } from './summary.js';

export interface Selection extends Filters {
  /** Only records with work that nobody has finished. */
  unfinished?: boolean;
  /** Only the records with these short ids. */
  ids?: string[];
  limit: number;
  page?: number;
}

export interface Listing {
  file: string;
  /** On all pages. */
  total: number;
  /** Newest first. */
  records: Summary[];
  page: number;
  pages: number;
  warnings: string[];
}

/** Every record that passes, a page at a time. */
export function listRecords(
  project: Project,
  selection: Selection,
  timeLimitMs?: number,
): Promise<Listing> {
  const { limit, page = 1 } = selection;
  return withAllRecords(
    project,
    (index) => {
      const { slots, total } = listedSlots(index, selection, limit * page);
      const records = slots.slice(limit * (page - 1)).map((slot) => {
        const record = printedRecord(index, slot);
        // A list of work must not cut the work short.
        return selection.unfinished
          ? { ...summarise(record), remaining: cut(record.remaining, 2000) }
          : summarise(record);
      });
      return {
        file: index.file.name,
        total,
        records,
        page,
        pages: Math.ceil(total / limit),
        warnings: index.warnings,
      };
    },
    timeLimitMs,
  );
}

/** `5 of 12 records`, and how to get the rest. */
export function describeShare({ total, records, page, pages }: Listing, noun: string): string {
  if (records.length === total) return `${count(total, noun)}.`;
  const rest = page < pages ? ` The next are on page ${page + 1}, or raise the limit.` : '';
  return `${records.length} of ${count(total, noun)}, page ${page} of ${pages}.${rest}`;
}
