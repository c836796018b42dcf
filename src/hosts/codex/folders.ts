import { homedir } from 'node:os';
import { join } from 'node:path';

export const hooksFile = '.codex/hooks.json';
export const configFile = '.codex/config.toml';

/** Codex's folder for this user. */
export function codexFolder(): string {
  return process.env.CODEX_HOME || join(homedir(), '.codex');
}

export const rulesFile = '.codex/rules/rrr.rules';

export function userConfigFile(): string {
  return join(codexFolder(), 'config.toml');
}
