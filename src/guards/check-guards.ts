import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { readUserManifest } from '../hosts/installation/user-manifest.js';
import { configFile } from '../hosts/layout.js';
import { describeFault } from './config.js';
import { readGuards } from './read-guards.js';
import type { Project } from '../store/project.js';
import { cacheFolder } from '../store/user-folders.js';
import { passOver } from '../errors.js';
import { count } from '../text/count.js';
import { beginSetup } from '../hosts/installation/setup.js';
import { writeDenyLists } from './write-deny-lists.js';
import { ok, problem, type Finding } from '../hosts/installation/check.js';

export async function checkGuards(project: Project): Promise<Finding[]> {
  const { deny, require, fault } = readGuards(project.root);
  if (fault) return [problem(describeFault(fault), 'Mend the file, then run `rrr init`.')];
  // What stops this is a fault of the installation, which has its own section.
  const setup = await beginSetup(project, {}).catch(passOver);
  if (setup) await writeDenyLists(setup);
  const stale = (setup?.changes.list() ?? []).map(({ name }) =>
    problem(`The deny list in ${name} does not match ${configFile}.`, 'Run `rrr init`.'),
  );
  if (deny.length + require.length === 0) return stale;

  const findings = [
    ok(`${configFile} denies ${count(deny.length, 'command')} and requires ${require.length}.`),
    ...stale,
  ];
  if (setup && !setup.installed?.hooks && !readUserManifest()) {
    const message =
      'No hooks are installed: a denied command is caught only as it is spelt, and a required one is never checked.';
    findings.push(
      problem(message, `Run \`rrr init${setup.installed ? ' --no-hooks=false' : ''}\`.`),
    );
  }
  const folder = cacheFolder(project.root);
  if (require.length > 0 && !canCreate(folder)) {
    const message = `${folder} is read-only, so hooks cannot note edits and no agent is sent back.`;
    findings.push(
      problem(
        message,
        'Make it writable. Inside a sandbox this is expected: run `doctor` in a terminal.',
      ),
    );
  }
  return findings;
}

function canCreate(folder: string): boolean {
  if (!existsSync(folder) && dirname(folder) !== folder) return canCreate(dirname(folder));
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch (error) {
    passOver(error);
    return false;
  }
}
