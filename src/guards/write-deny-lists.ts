import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { configFile } from '../hosts/layout.js';
import { describeFault, type Guard } from './config.js';
import { parseGuards } from './read-guards.js';
import { wordsOf } from './find-denial.js';
import type { DeniedCommand } from '../hosts/host-settings.js';
import { mustLeave, type Setup } from '../hosts/installation/setup.js';

/** Brings each host's own deny list into step with the guards. */
export async function writeDenyLists(setup: Setup): Promise<void> {
  const { changes, local } = setup;
  const config = changes.bytes(configFile);
  const { deny, fault } = parseGuards(config?.toString() ?? '');
  if (fault)
    setup.notes.push(`${describeFault(fault)} The hosts' deny lists are left as they are.`);
  await write(setup, fault ? undefined : deny);
  if (config && local && !setup.isOffLimits(configFile))
    setup.hidden.add(changes.realName(configFile));
}

/** People wrote the guards, so their file stays. */
export async function removeDenyLists(setup: Setup): Promise<void> {
  const config = setup.changes.bytes(configFile);
  const { deny, require } = parseGuards(config?.toString() ?? '');
  await write(setup, []);
  if (config) setup.hidden.add(setup.changes.realName(configFile));
  if (setup.installed && !setup.isOffLimits(configFile) && deny.length + require.length > 0)
    setup.notes.push(
      `${configFile} is kept, but nothing enforces its guards until the next \`rrr init\`.`,
    );
}

/** Without `denied`, the lists stay as they are. */
async function write(setup: Setup, denied: Guard[] | undefined): Promise<void> {
  const { project, changes, hostSettings, local } = setup;
  for (const list of hostSettings.flatMap(({ denyLists }) => denyLists)) {
    const { file, audience, onlyIfPresent } = list;
    if (local && audience === 'team') continue;
    // A file that has no guards and gets none need not even parse.
    const path = join(project.root, file);
    if (!denied?.length && !(existsSync(path) && /rrr.guards/.test(readFileSync(path, 'utf8'))))
      continue;
    if (onlyIfPresent && !changes.bytes(file)) continue;
    const written = changes.read(file, (text) =>
      denied ? list.write(text, denied.map(withWords)) : text,
    );
    if (await mustLeave(setup, list)) {
      if (written !== changes.text(file))
        setup.notes.push(`${file} is not private to you, so its deny list was left alone.`);
      continue;
    }
    changes.edit(file, () => written);
    if (local && written && denied?.length !== 0) setup.hidden.add(changes.realName(file));
  }
}

function withWords(guard: Guard): DeniedCommand {
  const { variables, words } = wordsOf(guard.command);
  return { ...guard, words: [...variables, ...words] };
}
