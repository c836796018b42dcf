import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { claudeFolder } from '../../hosts/claude/folders.js';
import { isInside, realPath } from '../../store/real-path.js';

export type Scope = 'user' | 'project' | 'local' | 'rules';

/** A file that the chain starts from, before links and imports are followed. */
export interface Entry {
  path: string;
  scope: Scope;
  /** The folder that it speaks for. User-level files have none. */
  folder?: string;
}

/** A place in the chain: the files that exist for it. The first one hides the rest. */
export type Slot = [Entry, ...Entry[]];

export const projectNames = ['cc.md', 'CLAUDE.md', '.claude/CLAUDE.md', 'AGENTS.md'] as const;
export const localNames = ['cc.local.md', 'CLAUDE.local.md'] as const;
export const sharedRulesName = '.chainlesschain/rules.md';

export function userFiles(): { main: string; claude: string; extra: string } {
  return {
    main: join(homedir(), '.chainlesschain/cc.md'),
    claude: join(claudeFolder(), 'CLAUDE.md'),
    extra: join(homedir(), '.mycli/RULES.md'),
  };
}

export function userSlots(): Slot[] {
  const { main, claude, extra } = userFiles();
  return [[main, claude], [extra]].flatMap((paths) =>
    slot(paths.map((path) => ({ path, scope: 'user' }))),
  );
}

export function folderSlots(root: string, folder: string): Slot[] {
  const named = (scope: Scope, ...names: string[]): Slot[] =>
    slot(names.map((name) => ({ path: join(folder, name), scope, folder })));
  const project = [...named('project', ...projectNames), ...named('project', 'RULES.md')];
  return [
    ...project.slice(0, 1),
    ...named('local', ...localNames),
    ...project.slice(1),
    ...named('rules', sharedRulesName),
    ...markdownBelow(root, join(folder, '.claude/rules')).map((path): Slot => [
      { path, scope: 'rules', folder },
    ]),
  ];
}

function slot(candidates: Entry[]): Slot[] {
  const present = candidates.filter(({ path }) => existsSync(path));
  return present.length > 0 ? [present as Slot] : [];
}

/** A folder that cannot be searched is returned as it is, so that loading it names the cause. */
function markdownBelow(root: string, folder: string, visited = new Set<string>()): string[] {
  if (!existsSync(folder)) return [];
  try {
    const real = realPath(folder);
    if (visited.has(real)) return [];
    if (!isInside(root, real)) return [folder];
    visited.add(real);
    return readdirSync(folder, { withFileTypes: true })
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((item) => {
        const path = join(folder, item.name);
        const isFolder = item.isSymbolicLink()
          ? existsSync(path) && statSync(path).isDirectory()
          : item.isDirectory();
        return isFolder
          ? markdownBelow(root, path, visited)
          : /\.md$/i.test(item.name)
            ? [path]
            : [];
      });
  } catch {
    return [folder];
  }
}
