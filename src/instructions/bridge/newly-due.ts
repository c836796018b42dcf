import type { HostKey } from '../../hosts/registry.js';
import type { Reader } from '../chain/reader.js';
import { activeEntries, foldersOf, type Standpoint } from '../chain/select-entries.js';
import { folderSlots, type ChainEntry } from '../chain/slots.js';
import { isNative } from './is-native.js';

/**
 * The entries that apply only because of what a tool touches, short of those that the host loads by itself or has
 * had. This runs before most tool calls, so it opens no file that the cache knows.
 */
export async function newlyDue(
  reader: Reader,
  host: HostKey,
  standpoint: Standpoint,
  had: string[],
): Promise<ChainEntry[]> {
  const startFolders = foldersOf({ ...standpoint, touched: [] });
  const candidates = foldersOf(standpoint)
    .flatMap((folder) => folderSlots(standpoint.root, folder).map(([first]) => first))
    .filter(({ scope, folder = '' }) => scope === 'rules' || !startFolders.includes(folder))
    .filter((entry) => !had.includes(entry.path) && !isNative(host, standpoint, entry));
  const active = await activeEntries(reader, candidates, standpoint.touched);
  const shallow = active.filter(({ folder = '' }) => startFolders.includes(folder));
  const sinceStart = await activeEntries(reader, shallow, []);
  return active.filter((entry) => !sinceStart.includes(entry));
}
