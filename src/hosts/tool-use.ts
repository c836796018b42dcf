import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { shellCommands, type ShellCommand } from '../shell/commands.js';
import { displacedPaths, patchedFiles, writtenFiles } from '../shell/written-files.js';
import type { HookPayload } from './hook-payload.js';
import type { HostKey } from './host-name.js';

/** What a tool call does, in either host. Paths are absolute, but may be links or name nothing. */
export interface ToolUse {
  /** What a shell tool runs. */
  commands: ShellCommand[];
  /** The files that it changes. */
  written: string[];
  /** Those, and every other word that could be a file it reads. Codex reads files only through its shell. */
  mentioned: string[];
}

const editTools = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];
const mostMentions = 200;

export function readToolUse({ toolName, toolInput, cwd }: HookPayload, host: HostKey): ToolUse {
  const line = typeof toolInput.command === 'string' ? toolInput.command : '';
  if (toolName === 'Bash' || toolName === 'PowerShell') {
    // Codex calls its shell Bash on every system.
    const isPowerShell =
      toolName === 'PowerShell' || (host === 'codex' && process.platform === 'win32');
    const commands = shellCommands(line, cwd, isPowerShell ? 'powershell' : 'posix');
    const written = commands.flatMap(filesWrittenBy);
    const operands = commands.flatMap(({ words, folder }) =>
      words
        .filter((word) => /^[^-\n][^\n]{0,300}$/.test(word))
        .map((word) => absolute(folder, word)),
    );
    return {
      commands,
      written,
      mentioned: [...new Set([...written, ...operands])].slice(0, mostMentions),
    };
  }
  const named = [toolInput.file_path, toolInput.notebook_path].filter(
    (path) => typeof path === 'string',
  );
  const mentioned = (toolName === 'apply_patch' ? patchedFiles(line) : named).map((path) =>
    absolute(cwd, path),
  );
  return {
    commands: [],
    written: toolName === 'apply_patch' || editTools.includes(toolName) ? mentioned : [],
    mentioned,
  };
}

export function filesWrittenBy(command: ShellCommand): string[] {
  return writtenFiles(command).map((path) => absolute(command.folder, path));
}

export function pathsDisplacedBy(command: ShellCommand): string[] {
  return displacedPaths(command).map((path) => absolute(command.folder, path));
}

/** Whether the host itself makes and removes entries in its working folder around every command, as a sandbox may. */
export function stirsWorkingFolder(host: HostKey): boolean {
  return host === 'codex';
}

function absolute(folder: string, path: string): string {
  return resolve(
    folder,
    path.replaceAll('\\', '/').replace(/^(?:~|\$\{HOME\})(?=\/)/, () => homedir()),
  );
}
