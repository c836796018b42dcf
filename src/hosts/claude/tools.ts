import type { HostTools } from '../host.js';
import { localSettingsFile } from './folders.js';

const editTools = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];

export const tools: HostTools = {
  watched: ['Bash', 'PowerShell', 'Read', ...editTools],
  stirsWorkingFolder: false,
  bookkeeping: [localSettingsFile, '.claude/worktrees/', '.claude/agent-memory'],

  read(toolName, { command, file_path, notebook_path }) {
    const line = typeof command === 'string' ? command : '';
    if (toolName === 'Bash') return { kind: 'shell', line, syntax: 'posix' };
    if (toolName === 'PowerShell') return { kind: 'shell', line, syntax: 'powershell' };
    const paths = [file_path, notebook_path].filter((path) => typeof path === 'string');
    return { kind: editTools.includes(toolName) ? 'edit' : 'read', paths };
  },
};
