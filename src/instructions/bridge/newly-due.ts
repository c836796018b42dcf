import type { HostKey } from '../../hosts/registry.js';
import type { Reader } from '../chain/reader.js';
import { activeEntries, foldersOf, type Place } from '../chain/select-entries.js';
import { folderSlots, type Entry } from '../chain/slots.js';
import { isNative } from './is-native.js';

/**
 * The entries that apply only because of what a tool touches, short of those that the host loads by itself or has
 * had. This runs before most tool calls, so it opens no file that the cache knows.
 */
export async function newlyDue(
  reader: Reader,
  host: HostKey,
  place: Place,
  had: string[],
): Promise<Entry[]> {
  const startFolders = foldersOf({ ...place, touched: [] });
  const candidates = foldersOf(place)
    .flatMap((folder) => folderSlots(place.root, folder).map(([first]) => first))
    .filter(({ scope, folder = '' }) => scope === 'rules' || !startFolders.includes(folder))
    .filter((entry) => !had.includes(entry.path) && !isNative(host, place, entry));
  const active = await activeEntries(reader, candidates, place.touched);
  const shallow = active.filter(({ folder = '' }) => startFolders.includes(folder));
  const sinceStart = await activeEntries(reader, shallow, []);
  return active.filter((entry) => !sinceStart.includes(entry));
}
