import type { Project } from '../store/project.js';
import { beginSetup, type Setup } from '../hosts/installation/setup.js';

/** The installation that is there. If there is none, or it cannot be read, `checkInstallation` says so. */
export async function installedSetup(project: Project): Promise<Setup | undefined> {
  const setup = await beginSetup(project, {}).catch(() => undefined);
  return setup?.installed && setup;
}
