import { historyFile, type Project } from '../store/project.js';
import { findRepository, ignoreRules, isNegated, listedByGit } from '../store/repository.js';

export interface Sharing {
  file: string;
  /** `shared` is not committed yet, and nothing keeps it from being. */
  state: 'committed' | 'shared' | 'private' | 'no-git';
  /** The ignore rule that makes it private. */
  rule?: string;
}

/** Whether git will commit the history. */
export async function sharingOf(project: Project): Promise<Sharing> {
  const { home: root, fromHome: file } = historyFile(project);
  const [repository, isTracked, rules] = await Promise.all([
    findRepository(root),
    listedByGit(root, '--', `:(icase)${file}`),
    ignoreRules(root, [file]),
  ]);
  if (!repository) return { file, state: root === project.root ? 'no-git' : 'private' };
  if (isTracked(file)) return { file, state: 'committed' };
  const rule = rules.get(file);
  return rule && !isNegated(rule) ? { file, state: 'private', rule } : { file, state: 'shared' };
}

export function describeSharing({ file, state, rule }: Sharing): string {
  return {
    committed: `${file} is committed to git: whoever can read the repository can read it.`,
    shared: `Git will commit ${file}: whoever can read the repository can then read it.`,
    private: `${file} is private: git ignores it${rule ? ` (${rule})` : ''} and will not commit it. \`rrr sync\` shares it on a branch of its own; \`git add -f ${file}\` commits it with the code.`,
    'no-git': `${file} is in no git repository, so nothing will commit it.`,
  }[state];
}
