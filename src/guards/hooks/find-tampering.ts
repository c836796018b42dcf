import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ownCommandsIn } from '../../hosts/events/own-commands.js';
import { programFolder, withSlashes } from '../../hosts/layout.js';
import { hosts } from '../../hosts/registry.js';
import { pathsDisplacedBy, filesWrittenBy } from '../../hosts/tool-use.js';
import { configFile } from '../../hosts/layout.js';
import { hookMark } from '../../text/injected.js';
import { fitsWildcard } from '../../text/wildcard.js';
import type { HookEvent } from '../../hosts/events/hook-event.js';
import { followed, toolUseOf } from '../../hosts/events/tool-files.js';

const holdsGuards =
  "holds this project's guards, which only people change. Ask the user to run `rrr guard` or edit it.";
const protectedFiles = {
  ...Object.fromEntries(
    [configFile, ...hosts.flatMap(({ tools }) => tools.guardsFile ?? [])].map((name) => [
      name,
      holdsGuards,
    ]),
  ),
  [programFolder]:
    'is the program that the hooks run, and agents do not change it. `rrr init` upgrades or repairs it.',
};

/** Why a tool call must not run, if it would weaken the guards of one of `folders` or change the hooks' program. */
export function findTampering(event: HookEvent, folders: string[]): string | undefined {
  const { commands, written: all } = toolUseOf(event);
  // Taking the program back to what git has can only repair it.
  const repairs = commands.filter(
    ({ program, words }) =>
      program === 'git' &&
      words[1] === 'restore' &&
      !words.some((word) => /^(?:-s|--source)/.test(word)),
  );
  const repaired = new Set(
    repairs
      .flatMap((command) => [...filesWrittenBy(command), ...pathsDisplacedBy(command)])
      .filter((path) => withSlashes(path).includes(programFolder)),
  );
  const written = all.filter((path) => !repaired.has(path));
  const verb = ownCommandsIn(event)
    .flatMap(weakeningVerb)
    .find(
      (each) =>
        each === 'guard remove' || folders.some((folder) => existsSync(join(folder, configFile))),
    );
  if (verb)
    return `${hookMark} \`rrr ${verb}\` would switch guards off, which only people do. Ask the user to run it.`;

  const displaced = commands.flatMap(pathsDisplacedBy).filter((path) => !repaired.has(path));
  for (const folder of folders) {
    const [changed, gone] = [written, displaced].map((paths) =>
      paths.map((path) => partsOf(path, folder)),
    );
    const depth = partsOf(folder, folder).length;
    for (const [name, role] of Object.entries(protectedFiles)) {
      const path = join(folder, name);
      const target = partsOf(path, folder);
      const reaches = (parts: string[], least: number): boolean =>
        parts.length >= least && overlaps(parts, target);
      // Taking away a folder above it counts, but the project as a whole is not this guard's business.
      if (
        changed?.some((parts) => reaches(parts, target.length)) ||
        (gone?.some((parts) => reaches(parts, depth + 1)) && existsSync(path))
      )
        return `${hookMark} ${name} ${role}`;
    }
  }
  return undefined;
}

/** Names a command of this program's that takes guards away. */
function weakeningVerb(words: string[]): string[] {
  const [verb, second] = words.filter((word) => !word.startsWith('-'));
  if (verb === 'guard' && second === 'remove') return ['guard remove'];
  if (verb === 'uninstall') return [verb];
  const dropsHooks = words.some((word) => /^--no-hooks(?:=true)?$/.test(word));
  return verb === 'init' && dropsHooks ? ['init --no-hooks'] : [];
}

/** Case is ignored, as on macOS and Windows. A variable of unknown value is taken for the root. */
function partsOf(path: string, root: string): string[] {
  const afterVariable = /\$\{.*\}[\\/](\..*)/.exec(path)?.[1];
  const real = followed(afterVariable ? join(root, afterVariable) : path);
  return real.toLowerCase().split(/[\\/]/).filter(Boolean);
}

/** Whether one path is the other or lies in it. As in a shell, `*` does not match a leading dot. */
function overlaps(pattern: string[], path: string[]): boolean {
  return pattern.slice(0, path.length).every((part, index) => {
    const name = path[index] ?? '';
    return part.startsWith('.') === name.startsWith('.') && fitsWildcard(part, name);
  });
}
