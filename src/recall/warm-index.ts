import type { Project } from '../store/project.js';
import { readBriefing } from './briefing.js';
import { withAllRecords } from './cache/with-index.js';

/** Brings the caches up to date, so that hooks, which cannot wait for that, find them ready. */
export async function warmIndex(project: Project): Promise<void> {
  await withAllRecords(project, () => undefined);
  await readBriefing(project);
}
