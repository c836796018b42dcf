import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { shellCommands, type ShellCommand } from '../shell/commands.js';
import { displacedPaths, writtenFiles } from '../shell/written-files.js';
import type { HookPayload } from './hook-payload.js';
import { hostOf, type HostKey, hosts } from './registry.js';

/** What a tool call does, in either host. Paths are absolute, but may be links or name nothing. */
export interface ToolUse {
  /** What a shell tool runs. */
  commands: ShellCommand[];
  /** The files that it changes. */
  written: string[];
  /** Those, and every other word that could be a file it reads. */
  mentioned: string[];
}

/** A word that is no option, and short and plain enough to name a file. */
const possiblePath = /^[^-\n][^\n]{0,300}$/;
const mostMentions = 200;

export function readToolUse({ toolName, toolInput, cwd }: HookPayload, host: HostKey): ToolUse {
  // Hosts take over each other's tool names, so a name that one does not list is read as the other's.
  const owner = [hostOf(host), ...hosts].find(({ tools }) => tools.watched.includes(toolName));
  const call = (owner ?? hostOf(host)).tools.read(toolName, toolInput);
  if (call.kind !== 'shell') {
    const mentioned = call.paths.map((path) => absolute(cwd, path));
    return { commands: [], written: call.kind === 'edit' ? mentioned : [], mentioned };
  }
  const commands = shellCommands(call.line, cwd, call.syntax);
  const written = commands.flatMap(filesWrittenBy);
  const operands = commands.flatMap(({ words, folder }) =>
    words.filter((word) => possiblePath.test(word)).map((word) => absolute(folder, word)),
  );
  const mentioned = [...new Set([...written, ...operands])].slice(0, mostMentions);
  return { commands, written, mentioned };
}

export function filesWrittenBy(command: ShellCommand): string[] {
  return writtenFiles(command).map((path) => absolute(command.folder, path));
}

export function pathsDisplacedBy(command: ShellCommand): string[] {
  return displacedPaths(command).map((path) => absolute(command.folder, path));
}

function absolute(folder: string, path: string): string {
  const plain = path.replaceAll('\\', '/').replace(/^(?:~|\$\{HOME\})(?=\/)/, () => homedir());
  return resolve(withDrive(folder), withDrive(plain));
}

/** Git Bash writes `C:\shop` as `/c/shop`. */
function withDrive(path: string): string {
  return process.platform === 'win32' ? path.replace(/^[\\/]([a-z])(?=[\\/])/i, '$1:') : path;
}
