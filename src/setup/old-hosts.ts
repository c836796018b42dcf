import type { Setup } from '../hosts/installation/setup.js';
import { hostOf } from '../hosts/registry.js';

/** A sentence for each host that gets the slower kind of hook. */
export function describeOldHosts({
  hosts,
  hostSettings,
  tooOld,
}: Pick<Setup, 'hosts' | 'hostSettings' | 'tooOld'>): string[] {
  return hostSettings.flatMap((settings, index) => {
    const version = tooOld.get(settings);
    const key = hosts[index];
    if (!version || !key) return [];
    return `${hostOf(key).name} ${version} cannot send events to the server, as ${settings.serverHooksSince} can, so it gets command hooks, which start Node at every event.`;
  });
}
