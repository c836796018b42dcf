import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { programFile } from '../../hosts/layout.js';
import type { Guard } from '../config.js';
import { realPath, relativePath } from '../../store/real-path.js';
import { cut } from '../../text/cut.js';
import { oneLine } from '../../text/one-line.js';
import type { HookEvent } from '../../hosts/events/hook-event.js';

export function nameGuard({ command, reason }: Guard): string {
  return `\`${command}\`${reason ? ` (${cut(oneLine(reason), 500)})` : ''}`;
}

/** The line that runs a root's required commands from where the agent stands. */
export function runLine({ cwd, project, paths }: HookEvent, root: string): string {
  const from = (path: string): string => {
    const relative = relativePath(realPath(cwd), path) || '.';
    return /^[\w./-]+$/.test(relative) ? relative : `'${relative.replaceAll("'", `'\\''`)}'`;
  };
  const program = join(root, programFile);
  const ownCopy = existsSync(program) ? `node ${from(program)}` : 'rrr';
  const start = paths.scope === 'user' ? paths.command : ownCopy;
  return `\`${start} guard run${root === project.root ? '' : ` -C ${from(root)}`}\``;
}
