import { unfinishedWork } from '../../history/record.js';
import { pathsIn, plainPath } from '../../recall/paths.js';
import { pageRecordText } from './record-text.js';
import type { PageRecord } from '../page-data.js';

/** What the reader asks for. The empty text leaves a field open. */
export interface Criteria {
  query: string;
  host: string;
  since: string;
  until: string;
  /** Any part of a cited path. */
  file: string;
  unfinished: boolean;
}

export const noCriteria: Criteria = {
  query: '',
  host: '',
  since: '',
  until: '',
  file: '',
  unfinished: false,
};

export function isNarrowed(criteria: Criteria): boolean {
  return Object.values(criteria).some(Boolean);
}

export function passesFilters(
  record: PageRecord,
  { host, since, until, file, unfinished }: Criteria,
): boolean {
  const { date } = record;
  if ((since || until) && (!date || date < since || (until && date > until))) return false;
  if ((host && record.host !== host) || (unfinished && !unfinishedWork(record))) return false;
  const part = plainPath(file.trim()).toLowerCase();
  if (!part) return true;
  const text = pageRecordText(record).replaceAll('\\', '/');
  // Finding a record's paths is slow, and few records hold the part at all.
  return (
    text.includes(part) &&
    pathsIn(text, record.locations).some((path) => path.toLowerCase().includes(part))
  );
}
