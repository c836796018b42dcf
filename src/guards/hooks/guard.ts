import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { configFile } from '../../hosts/layout.js';
import { isRepository } from '../../store/is-repository.js';
import { realPath } from '../../store/real-path.js';
import type { HookEvent } from '../../hosts/events/hook-event.js';
import type { Reply } from '../../hosts/events/reply.js';
import { toolUseOf } from '../../hosts/events/tool-files.js';

/** Every event passes here, so a project without guards loads nothing more. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  const folders = foldersAbove(event);
  const roots = folders.filter((folder) => existsSync(join(folder, configFile)));
  if (event.name === 'PreToolUse' && mayTamper(event)) {
    const deny = (await import('./find-tampering.js')).findTampering(event, folders);
    if (deny) return { deny };
  }
  return roots.length > 0 ? (await import('./enforce.js')).enforce(event, roots) : undefined;
}

/**
 * From the project and from where the host started, up to the git root and short of the home folder. Changing into
 * a submodule, or into a package with a history of its own, leaves no guard behind.
 */
function foldersAbove({ project, launchFolder }: HookEvent): string[] {
  const folders = new Set<string>();
  for (let folder of launchFolder ? [project.root, realPath(launchFolder)] : [project.root]) {
    for (; !folders.has(folder); folder = dirname(folder)) {
      const isTop = isRepository(folder);
      if (!isTop && folder === realPath(homedir())) break;
      folders.add(folder);
      if (isTop) break;
    }
  }
  return [...folders];
}

/** A file can have any name through a link, but a shell line that neither writes nor names the program is safe. */
function mayTamper(event: HookEvent): boolean {
  const { written, commands } = toolUseOf(event);
  return (
    written.length > 0 ||
    commands.some(({ words }) => words.some((word) => /rrr|\.agents|\.codex/i.test(word)))
  );
}
