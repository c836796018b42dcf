import type { HostName } from '../history/format.js';
import { Refusal } from '../errors.js';

export const hostKeys = ['claude', 'codex'] as const;
export type HostKey = (typeof hostKeys)[number];

export const hostNameOf: Record<HostKey, HostName> = { claude: 'Claude Code', codex: 'Codex' };

const sessionVariables: Record<HostKey, string> = {
  claude: 'CLAUDE_CODE_SESSION_ID',
  codex: 'CODEX_SESSION_ID',
};

/** The conversations that this process runs under. A host started by the other one sees both. */
export function enclosingSessions(): { host: HostKey; id: string }[] {
  return hostKeys.flatMap((host) => {
    const id = process.env[sessionVariables[host]];
    return id ? { host, id } : [];
  });
}

export function hostFromEnvironment(): HostKey {
  const [session, other] = enclosingSessions();
  if (session && !other) return session.host;
  throw new Refusal(
    `The environment names ${session ? 'both hosts' : 'no host'}. Pass --host claude or --host codex.`,
  );
}
