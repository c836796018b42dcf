import { Refusal } from '../errors.js';
import type { HostName } from '../history/format.js';
import { claude } from './claude/host.js';
import { codex } from './codex/host.js';
import type { Host } from './host.js';

/** Every host, by the word that `--host` takes. */
const registered = { claude, codex };

export type HostKey = keyof typeof registered;

export const hostKeys = Object.keys(registered) as HostKey[];

export const hosts: Host[] = Object.values(registered);

export function hostOf(key: HostKey): Host {
  return registered[key];
}

export const hostNameOf = Object.fromEntries(
  hostKeys.map((key) => [key, hostOf(key).name]),
) as Record<HostKey, HostName>;

/** The choices, for a message: `--host claude or --host codex`. */
export const hostFlags = hostKeys.map((key) => `--host ${key}`).join(' or ');

/** The conversations that this process runs under. A host started by another one sees both. */
export function enclosingSessions(): { host: HostKey; id: string }[] {
  return hostKeys.flatMap((host) => {
    const id = process.env[hostOf(host).sessionVariable];
    return id ? { host, id } : [];
  });
}

/** The host that runs this process. A person at a terminal has none. */
export function hostFromEnvironment(): HostKey | undefined {
  const [session, other] = enclosingSessions();
  if (other) throw new Refusal(`The environment names both hosts. Pass ${hostFlags}.`);
  return session?.host;
}
