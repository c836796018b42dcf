import { parseArgs } from 'node:util';
import type { Operation } from '../operations/operation.js';
import { Refusal } from '../errors.js';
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

const common = [
  { name: 'C', field: 'directory', kind: 'text' },
  { name: 'json', field: 'json', kind: 'flag' },
  { name: 'help', field: 'help', kind: 'flag' },
  { name: 'h', field: 'help', kind: 'flag' },
] as const;

export function parseArguments(command: string, operation: Operation, args: string[]): Arguments {
  const flags: Pick<Flag, 'name' | 'field' | 'kind'>[] = [...flagsOf(operation), ...common];
  const spelled = flags.map(({ name }) => (name.length === 1 ? `-${name}` : `--${name}`));
  const options = Object.fromEntries(
    flags.map(({ name, kind }) => [
      name,
      { type: kind === 'flag' ? 'boolean' : 'string' } as const,
    ]),
  );
  // Strict parsing would reject a value that starts with a dash, as conclusions about command lines do.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const seeHelp = `See \`rrr ${command} --help\`.`;

  const values: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    const flag = flags.find((candidate) => candidate.name === name);
    if (!flag) {
      const hint = didYouMean(rawName, spelled) || ' Put -- before text that starts with a dash.';
      throw new Refusal(`${command} has no flag ${cut(rawName, 24)}.${hint} ${seeHelp}`);
    }
    if (
      flag.kind !== 'flag' &&
      (value === undefined || (!token.inlineValue && spelled.includes(value)))
    ) {
      throw new Refusal(`${rawName} needs a value. ${seeHelp}`);
    }
    const earlier = values[flag.field] as string | undefined;
    if (flag.kind === 'several') values[flag.field] = [earlier ?? [], value].flat();
    else if (flag.kind === 'list') values[flag.field] = [earlier ?? [], value].flat().join(',');
    else if (flag.kind === 'flag' || earlier === undefined) values[flag.field] = value ?? true;
    else throw new Refusal(`${rawName} was given twice. Give it once.`);
  }

  const fields = operation.positionals ?? [];
  if (fields.length === 0 && positionals.length > 0) {
    throw new Refusal(
      `${command} takes only flags. Put quotes around a value that has spaces. ${seeHelp}`,
    );
  }
  for (const [index, field] of fields.entries()) {
    const words = positionals.slice(index, index === fields.length - 1 ? undefined : index + 1);
    const takesMany = flags.some((flag) => flag.field === field && flag.kind === 'several');
    if (words.length > 0) values[field] = takesMany ? words : words.join(' ');
  }
  const { directory, json, help, ...input } = values;
  return {
    input,
    directory: directory as string | undefined,
    json: json === true,
    help: help === true,
  };
}
