import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { attempt } from '../../errors.js';
import { hosts } from '../../hosts/registry.js';
import { isInside, realPath } from '../../store/real-path.js';

export type Scope = 'user' | 'project' | 'local' | 'rules';

/** A file that the chain starts from, before links and imports are followed. */
export interface ChainEntry {
  path: string;
  scope: Scope;
  /** The folder that it speaks for. User-level files have none. */
  folder?: string;
}

/** A place in the chain: the files that exist for it. The first one hides the rest. */
export type ChainSlot = [ChainEntry, ...ChainEntry[]];

export const projectNames = ['cc.md', 'CLAUDE.md', '.claude/CLAUDE.md', 'AGENTS.md'] as const;
export const localNames = ['cc.local.md', 'CLAUDE.local.md'] as const;
export const sharedRulesName = '.chainlesschain/rules.md';

/** The subfolders in which a folder keeps its rules, one file each. */
export const rulesFolders = hosts.flatMap(({ instructions }) => instructions.rulesFolder ?? []);

export function mainUserFile(): string {
  return join(homedir(), '.chainlesschain/cc.md');
}

export function userSlots(): ChainSlot[] {
  const ofHosts = hosts.flatMap(({ instructions }) => instructions.userFile?.() ?? []);
  const named = (...paths: string[]): ChainSlot[] =>
    slot(paths.map((path) => ({ path, scope: 'user' })));
  return [...named(mainUserFile(), ...ofHosts), ...named(join(homedir(), '.mycli/RULES.md'))];
}

export function folderSlots(root: string, folder: string): ChainSlot[] {
  const named = (scope: Scope, ...names: string[]): ChainSlot[] =>
    slot(names.map((name) => ({ path: join(folder, name), scope, folder })));
  const project = [...named('project', ...projectNames), ...named('project', 'RULES.md')];
  const rules = rulesFolders.flatMap((name) => markdownBelow(root, join(folder, name)));
  return [
    ...project.slice(0, 1),
    ...named('local', ...localNames),
    ...project.slice(1),
    ...named('rules', sharedRulesName),
    ...rules.map((path): ChainSlot => [{ path, scope: 'rules', folder }]),
  ];
}

function slot(candidates: ChainEntry[]): ChainSlot[] {
  const present = candidates.filter(({ path }) => existsSync(path));
  return present.length > 0 ? [present as ChainSlot] : [];
}

/** A folder that cannot be searched is returned as it is, so that loading it names the cause. */
function markdownBelow(root: string, folder: string, visited = new Set<string>()): string[] {
  if (!existsSync(folder)) return [];
  const found = attempt(() => {
    const real = realPath(folder);
    if (visited.has(real)) return [];
    if (!isInside(root, real)) return [folder];
    visited.add(real);
    const items = readdirSync(folder, { withFileTypes: true });
    items.sort((a, b) => (a.name < b.name ? -1 : 1));
    return items.flatMap((item) => {
      const path = join(folder, item.name);
      if (leadsToFolder(item, path)) return markdownBelow(root, path, visited);
      return item.name.toLowerCase().endsWith('.md') ? [path] : [];
    });
  });
  return found ?? [folder];
}

function leadsToFolder(item: Dirent, path: string): boolean {
  if (!item.isSymbolicLink()) return item.isDirectory();
  return existsSync(path) && statSync(path).isDirectory();
}
