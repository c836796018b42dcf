import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ok, warning, type Finding } from '../hosts/installation/check.js';
import { isPrivate } from '../store/private-home.js';
import { findRepository } from '../store/repository.js';
import { git } from '../store/git.js';
import { historyFile, type Project } from '../store/project.js';
import { runProgram } from '../store/run-program.js';
import { version } from '../version.js';
import { configuredCommand, driverCommand, driverName, folderOf } from '../setup/merge-driver.js';

export async function checkMergeDriver(project: Project): Promise<Finding[]> {
  const { root } = project;
  const file = historyFile(project);
  const name = file.fromHome;
  if (!existsSync(file.path) || isPrivate(file)) return [];
  const repository = await findRepository(root);
  if (!repository) return [];
  const program = join(folderOf(repository), 'rrr.cjs');
  const [attribute, command, help, copied] = await Promise.all([
    git(root, 'check-attr', 'merge', '--', name),
    configuredCommand(root),
    runProgram('node', [program, 'merge', '--help'], root),
    runProgram('node', [program, '--version'], root),
  ]);
  const fix =
    'Run `rrr init` in this clone. `rrr resolve` mends a conflict that git has already left.';
  if (attribute?.endsWith(': union')) {
    return [
      warning(
        'The history is set to merge=union, which drops the lines that two new records share.',
        fix,
      ),
    ];
  }
  if (!command || !attribute?.endsWith(`: ${driverName}`)) {
    return [
      warning(
        'This clone has no merge driver, so two branches that both add a record will conflict.',
        fix,
      ),
    ];
  }
  if (help.code !== 0 || !help.stdout)
    return [warning('The merge driver cannot run, so git merges the history line by line.', fix)];
  if (command !== driverCommand || copied.stdout.trim() !== version) {
    return [
      warning(
        `The merge driver is not the one that version ${version} sets up.`,
        'Run `rrr init` in this clone.',
      ),
    ];
  }
  return [ok('The merge driver is registered: git merges the history record by record.')];
}
