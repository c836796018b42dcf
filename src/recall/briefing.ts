import { join } from 'node:path';
import { attempt } from '../errors.js';
import { historyFile, type Project, type HistoryFile } from '../store/project.js';
import { openCacheFile } from './cache/cache-files.js';
import { historyStamp, recallFolder } from './cache/cache-key.js';
import { readElsewhere, recordElsewhere } from './cache/elsewhere.js';
import type { Briefing, StoredBriefing } from './cache/stored-briefing.js';
import { summarise } from './summary.js';

export type { Briefing };

const mostFromElsewhere = 3;

/** Needs no index, so it is quick even on a large history that has never been searched. */
export async function readBriefing(project: Project): Promise<Briefing> {
  const file = historyFile(project);
  const { records } = await readElsewhere(project, file);
  const recent = records
    .slice(0, mostFromElsewhere)
    .map((record) => summarise(recordElsewhere(record)));
  return {
    ...(await ownBriefing(project, file)),
    file: file.name,
    elsewhere: { recent, records: records.length },
  };
}

async function ownBriefing(project: Project, file: HistoryFile): Promise<Briefing> {
  const path = join(recallFolder(project), 'briefing');
  const stored = readStored(path);
  if (stored?.stamp === historyStamp(file)) return stored.briefing;
  return (await import('./cache/update-briefing.js')).updateBriefing(path, file);
}

function readStored(path: string): StoredBriefing | undefined {
  const cached = openCacheFile(path, { whole: true });
  return attempt(() => cached?.note() as StoredBriefing | undefined);
}
