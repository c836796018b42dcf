import type { HostKey } from './host-name.js';

/** The host behind an MCP client's name, such as `claude-code` or `codex-mcp-client`. */
export function hostOfClient(name = ''): HostKey | undefined {
  if (/^codex/i.test(name)) return 'codex';
  return /^claude[- ]code/i.test(name) ? 'claude' : undefined;
}

/** Codex calls a writing tool even under `-s read-only`, and says so only in the call's metadata. */
export function isReadOnlyCall(meta: Record<string, unknown> = {}): boolean {
  return /sandbox_mode\W+read.?only/i.test(JSON.stringify(meta['x-codex-turn-metadata'] ?? ''));
}
