import { join } from 'node:path';
import { hostOf, type HostKey } from '../../hosts/registry.js';
import type { Place } from '../chain/select-entries.js';
import { sharedRulesName, userFiles, type Entry } from '../chain/slots.js';

/** Whether the host loads an entry by itself, as far as its name tells. */
export function isNative(host: HostKey, place: Place, { path, scope, folder }: Entry): boolean {
  const habits = hostOf(host).instructions;
  if (!folder) return habits.loadsEverything && path === userFiles().claude;
  if (scope === 'rules') return habits.loadsEverything && path !== join(folder, sharedRulesName);
  return habits.loads(folder, place).some((name) => join(folder, name) === path);
}
