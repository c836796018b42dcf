import type { Case } from '../case.js';
import type { Sample } from '../time-process.js';
import type { Workspace } from '../workspace.js';

const search = (workspace: Workspace): Sample => workspace.rrr(['search', workspace.query()]);
const start = (workspace: Workspace): Sample =>
  workspace.hook('SessionStart', { source: 'startup' });
const sizes = [100, 1000, 10_000];

export const cases: Case[] = [
  { name: 'branches: search, with one', sizes, expect: /\.md:\d+/, trial: search },
  { name: 'branches: SessionStart, with one', sizes, expect: /additionalContext/, trial: start },
  {
    name: 'branches: search, with 50 and 10 worktrees',
    sizes,
    expect: /\.md:\d+/,
    prepare: branchOut,
    trial: search,
  },
  { name: 'branches: SessionStart, with those', sizes, expect: /On other branches/, trial: start },
];

/** Each branch gets a record that the main one lacks. */
function branchOut(workspace: Workspace): void {
  workspace.git('add', '--all');
  workspace.git('commit', '--message=first');
  for (let number = 0; number < 50; number++) {
    workspace.git('switch', '--create', `branch${number}`);
    workspace.record();
    workspace.git('commit', '--all', '--message=work');
    workspace.git('switch', 'main');
    if (number < 10) workspace.git('worktree', 'add', `../worktree${number}`, `branch${number}`);
  }
}
