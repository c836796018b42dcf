import type { KnowledgeItem } from '../../history/knowledge.js';
import type { Summary } from '../summary.js';

/** What a new conversation should know. */
export interface Briefing {
  /** The history's printed name. */
  file: string;
  /** `isNear` marks what concerns the package that the caller stands in. */
  knowledge: (KnowledgeItem & { isNear?: true })[];
  /** That package's newest records. */
  near?: { path: string; records: Summary[] };
  /** Undated next steps from outside the records, as a migrated handoff has them. */
  nextSteps: { title: string; line: number; text: string }[];
  /** The newest records. */
  recent: Summary[];
  /** Somewhat older records whose remaining work nobody has finished. */
  unfinished: Summary[];
  /** How many records have remaining work, those listed included. */
  open: number;
  /** The latest that this clone wrote on other branches, and how many those are in all. */
  elsewhere: { recent: Summary[]; records: number };
  /** How many records there are. */
  records: number;
  warnings: string[];
}

export interface StoredBriefing {
  stamp: string;
  briefing: Briefing;
}
