import { join } from 'node:path';
import { hostKeys, hostNameOf } from '../../hosts/registry.js';
import { git } from '../../store/git.js';
import type { Project } from '../../store/project.js';
import { isInside } from '../../store/real-path.js';
import { hasOwnContent } from '../bridge/rival-files.js';
import { placeOf } from '../chain/load-chain.js';
import { readLimit } from '../chain/read-rule-file.js';
import { readText } from '../../store/read-text.js';
import { localNames, projectNames, sharedRulesName } from '../chain/slots.js';
import { listRules, type ListedFile } from '../list-rules.js';
import type { Finding, Source } from './finding.js';
import { chainTooLong, fileTooLong } from './too-long.js';

/** The instruction files, hidden ones and those of other folders too, and the faults that each has by itself. */
export async function checkInstructions(
  project: Project,
): Promise<{ sources: Source[]; findings: Finding[] }> {
  const place = placeOf(project, await foldersWithRules(project.root));
  const { files, hidden, skipped, contents } = await listRules(place);
  const sources: Source[] = [];
  const findings: Finding[] = [...skipped];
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
  const patterns = [
    ...projectNames,
    ...localNames,
    'RULES.md',
    sharedRulesName,
    '.claude/rules/**',
  ].map((name) => `:(glob)**/${name}`);
  const listed = await git(
    root,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    '--',
    ...patterns,
  );
  const folders = (listed ?? '')
    .split('\0')
    .map((file) => file.replace(/(?<=^|\/)(?:\.claude\/.*|\.chainlesschain\/.*|[^/]*)$/, ''));
  return [...new Set(folders)].slice(0, 200).map((folder) => join(root, folder));
}

function hiddenFinding({ path, hiddenBy = '', hosts }: ListedFile): Finding {
  const readers = hostKeys.filter((host) => hosts[host] !== 'none').map((host) => hostNameOf[host]);
  const effect =
    readers.length === 0 ? 'no host gets it' : `it reaches only ${readers.join(' and ')}`;
  return {
    kind: 'hidden',
    path,
    message: `is hidden by ${hiddenBy}, so ${effect}. Import it there with an @ line, or merge the two.`,
  };
}
