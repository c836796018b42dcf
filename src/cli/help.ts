import { historyPath } from '../history/format.js';
import { loadOperation, operationNames, groupTitles } from '../operations/catalog.js';
import type { Operation } from '../operations/operation.js';
import { entryPoints } from './entry-points.js';
import { flagsOf, type Flag } from './flags.js';

type Row = [name: string, description: string];

const commonFlags: Row[] = [
  ['-C DIR', 'Work in the project that holds DIR'],
  ['--json', 'Print the result as JSON'],
  ['--help', 'Explain a command, with an example'],
];

export async function generalHelp(): Promise<string> {
  const groups: [title: string, rows: Row[]][] = [];
  for (const name of operationNames) {
    const title = groupTitles[name];
    if (title) groups.push([title, []]);
    // A summary may go on to tell an agent when to use the tool.
    groups.at(-1)?.[1].push([name, (await loadOperation(name)).summary.replace(/\. .*/, '')]);
  }
  groups
    .at(-1)?.[1]
    .push(...Object.entries(entryPoints).map(([name, { summary }]): Row => [name, summary]));
  return [
    `One project history for Codex and Claude Code, in ${historyPath}`,
    'Usage: rrr COMMAND [flags]',
    ...groups.map(([title, rows]) => `${title}\n${table(rows)}`),
    `Flags of every command\n${table(commonFlags)}`,
    'Exit code 0: done. 1: no match, or findings. 2: refused, nothing changed. 3: a fault in rrr.',
    'Example: rrr search "回调 幂等"',
  ].join('\n\n');
}

export function commandHelp(command: string, operation: Operation): string {
  const flags = flagsOf(operation);
  const positionals = (operation.positionals ?? []).flatMap((field) =>
    flags.filter((flag) => flag.field === field),
  );
  const usage = positionals.map((flag) =>
    flag.required ? placeholder(flag) : `[${placeholder(flag)}]`,
  );
  const rows = flags.map((flag): Row => {
    const name = positionals.includes(flag)
      ? placeholder(flag)
      : `--${flag.name} ${valueName(flag, operation)}`;
    return [
      name.trimEnd(),
      flag.description + (flag.options ? ` (${flag.options.join(', ')})` : ''),
    ];
  });
  return [
    operation.summary,
    ['Usage: rrr', command, ...usage, '[flags]'].join(' '),
    table([...rows, ...commonFlags]),
    `Example: ${operation.example}`,
  ].join('\n\n');
}

export function entryPointHelp(command: keyof typeof entryPoints): string {
  const { summary, flags, example } = entryPoints[command];
  const rows = [...flags, ...commonFlags.filter(([name]) => name !== '--json')];
  return [summary, `Usage: rrr ${command} [flags]`, table(rows), `Example: ${example}`].join(
    '\n\n',
  );
}

function placeholder({ name, kind }: Flag): string {
  return name.toUpperCase() + (kind === 'several' ? '…' : '');
}

function valueName({ name, kind, options }: Flag, { jsonFlag }: Operation): string {
  if (name === jsonFlag?.name) return 'FILE';
  return options
    ? 'NAME'
    : { text: 'TEXT', several: 'TEXT', list: 'A,B', number: 'N', flag: '', objects: '' }[kind];
}

function table(rows: Row[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, description]) => `  ${name.padEnd(width)}  ${description}`).join('\n');
}
