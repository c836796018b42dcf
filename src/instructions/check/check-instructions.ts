import { join, posix } from 'node:path';
import { hostKeys, hostNameOf } from '../../hosts/registry.js';
import { git } from '../../store/git.js';
import type { Project } from '../../store/project.js';
import { isInside } from '../../store/real-path.js';
import { hasOwnContent } from '../bridge/rival-files.js';
import { standpointOf } from '../chain/load-chain.js';
import { readLimit } from '../chain/read-rule-file.js';
import { readText } from '../../store/read-text.js';
import { localNames, projectNames, rulesFolders, sharedRulesName } from '../chain/slots.js';
import { listRules, type ListedFile } from '../list-rules.js';
import type { RuleFinding, LayerFile } from './finding.js';
import { chainTooLong, fileTooLong } from './too-long.js';

const folderLimit = 200;

/** The instruction files, hidden ones and those of other folders too, and the faults that each has by itself. */
export async function checkInstructions(
  project: Project,
): Promise<{ sources: LayerFile[]; findings: RuleFinding[] }> {
  const standpoint = standpointOf(project, await foldersWithRules(project.root));
  const { files, hidden, skipped, contents } = await listRules(standpoint);
  const sources: LayerFile[] = [];
  const findings: RuleFinding[] = [...skipped];
  for (const listed of [...files, ...hidden]) {
    const file = contents.get(listed.path);
    if (!file) continue;
    const source = {
      path: listed.path,
      folder: file.entry.folder,
      ...readText(file.real, readLimit),
    };
    sources.push(source);
    if (listed.hiddenBy && !listed.importedBy && hasOwnContent(file.text))
      findings.push(hiddenFinding(listed));
    findings.push(...fileTooLong(listed, file, source));
  }
  const always = files
    .flatMap(({ path, paths }) => (paths ? [] : (contents.get(path) ?? [])))
    .filter(({ entry }) => !entry.folder || isInside(entry.folder, project.cwd));
  return { sources, findings: [...findings, ...chainTooLong(always)] };
}

/** The folders whose files load once a tool reaches them, as far as git knows. */
async function foldersWithRules(root: string): Promise<string[]> {
  const names = [...projectNames, ...localNames, 'RULES.md', sharedRulesName];
  const globs = [...names, ...rulesFolders.map((folder) => `${folder}/**`)];
  const flags = ['-z', '--cached', '--others', '--exclude-standard'];
  const patterns = globs.map((glob) => `:(glob)**/${glob}`);
  const listed = await git(root, 'ls-files', ...flags, '--', ...patterns);
  const folders = new Set(listed?.split('\0').map(folderSpokenFor));
  return [...folders].slice(0, folderLimit).map((folder) => join(root, folder));
}

/** A file such as `api/.claude/rules/db.md` speaks for `api`. */
function folderSpokenFor(file: string): string {
  const ownFolders = [sharedRulesName, ...rulesFolders].map((name) => posix.dirname(name));
  const parts = posix.dirname(file).split('/');
  const ownAt = parts.findIndex((part) => ownFolders.includes(part));
  return (ownAt < 0 ? parts : parts.slice(0, ownAt)).join('/');
}

function hiddenFinding({ path, hiddenBy = '', hosts }: ListedFile): RuleFinding {
  const readers = hostKeys.filter((host) => hosts[host] !== 'none').map((host) => hostNameOf[host]);
  if (readers.length === hostKeys.length) {
    return {
      kind: 'hidden',
      path,
      message: `is hidden by ${hiddenBy}, which gives the other host the same rules for now. Keep one, and import it with an @ line, so that they cannot drift apart.`,
    };
  }
  const effect =
    readers.length === 0 ? 'no host gets it' : `it reaches only ${readers.join(' and ')}`;
  return {
    kind: 'hidden',
    path,
    message: `is hidden by ${hiddenBy}, so ${effect}. Import it there with an @ line, or merge the two.`,
  };
}
