import type { Case } from '../case.js';
import { historyName, type Workspace } from '../workspace.js';

export const cases: Case[] = [
  {
    name: 'audit',
    target: 100,
    expect: /^Audit of/,
    trial: (workspace) => workspace.rrr(['audit']),
  },
  {
    name: 'audit, every record on one topic',
    target: 100,
    expect: /^Audit of/,
    prepare: (workspace) => {
      rewrite(workspace, (text) =>
        text.replace(/^(### .*｜).*\n\n.*/, '$1发布检查\n\n- 关键词：发布、检查'),
      );
    },
    trial: (workspace) => workspace.rrr(['audit']),
  },
  {
    name: 'maintain, one record in ten copied',
    expect: /^Wrote/m,
    trial(workspace) {
      rewrite(workspace, (text, index) => (index % 10 ? text : `${text}\n${text}`));
      const plan = workspace.rrr(['audit', '--json']).output;
      return workspace.rrr(['maintain', '--plan', '-'], plan);
    },
  },
];

function rewrite(workspace: Workspace, change: (record: string, index: number) => string): void {
  const { text, records } = workspace.history;
  const top = text.slice(0, text.indexOf('\n### 20'));
  workspace.write(
    historyName,
    [top, ...records.map((record, index) => change(record.text, index))].join('\n'),
  );
}
