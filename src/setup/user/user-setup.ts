import { homedir } from 'node:os';
import { Refusal } from '../../errors.js';
import { isNewer } from '../../hosts/installation/manifest.js';
import { loadHosts, type Setup } from '../../hosts/installation/setup.js';
import { hostKeys, type HostKey } from '../../hosts/registry.js';
import { realPath } from '../../store/real-path.js';
import { readUserManifest, type UserManifest } from '../../hosts/installation/user-manifest.js';
import { Changes } from '../../store/transaction/changes.js';
import { version } from '../../version.js';

/** What the steps of `install` and `uninstall --user` work on. A step plans and may refuse; it writes nothing. */
export interface UserSetup extends Pick<
  Setup,
  'changes' | 'hosts' | 'hostSettings' | 'tooOld' | 'hooks' | 'backstop' | 'notes' | 'afterwards'
> {
  installed: UserManifest | undefined;
  /** Lets the plan change one of the user's files, wherever it really lies, and returns the name to use. */
  admit: (path: string) => string;
}

/** Hosts add up, as they do for `init`. */
export async function beginUserSetup(given: HostKey[] = []): Promise<UserSetup> {
  const installed = readUserManifest();
  if (installed && isNewer(installed.version, version)) {
    throw new Refusal(
      `You have rrr-context-history ${installed.version} installed, and this program is the older ${version}. Run the newer one.`,
    );
  }
  const named = [...(installed?.hosts ?? []), ...given];
  const hosts = hostKeys.filter((host) => named.length === 0 || named.includes(host));
  const changes = new Changes(realPath(homedir()));
  return {
    installed,
    hosts,
    ...(await loadHosts(hosts)),
    changes,
    hooks: true,
    backstop: [],
    notes: [],
    afterwards: [],
    admit: (path) => changes.admit(realPath(path)),
  };
}
