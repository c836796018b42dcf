import { homedir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { shortHash } from '../text/short-hash.js';

// None of these folders need exist yet.

/** For what `rrr install` puts on this machine. */
export function userDataFolder(): string {
  return userFolder('XDG_DATA_HOME', '.local/share', 'Library/Application Support');
}

/** For what cannot be rebuilt: switches, journals and backups. */
export function userStateFolder(): string {
  return userFolder('XDG_STATE_HOME', '.local/state', 'Library/Application Support');
}

/** For what can be rebuilt. */
function userCacheFolder(): string {
  return userFolder('XDG_CACHE_HOME', '.cache', 'Library/Caches');
}

/** One checkout's index, hook state and saved page. */
export function cacheFolder(root: string): string {
  return join(userCacheFolder(), projectKey(root));
}

/** One checkout's backups. */
export function backupFolder(root: string): string {
  return join(userStateFolder(), 'backups', projectKey(root));
}

/** A folder name that tells this path from others, and that a person can recognise. */
export function projectKey(root: string): string {
  const plainName = basename(root).replace(/[^\w-]/g, '');
  return `${plainName.slice(0, 40)}-${shortHash(root)}`;
}

function userFolder(variable: string, onLinux: string, onMac: string): string {
  return join(baseFolder(variable, onLinux, onMac), 'rrr-context-history');
}

function baseFolder(variable: string, onLinux: string, onMac: string): string {
  const chosen = process.env[variable];
  if (chosen && isAbsolute(chosen)) return chosen;
  if (process.platform === 'win32') {
    return process.env.LOCALAPPDATA || join(homedir(), 'AppData/Local');
  }
  return join(homedir(), process.platform === 'darwin' ? onMac : onLinux);
}
