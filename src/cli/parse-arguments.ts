import { parseArgs } from 'node:util';
import { Refusal } from '../errors.js';
import type { Operation } from '../operations/operation.js';
import { cut } from '../text/cut.js';
import { didYouMean } from './did-you-mean.js';
import { flagsOf, type Flag } from './flags.js';

export interface Arguments {
  /** By field name, not yet checked against the schema. */
  input: Record<string, unknown>;
  directory?: string;
  json: boolean;
  help: boolean;
}

type KnownFlag = Pick<Flag, 'name' | 'field' | 'kind'>;
type Values = Record<string, unknown>;

const commonFlags: KnownFlag[] = [
  { name: 'C', field: 'directory', kind: 'text' },
  { name: 'json', field: 'json', kind: 'flag' },
  { name: 'help', field: 'help', kind: 'flag' },
  { name: 'h', field: 'help', kind: 'flag' },
];

export function parseArguments(command: string, operation: Operation, args: string[]): Arguments {
  const flags = [...flagsOf(operation), ...commonFlags];
  const spellings = flags.map(({ name }) => (name.length === 1 ? `-${name}` : `--${name}`));
  const seeHelp = `See \`rrr ${command} --help\`.`;
  // Strict parsing would reject a value that starts with a dash, as conclusions about command lines do.
  const parsed = parseArgs({ args, options: optionsFor(flags), strict: false, tokens: true });

  const values: Values = {};
  for (const token of parsed.tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = flags.find((candidate) => candidate.name === name);
    const negated = flag
      ? undefined
      : flags.find((candidate) => candidate.kind === 'flag' && `no-${candidate.name}` === name);
    if (negated && value === undefined) {
      values[negated.field] = false;
      continue;
    }
    if (!flag) {
      const hint = didYouMean(rawName, spellings) || ' Put -- before text that starts with a dash.';
      throw new Refusal(`${command} has no flag ${cut(rawName, 24)}.${hint} ${seeHelp}`);
    }
    const lacksValue = value === undefined || (!inlineValue && spellings.includes(value));
    if (flag.kind !== 'flag' && lacksValue)
      throw new Refusal(`${rawName} needs a value. ${seeHelp}`);
    values[flag.field] = withValue(flag, values[flag.field], value);
  }

  const fields = operation.positionals ?? [];
  if (fields.length === 0 && parsed.positionals.length > 0) {
    const advice = 'Put quotes around a value that has spaces.';
    throw new Refusal(`${command} takes only flags. ${advice} ${seeHelp}`);
  }
  Object.assign(values, byPosition(fields, parsed.positionals, flags));

  const { directory, json, help, ...input } = values;
  return {
    input,
    directory: directory as string | undefined,
    json: json === true,
    help: help === true,
  };
}

function optionsFor(flags: KnownFlag[]): Record<string, { type: 'boolean' | 'string' }> {
  return Object.fromEntries(
    flags.map(({ name, kind }) => [name, { type: kind === 'flag' ? 'boolean' : 'string' }]),
  );
}

/** A field's value once its flag has been given, perhaps not for the first time. */
function withValue({ name, kind }: KnownFlag, earlier: unknown, value?: string): unknown {
  if (kind === 'flag') return value ?? true;
  const all = [(earlier ?? []) as string | string[], value].flat();
  if (kind === 'several') return all;
  if (kind === 'list') return all.join(',');
  if (earlier === undefined) return value;
  throw new Refusal(`${name.length === 1 ? '-' : '--'}${name} was given twice. Give it once.`);
}

/** Each field takes one word, and the last takes the rest. */
function byPosition(fields: readonly string[], words: string[], flags: KnownFlag[]): Values {
  const values: Values = {};
  for (const [index, field] of fields.entries()) {
    const isLast = index === fields.length - 1;
    const own = words.slice(index, isLast ? undefined : index + 1);
    const takesMany = flags.some((flag) => flag.field === field && flag.kind === 'several');
    if (own.length > 0) values[field] = takesMany ? own : own.join(' ');
  }
  return values;
}
