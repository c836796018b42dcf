import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { whyIgnored } from '../hosts/settings/json-tree.js';
import type { Wire, HostSettings } from '../hosts/host-settings.js';
import { keepOriginals, readOriginals, noteOriginal, restored } from './originals.js';
import { mustLeave, type Setup, wantedBy } from '../hosts/installation/setup.js';
import { shippedContents } from './shipped.js';

export type HostWire = Wire & { host: HostSettings };

/** Merges the hooks, the MCP server, its permissions and the triggers into each host's files. */
export async function wireHosts(setup: Setup): Promise<void> {
  const { project, changes, local } = setup;
  const { description } = shippedContents();
  const originals = readOriginals(project.root);
  for (const wire of wiresOf(setup)) {
    const { file } = wire;
    const wanted = wantedBy(setup, wire.host, 'project', description);
    const isPresent = changes.bytes(file) !== undefined;
    const original = changes.text(file);
    if (wire.onlyIfPresent && !original.trim()) continue;
    const wired = changes.read(file, (text) => wire.add(text, wanted));
    if (await mustLeave(setup, wire)) {
      if (wired !== original)
        setup.notes.push(`${file} is not private to you and was left alone, so ${wire.without}.`);
      continue;
    }
    changes.edit(file, () => wired);
    const ignored = whyIgnored(file, wired);
    if (ignored) setup.notes.push(`${ignored} Make it strict JSON; until then ${wire.without}.`);
    if (wired && (local || wire.audience === 'user')) setup.hidden.add(changes.realName(file));
    if (isPresent) noteOriginal(originals, wire, original, wired);
  }
  setup.afterwards.push(() => {
    keepOriginals(project.root, originals);
  });
}

export function unwireHosts(setup: Setup): void {
  const { project, changes } = setup;
  const originals = readOriginals(project.root);
  for (const wire of wiresOf(setup)) {
    const { file } = wire;
    const path = join(project.root, file);
    // A file with nothing of this program's in it need not even parse.
    if (!existsSync(path) || !readFileSync(path, 'utf8').includes('rrr')) continue;
    const unwired = changes.read(file, (text) => wire.remove(text));
    if (unwired === changes.text(file)) continue;
    if (setup.isOffLimits(file))
      setup.notes.push(`${file} is not private to you, and keeps its rrr entries.`);
    else changes.set(file, restored(originals, file, unwired));
  }
  setup.afterwards.push(() => {
    keepOriginals(project.root, {});
  });
}

export function wiresOf({
  hostSettings,
  local,
}: Pick<Setup, 'hostSettings' | 'local'>): HostWire[] {
  return hostSettings
    .flatMap((host) => host.wires.map((wire) => ({ ...wire, host })))
    .filter(({ audience }) => !(local && audience === 'team'));
}
