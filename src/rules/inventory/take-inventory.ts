import { basename, extname, join } from 'node:path';
import { findSecrets, maskSecrets } from '../../archive/secrets.js';
import { ignoreRules, isNegated } from '../../hosts/install/repository.js';
import { cut } from '../../text/cut.js';
import { readText } from '../chain/read-text.js';
import { languageByExtension, otherPackageManagers, scriptRunners, standardCommands, tools } from './markers.js';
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
  const read = (name: string | undefined, limit: number): string =>
    name && top.includes(name) ? (attempt(() => readText(join(folder, name), limit).text) ?? '') : '';
  const marked = (markers: Record<string, RegExp>): string[] =>
    Object.entries(markers).flatMap(([name, marker]) => (top.some((file) => marker.test(file)) ? name : []));

  const manifest = fieldsOf(attempt(() => JSON.parse(read('package.json', 1_000_000)) as unknown));
  const runners = marked(scriptRunners);
  const runner = /^(?:npm|pnpm|yarn|bun)(?=@)/.exec(textOf(manifest.packageManager))?.[0] ?? runners[0];
  const scripts = Object.keys(fieldsOf(manifest.scripts)).filter((name) =>
    /^[\p{L}\d][\p{L}\d:._/-]{0,60}$/u.test(name),
  );
  const pnpmList = read('pnpm-workspace.yaml', 100_000);
  const yaml = pnpmList ? await import('yaml') : undefined;
  const workspaces = [manifest.workspaces, attempt(() => yaml?.parse(pnpmList, { logLevel: 'error' }) as unknown)]
    .flatMap((list) => (Array.isArray(list) ? list : fieldsOf(list).packages))
    .flatMap((glob) => textOf(glob) || []);
  const readme = top.filter((name) => /^readme(?:[._-].*)?$/i.test(name)).sort((a, b) => a.length - b.length)[0];

  return {
    name: await clean(textOf(manifest.name) || basename(folder), 100),
    summary: await clean(readmeSummary(read(readme, 16_000)) || textOf(manifest.description), 400),
    languages: tally(files.map((file) => languageByExtension.get(extname(file).slice(1).toLowerCase()))).slice(0, 8),
    packageManagers: [...(runner ? [runner] : []), ...marked(otherPackageManagers)],
    commands: [
      ...scripts.slice(0, 30).map((name) => `${runner ?? 'npm'} run ${name}`),
      ...top.flatMap((name) => (Object.hasOwn(standardCommands, name) && standardCommands[name]) || []),
    ],
    workspaces: await Promise.all(workspaces.slice(0, 20).map((glob) => clean(glob, 100))),
    tools: marked(tools),
    workflows: listFolder(join(folder, '.github/workflows')).filter(({ name }) => /\.ya?ml$/.test(name)).length,
    folders: tally(files.map((file) => /^[^/]+\//.exec(file)?.[0])).slice(0, 15),
    unfinished,
  };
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

const fieldsOf = (value: unknown): Record<string, unknown> => (typeof value === 'object' ? { ...value } : {});
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** A file that cannot be read or parsed adds nothing to the inventory. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
