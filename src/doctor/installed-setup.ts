import { join } from 'node:path';
import { fingerprint } from '../hosts/installation/manifest.js';
import { programFolder } from '../hosts/layout.js';
import { features } from '../setup/features.js';
import { shippedProgram } from '../setup/shipped.js';
import type { Project } from '../store/project.js';
import { beginSetup, type Setup } from '../hosts/installation/setup.js';
import { realPath } from '../store/real-path.js';

/** The installation that is there. If there is none, or it cannot be read, `checkInstallation` says so. */
export async function installedSetup(project: Project): Promise<Setup | undefined> {
  const setup = await beginSetup(project, {}).catch(() => undefined);
  if (!setup?.installed) return undefined;
  for (const { prepare } of features) await prepare?.(setup);
  return setup;
}

/** Whether the project's copy of the program differs from this one. A clone could hold anything, so such a copy is never run. */
export function holdsOtherCode({ project, changes }: Setup): boolean {
  if (import.meta.dirname === realPath(join(project.root, programFolder))) return false;
  return [...shippedProgram()].some(([name, bytes]) => {
    const present = changes.bytes(name);
    return (
      name.endsWith('.cjs') && present !== undefined && fingerprint(present) !== fingerprint(bytes)
    );
  });
}
