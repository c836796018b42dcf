import { homedir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { shortHash } from '../text/short-hash.js';

const app = 'rrr-context-history';

/** This project's place for what can be rebuilt: the index and the hooks' state. It may not exist yet. */
export function cacheFolder(root: string): string {
  return join(allCaches(), projectKey(root));
}

/** The place for the program's compiled code, which all projects share. It may not exist yet. */
export function programCacheFolder(): string {
  return join(allCaches(), 'code');
}

/** This project's place for what cannot be rebuilt: backups. It may not exist yet. */
export function stateFolder(root: string): string {
  return join(
    baseFolder('XDG_STATE_HOME', '.local/state', 'Library/Application Support'),
    app,
    'backups',
    projectKey(root),
  );
}

function allCaches(): string {
  return join(baseFolder('XDG_CACHE_HOME', '.cache', 'Library/Caches'), app);
}

function baseFolder(variable: string, onLinux: string, onMac: string): string {
  const chosen = process.env[variable];
  if (chosen && isAbsolute(chosen)) return chosen;
  if (process.platform === 'win32')
    return process.env.LOCALAPPDATA || join(homedir(), 'AppData/Local');
  return join(homedir(), process.platform === 'darwin' ? onMac : onLinux);
}

function projectKey(root: string): string {
  return `${basename(root)
    .replace(/[^\w-]/g, '')
    .slice(0, 40)}-${shortHash(root)}`;
}
