import { parseHeading } from '../../../src/history/heading.js';
import { recordId } from '../../../src/history/heading.js';
import type { Case } from '../case.js';
import type { Sample } from '../time-process.js';
import { type Workspace, historyName } from '../workspace.js';

const place = /\.md:\d+/;

export const cases: Case[] = [
  { name: 'search', target: 3, expect: place, trial: search },
  {
    name: 'search with a relative date',
    expect: place,
    trial: (workspace) => workspace.rrr(['search', `上周 ${workspace.query()}`]),
  },
  {
    name: 'context',
    expect: place,
    trial: (workspace) => workspace.rrr(['context', workspace.query()]),
  },
  {
    name: 'show',
    expect: place,
    trial: (workspace) => workspace.rrr(['show', workspace.someRecord().heading]),
  },
  { name: 'log', expect: place, trial: (workspace) => workspace.rrr(['log']) },
  { name: 'todo', expect: place, trial: (workspace) => workspace.rrr(['todo']) },
  { name: 'record', target: 6, expect: /^Added/, trial: (workspace) => workspace.record() },
  {
    name: 'record, with no journal',
    expect: /^Added/,
    trial: (workspace) => workspace.record([], 'XDG_STATE_HOME=/dev/null'),
  },
  {
    name: 'record that names another',
    expect: /^Added/,
    trial: (workspace) =>
      workspace.record(['--supersedes', recordId(parseHeading(workspace.someRecord().heading))]),
  },
  {
    name: 'undo',
    expect: /^Took back/,
    trial(workspace) {
      workspace.record();
      return workspace.rrr(['undo']);
    },
  },
  {
    name: 'forget',
    expect: /^Forgotten/,
    trial: (workspace) =>
      workspace.rrr(['forget', /\[(\w+)\]/.exec(workspace.record().output)?.[1] ?? '']),
  },
  {
    name: 'restore',
    expect: /^Restored/,
    trial(workspace) {
      workspace.write(historyName, workspace.history.text);
      return workspace.rrr(['restore']);
    },
  },
  {
    name: 'record, as JSON',
    target: 6,
    expect: /^Added/,
    trial: (workspace) =>
      workspace.rrr(
        ['record', '--host', 'codex', '--input', '-'],
        JSON.stringify(workspace.author.record()),
      ),
  },
  {
    name: 'first search after a record',
    expect: place,
    trial(workspace) {
      workspace.record();
      return search(workspace);
    },
  },
  {
    name: 'first search, with no index',
    expect: place,
    trial(workspace) {
      workspace.run('rm -rf "$HOME/.cache" "$HOME/Library/Caches"');
      return search(workspace);
    },
  },
  {
    name: 'grep',
    expect: place,
    trial: (workspace) => workspace.rrr(['grep', workspace.someRecord().topic]),
  },
  { name: 'knowledge', expect: /\[\w{8}\]/, trial: (workspace) => workspace.rrr(['knowledge']) },
  {
    name: 'knowledge add',
    expect: /\[\w{8}\]/,
    trial: (workspace) =>
      workspace.rrr([
        ...['knowledge', 'add', '--section', 'lessons', '--text', workspace.author.prose(40)],
        ...['--source', workspace.someRecord().heading],
      ]),
  },
  {
    name: 'doctor',
    expect: /rehearsed archive passes/,
    trial: (workspace) => workspace.rrr(['doctor']),
  },
  {
    name: 'init, a second time',
    expect: /^Nothing/,
    trial: (workspace) => workspace.rrr(['init']),
  },
  {
    name: 'classify',
    expect: /retrieve/,
    trial: (workspace) => workspace.rrr(['classify', '继续上次的工作']),
  },
];

function search(workspace: Workspace): Sample {
  return workspace.rrr(['search', workspace.query()]);
}
