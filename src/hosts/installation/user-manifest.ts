import { join } from 'node:path';
import { readState } from '../../store/state-file.js';
import { userDataFolder } from '../../store/user-folders.js';
import type { HostKey } from '../registry.js';

/** What `install` laid. */
export interface UserManifest {
  version: string;
  hosts: HostKey[];
  /** The fingerprint of each file as it was laid, by its absolute path. */
  files: Record<string, string>;
}

export function userManifestFile(): string {
  return join(userDataFolder(), 'installed.json');
}

export function readUserManifest(): UserManifest | undefined {
  const manifest = readState(userManifestFile()) as Partial<UserManifest> | undefined;
  return manifest?.version && manifest.hosts && manifest.files
    ? (manifest as UserManifest)
    : undefined;
}
