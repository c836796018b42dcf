import { Refusal } from '../errors.js';
import { hostKeys, type HostKey } from '../hosts/registry.js';
import { list } from './fields.js';

export const hostsField = list(`The hosts to set up: ${hostKeys.join(', ')}; both by default`);

export function hostKeyOf(name: string): HostKey {
  const key = hostKeys.find((host) => host === name.toLowerCase().replace(/[ -]code$/, ''));
  if (!key)
    throw new Refusal(
      `hosts must be ${hostKeys.join(', ')} or both. Example: --hosts claude,codex`,
    );
  return key;
}
