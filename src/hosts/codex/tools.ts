import { patchedFiles } from '../../shell/written-files.js';
import type { HostTools } from '../host.js';
import { rulesFile } from './folders.js';

export const tools: HostTools = {
  watched: ['Bash', 'apply_patch'],
  stirsWorkingFolder: true,
  bookkeeping: [],
  guardsFile: rulesFile,

  read(toolName, { command }) {
    const line = typeof command === 'string' ? command : '';
    if (toolName === 'apply_patch') return { kind: 'edit', paths: patchedFiles(line) };
    // Codex reads files only through its shell, which it calls Bash on every system.
    if (toolName !== 'Bash') return { kind: 'read', paths: [] };
    return { kind: 'shell', line, syntax: process.platform === 'win32' ? 'powershell' : 'posix' };
  },
};
