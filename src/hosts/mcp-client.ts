import { hostKeys, hostOf, hosts, type HostKey } from './registry.js';

/** The host behind an MCP client's name. */
export function hostOfClient(name = ''): HostKey | undefined {
  return hostKeys.find((key) => hostOf(key).clientName.test(name));
}

/** Whether a call comes from a conversation that may write nothing. */
export function isReadOnlyCall(meta: Record<string, unknown> = {}): boolean {
  return hosts.some((host) => host.isReadOnlyCall?.(meta));
}
