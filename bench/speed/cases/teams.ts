import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../case.js';
import type { Sample } from '../time-process.js';
import { historyName, type Workspace } from '../workspace.js';

export const cases: Case[] = [
  {
    name: 'merge',
    target: 20,
    expect: /^Merged\./,
    trial(workspace) {
      workspace.write('base.md', workspace.history.text);
      for (const side of ['ours', 'theirs']) workspace.write(`${side}.md`, branch(workspace, side));
      return workspace.rrr(['merge', 'base.md', 'ours.md', 'theirs.md']);
    },
  },
  {
    name: 'migrate an old log',
    target: 100,
    expect: /\d{3} new records/,
    trial(workspace) {
      // Oldest first, under H2 headings with slashed dates, so that every entry is rewritten and moved.
      const entries = workspace.history.records.map(({ text }) =>
        text.replace(/^### (\d+)-0?(\d+)-0?(\d+)/, '## $1/$2/$3'),
      );
      return migrate(workspace, ['# 开发日志\n', ...entries.reverse()].join('\n'));
    },
  },
  {
    name: 'migrate from the old home',
    target: 100,
    expect: /\d{3} new records/,
    trial: (workspace) => migrate(workspace, workspace.history.text),
  },
];

/** The history with five new records, and an amendment to the oldest, which the other side amends too. */
function branch({ history, author }: Workspace, side: string): string {
  const [newest = '', amended = ''] = [0, -1].map((index) => history.records.at(index)?.text);
  const added = [5, 4, 3, 2, 1].map(
    (day) =>
      `### 2099-01-0${day} 09:00｜Codex｜${side} ${day}\n\n- 核心问题与结论：${author.prose(20)} → ${author.prose(40)}\n\n`,
  );
  return history.text
    .replace(newest, () => added.join('') + newest)
    .replace(amended, () => amended.replace(/关键词：.*/, `$&、${side}`));
}

function migrate(workspace: Workspace, log: string): Sample {
  for (const name of [historyName, '../home/.local/state'])
    rmSync(join(workspace.root, name), { recursive: true, force: true });
  workspace.write('.claude/对话历史.md', log);
  return workspace.rrr(['migrate']);
}
