import { isAbsolute } from 'node:path';
import { hostNameOf, type HostKey } from '../hosts/registry.js';
import type { Filters } from '../recall/rank/filters.js';
import { fromRoot } from '../store/locations.js';
import type { Project } from '../store/project.js';
import { realPath, relativePath } from '../store/real-path.js';
import { host, text } from './fields.js';

export const filterFields = {
  since: text('From this date on: 2026-03-08, 2026-03, yesterday, 上周'),
  until: text('Up to this date'),
  host: host('Only what this host wrote'),
  path: text('Only what cites this file or folder'),
};

export async function filtersOf(
  project: Project,
  given: { since?: string; until?: string; host?: HostKey; path?: string },
): Promise<Filters> {
  const { since, until, host: key, path } = given;
  const dates =
    since || until ? (await import('../recall/date-limits.js')).dateLimits(since, until) : {};
  const cited =
    path &&
    (isAbsolute(path) ? relativePath(project.root, realPath(path)) : fromRoot(project, path));
  return { ...dates, host: key && hostNameOf[key], path: cited };
}
