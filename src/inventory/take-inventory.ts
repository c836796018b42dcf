import { basename, extname, join } from 'node:path';
import { findSecrets, maskSecrets } from '../archive/secrets/find-secrets.js';
import { ignoreRules, isNegated } from '../store/repository.js';
import { readJsonAt } from '../hosts/settings/json-tree.js';
import { passOver } from '../errors.js';
import { cut } from '../text/cut.js';
import { readText } from '../store/read-text.js';
import {
  languageByExtension,
  otherPackageManagers,
  scriptRunners,
  standardCommands,
  tools,
} from './markers.js';
import { readmeSummary } from './readme-summary.js';
import { listFolder, walk } from './walk.js';

/** Names with their numbers of files, most first. */
type Tally = [name: string, files: number][];

/** Its texts come from the project's files: free of secrets, but not yet safe as Markdown. */
export interface Inventory {
  name: string;
  summary: string;
  languages: Tally;
  packageManagers: string[];
  commands: string[];
  workspaces: string[];
  tools: string[];
  workflows: number;
  folders: Tally;
  /** The top folders that are too large to count in full. */
  unfinished: string[];
  warnings: string[];
}

/** Takes stock of a folder from the names in it. Only the README, package.json and pnpm's workspace list are opened. */
export async function takeInventory(folder: string): Promise<Inventory> {
  const { files, unfinished } = walk(folder, {
    depth: 4,
    entries: 20_000,
    skip: ['build', ...(await ignoredIn(folder))],
  });
  // Regular files only: a link named README.md could lead anywhere.
  const top = listFolder(folder).flatMap((item) => (item.isFile() ? item.name : []));
  const warnings: string[] = [];
  const read = <T>(
    name: string | undefined,
    limit: number,
    parse: (text: string) => T,
  ): T | undefined => {
    if (!name || !top.includes(name)) return undefined;
    try {
      return parse(readText(join(folder, name), limit).text);
    } catch (error) {
      passOver(error);
      warnings.push(`${name} is malformed or is not UTF-8, so the inventory leaves it out.`);
      return undefined;
    }
  };
  const marked = (markers: Record<string, RegExp>): string[] =>
    Object.entries(markers).flatMap(([name, marker]) =>
      top.some((file) => marker.test(file)) ? name : [],
    );

  const manifest = fieldsOf(read('package.json', 1_000_000, (text) => readJsonAt(text, [])));
  const runners = marked(scriptRunners);
  const runner =
    /^(?:npm|pnpm|yarn|bun)(?=@)/.exec(textOf(manifest.packageManager))?.[0] ?? runners[0];
  const scripts = scriptsToRun(Object.keys(fieldsOf(manifest.scripts)));
  const yaml = top.includes('pnpm-workspace.yaml') ? await import('yaml') : undefined;
  const pnpmList = read(
    'pnpm-workspace.yaml',
    100_000,
    (text) => yaml?.parse(text, { logLevel: 'error' }) as unknown,
  );
  const workspaces = [manifest.workspaces, pnpmList]
    .flatMap((list) => (Array.isArray(list) ? list : fieldsOf(list).packages))
    .flatMap((glob) => textOf(glob) || []);
  const readme = top
    .filter((name) => /^readme(?:[._-].*)?$/i.test(name))
    .sort((a, b) => a.length - b.length)[0];

  return {
    name: await clean(textOf(manifest.name) || basename(folder), 100),
    summary: await clean(read(readme, 16_000, readmeSummary) || textOf(manifest.description), 400),
    languages: tally(
      files.map((file) => languageByExtension.get(extname(file).slice(1).toLowerCase())),
    ).slice(0, 8),
    packageManagers: [...(runner ? [runner] : []), ...marked(otherPackageManagers)],
    commands: [
      ...scripts.slice(0, 30).map((name) => `${runner ?? 'npm'} run ${name}`),
      ...top.flatMap(
        (name) => (Object.hasOwn(standardCommands, name) && standardCommands[name]) || [],
      ),
    ],
    workspaces: await Promise.all(workspaces.slice(0, 20).map((glob) => clean(glob, 100))),
    tools: marked(tools),
    workflows: listFolder(join(folder, '.github/workflows')).filter(({ name }) =>
      /\.ya?ml$/.test(name),
    ).length,
    folders: tally(files.map((file) => /^[^/]+\//.exec(file)?.[0])).slice(0, 15),
    unfinished,
    warnings,
  };
}

/** The everyday scripts first, as a list may be cut short, and none that the package manager runs by itself. */
function scriptsToRun(names: string[]): string[] {
  const automatic = new Set(
    [...names, 'install', 'pack', 'publish'].flatMap((name) => [`pre${name}`, `post${name}`]),
  );
  const isEveryday = (name: string): number =>
    Number(/^(?:dev|start|build|test|lint|typecheck|format)$/.test(name));
  return names
    .filter((name) => /^[\p{L}\d][\p{L}\d:._/-]{0,60}$/u.test(name))
    .filter((name) => !automatic.has(name) && !['prepare', 'prepublishOnly'].includes(name))
    .sort((a, b) => isEveryday(b) - isEveryday(a));
}

/** The top folders that git ignores, whose names are not the team's to read. */
async function ignoredIn(folder: string): Promise<string[]> {
  const names = listFolder(folder).flatMap((item) => (item.isDirectory() ? `./${item.name}` : []));
  const rules = await ignoreRules(folder, names.slice(0, 500));
  return [...rules].flatMap(([name, rule]) => (isNegated(rule) ? [] : name.slice(2)));
}

/** Secrets are masked before the cut, which could otherwise leave half of one. */
async function clean(text: string, limit: number): Promise<string> {
  return cut(maskSecrets(text, await findSecrets(text)), limit);
}

function tally(names: (string | undefined)[]): Tally {
  const counts = new Map<string, number>();
  for (const name of names) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
}

const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' ? { ...value } : {};
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
