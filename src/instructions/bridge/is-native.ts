import { join } from 'node:path';
import { isInside } from '../../store/real-path.js';
import { hostOf, type HostKey } from '../../hosts/registry.js';
import type { Standpoint } from '../chain/select-entries.js';
import { type ChainEntry } from '../chain/slots.js';

/** Whether the host loads an entry by itself, as far as its name tells. */
export function isNative(
  host: HostKey,
  standpoint: Standpoint,
  { path, scope, folder }: ChainEntry,
): boolean {
  const habits = hostOf(host).instructions;
  if (!folder) return path === habits.userFile?.();
  if (scope === 'rules') {
    return habits.rulesFolder !== undefined && isInside(join(folder, habits.rulesFolder), path);
  }
  return habits.loads(folder, standpoint).some((name) => join(folder, name) === path);
}
