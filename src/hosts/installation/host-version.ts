import { homedir } from 'node:os';
import { runProgram } from '../../store/run-program.js';
import { commandFor, findHost } from '../host-program.js';
import type { HostSettings } from '../host-settings.js';
import type { HostKey } from '../registry.js';
import { patienceMs } from './cause.js';
import { isNewer } from './manifest.js';

/** The version of a host on this machine, if that is too old to send events to a server. One that is not here yet will be new. */
export async function tooOldVersion(
  host: HostKey,
  { serverHooksSince }: HostSettings,
): Promise<string | undefined> {
  const path = findHost(host);
  if (!path) return undefined;
  const { command, args, shell } = commandFor(path, ['--version']);
  const { stdout } = await runProgram(command, args, homedir(), { shell, timeout: patienceMs });
  const installed = /\d+\.\d+\.\d+/.exec(stdout)?.[0];
  return installed && isNewer(serverHooksSince, installed) ? installed : undefined;
}
