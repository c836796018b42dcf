import { join } from 'node:path';
import type { KnowledgeItem } from '../history/knowledge.js';
import { historyFile, type Project } from '../store/project.js';
import { openCacheFile } from './cache/cache-files.js';
import { historyStamp, recallFolder } from './cache/cache-key.js';
import type { Summary } from './summary.js';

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

/** Needs no index, so it is quick even on a large history that has never been searched. */
export async function readBriefing(project: Project): Promise<Briefing> {
  const file = historyFile(project);
  const path = join(recallFolder(project), 'briefing');
  const stored = readStored(path);
  if (stored?.stamp === historyStamp(file)) return stored.briefing;
  return (await import('./cache/update-briefing.js')).updateBriefing(path, file);
}

function readStored(path: string): StoredBriefing | undefined {
  const cached = openCacheFile(path);
  try {
    return cached?.note() as StoredBriefing | undefined;
  } catch {
    return undefined;
  } finally {
    cached?.close();
  }
}
