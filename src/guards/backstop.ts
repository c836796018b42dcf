import { placedHandlers, withHandlers } from '../hosts/settings/edit-hooks.js';
import { handlersOf } from '../hosts/settings/handlers.js';
import { mustLeave, wantedBy, type Setup } from '../hosts/installation/setup.js';
import { readUserManifest } from '../hosts/installation/user-manifest.js';
import { configFile } from '../hosts/layout.js';
import { guardKinds } from './config.js';
import { parseGuards } from './read-guards.js';

// The server checks the guards, but Codex does not restart one that has died. So a project with
// guards also gets a command hook, which costs a start of Node for each event that it watches.

/** Notes which kinds of guard the project has. A file that cannot be read may hold any. */
export function planBackstop(setup: Setup): void {
  const guards = parseGuards(setup.changes.bytes(configFile)?.toString() ?? '');
  setup.backstop = guardKinds.filter((kind) => guards.fault || guards[kind].length > 0);
}

/** After a change to the guards: brings the backstop into step, and leaves the other handlers as they are. */
export async function writeBackstop(setup: Setup): Promise<void> {
  const { installed, changes, hidden, hostSettings, hosts } = setup;
  const usersHosts = readUserManifest()?.hosts ?? [];
  planBackstop(setup);
  for (const [index, host] of hostSettings.entries()) {
    const isUsers = !installed && usersHosts.some((key) => key === hosts[index]);
    const files = isUsers
      ? [{ file: host.backstopFile }]
      : host.wires.filter(({ file }) => installed && file.endsWith('.json'));
    const wanted = handlersOf(
      host.hookHabits,
      wantedBy(setup, host, isUsers ? 'user' : 'project'),
    ).filter(({ job }) => job === 'guards');
    for (const wire of files) {
      const text = changes.text(wire.file);
      const hasHooks = changes.read(wire.file, placedHandlers).some(({ job }) => job === 'main');
      if ((!isUsers && !hasHooks) || (await mustLeave(setup, wire))) continue;
      changes.edit(wire.file, (old) => withHandlers(old, wanted, 'guards'));
      // It names a path on this machine, which is of no use to a teammate.
      if (isUsers && !text && wanted.length > 0) hidden.add(changes.realName(wire.file));
    }
  }
}
