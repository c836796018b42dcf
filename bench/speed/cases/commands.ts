import type { Case } from '../case.js';
import type { Sample } from '../time-process.js';
import type { Workspace } from '../workspace.js';

const place = /\.md:\d+/;

export const cases: Case[] = [
  { name: 'search', target: 1.6, expect: place, trial: search },
  {
    name: 'search with a relative date',
    target: 2.3,
    expect: place,
    trial: (workspace) => workspace.rrr(['search', `上周 ${workspace.query()}`]),
  },
  {
    name: 'context',
    target: 2.2,
    expect: place,
    trial: (workspace) => workspace.rrr(['context', workspace.query()]),
  },
  {
    name: 'show',
    expect: place,
    trial: (workspace) => workspace.rrr(['show', workspace.someRecord().heading]),
  },
  { name: 'record', target: 5, expect: /^Added/, trial: record },
  {
    name: 'record, as JSON',
    target: 5,
    expect: /^Added/,
    trial: (workspace) =>
      workspace.rrr(
        ['record', '--host', 'codex', '--input', '-'],
        JSON.stringify(workspace.author.record()),
      ),
  },
  {
    name: 'first search after a record',
    target: 2.5,
    expect: place,
    trial(workspace) {
      record(workspace);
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

function record(workspace: Workspace): Sample {
  const flags = Object.entries(workspace.author.record()).map(
    ([name, value]) => `--${name}=${String(value)}`,
  );
  return workspace.rrr(['record', '--host', 'codex', ...flags]);
}
