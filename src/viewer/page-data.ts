import type { TextField } from '../history/fields.js';
import type { KnowledgeItem } from '../history/knowledge.js';
import type { HistoryRecord } from '../history/record.js';

/** What a page carries, as JSON, for its script to show. */
export interface PageData {
  project: string;
  /** The history's printed name. */
  file: string;
  records: PageRecord[];
  knowledge: KnowledgeItem[];
  warnings: string[];
}

export interface PageRecord extends HistoryRecord {
  /** The fields that run over several lines, as they were written. `notes` holds all other text so. */
  written?: Partial<Record<TextField, string>>;
  /** Cited files that no longer exist. */
  missing?: string[];
  /** Text outside the records. */
  other?: true;
}
