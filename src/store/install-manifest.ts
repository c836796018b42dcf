import { join } from 'node:path';
import { readState } from './state-file.js';

/** What `rrr init` leaves in a project, from its root. */
export const manifestFile = '.agents/skills/rrr-context-history/installed.json';

/** The choices that a project was set up with, unchecked. Nothing if it has none. */
export function peekManifest(
  root: string,
): { version?: string; local?: boolean; hooks?: boolean } | undefined {
  return readState(join(root, manifestFile)) ?? undefined;
}
