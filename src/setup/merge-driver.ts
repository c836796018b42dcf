import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { removeIfEmpty } from '../store/lock.js';
import type { Repository } from '../store/repository.js';
import type { Setup } from '../hosts/installation/setup.js';
import { shippedProgram } from './shipped.js';
import { skillName } from '../hosts/layout.js';
import { withBlock, type Marks } from '../text/marked-block.js';
import { git } from '../store/git.js';
import { historyFile } from '../store/project.js';
import { realPath } from '../store/real-path.js';

export const driverName = 'rrr';
const driverFolder = 'rrr-merge-driver';

/**
 * Git runs this in `sh` on every system. The program is a copy in the git folder, which no branch can replace. Only its
 * own word counts as an outcome: Node exits 1 when it cannot start too, and git would then keep our side, unmarked.
 */
export const driverCommand = [
  `case "$(node "$(git rev-parse --git-common-dir)/${driverFolder}/rrr.cjs" merge --json %O %A %B)" in`,
  `*'"status": "merged"'*) exit 0;;`,
  `*'"status": "conflicted"'*) exit 1;;`,
  'esac;',
  'git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B',
].join(' ');

/** Registers the driver in this clone. Nothing of it is committed, as git takes a driver only from local settings. */
export async function addMergeDriver(setup: Setup): Promise<void> {
  const { project, repository, changes, notes } = setup;
  if (!repository) return;
  layProgram(
    setup,
    repository,
    new Map([...shippedProgram()].map(([name, bytes]) => [basename(name), bytes])),
  );
  const pattern = `/${repository.prefix}${historyFile(project).fromHome}`
    .replace(/[\\*?[]/g, '\\$&')
    .replace(/\s/g, '[[:space:]]')
    .replace(/\/\.[Cc]odex\//, '/.[Cc]odex/');
  changes.edit(attributesOf(setup, repository), (text) =>
    withBlock(text, marksOf(repository), [`${pattern} merge=${driverName}`]),
  );

  if ((await configuredCommand(project.root)) === driverCommand) return;
  setup.afterwards.push(async () => {
    const result = await git(
      project.root,
      'config',
      '--local',
      '--replace-all',
      `merge.${driverName}.driver`,
      driverCommand,
    );
    if (result === undefined)
      notes.push(
        "Git's settings could not be written, so merging is not set up yet. Run `rrr init` again.",
      );
  });
}

/** The driver itself stays while another project in the repository uses it. */
export function removeMergeDriver(setup: Setup): void {
  const { project, repository, changes, afterwards } = setup;
  if (!repository) return;
  const attributes = attributesOf(setup, repository);
  changes.edit(attributes, (text) => withBlock(text, marksOf(repository), []));
  if (changes.text(attributes).includes(`# ${skillName}:start`)) return;
  layProgram(setup, repository, new Map());
  afterwards.push(async () => {
    removeIfEmpty(folderOf(repository));
    await git(project.root, 'config', '--local', '--remove-section', `merge.${driverName}`);
  });
}

export function configuredCommand(root: string): Promise<string | undefined> {
  return git(root, 'config', '--get', `merge.${driverName}.driver`);
}

export function folderOf({ commonFolder }: Repository): string {
  return join(commonFolder, driverFolder);
}

function layProgram({ changes }: Setup, repository: Repository, files: Map<string, Buffer>): void {
  const folder = folderOf(repository);
  const present = existsSync(folder)
    ? readdirSync(folder).filter((name) => !name.startsWith('.'))
    : [];
  for (const name of new Set([...files.keys(), ...present]))
    changes.set(changes.admit(join(folder, name)), files.get(name));
}

function attributesOf({ changes }: Setup, { commonFolder }: Repository): string {
  return changes.admit(realPath(join(commonFolder, 'info/attributes')));
}

function marksOf({ prefix }: Repository): Marks {
  return [`# ${skillName}:start ${prefix}`.trimEnd(), `# ${skillName}:end ${prefix}`.trimEnd()];
}
