import type { KnowledgeItem } from '../../history/knowledge.js';
import type { Summary } from '../summary.js';

/** What a new conversation should know. */
export interface Briefing {
  /** The history's printed name. */
  file: string;
  knowledge: KnowledgeItem[];
  /** The newest records. */
  recent: Summary[];
  /** Somewhat older records whose remaining work nobody has finished. */
  unfinished: Summary[];
  /** How many records there are. */
  records: number;
  warnings: string[];
}

export interface StoredBriefing {
  stamp: string;
  briefing: Briefing;
}
