import * as v from 'valibot';
import { Refusal } from '../errors.js';
import { cut } from '../text/cut.js';
import { splitList } from '../text/split-list.js';
import { inspect, type FieldInfo } from './fields.js';
import type { Operation } from './operation.js';

/** Checks input from any face against an operation's schema. No message repeats a value, which could be a secret. */
export function parseInput(operation: Operation, raw: unknown): Record<string, unknown> {
  if (typeof raw !== 'object' || raw === null || Array.isArray(raw)) {
    throw new Refusal(`The input must be an object of named fields. Example: ${operation.example}`);
  }
  const { entries } = operation.input;
  const input: Record<string, unknown> = {};
  for (const [spelling, value] of Object.entries(raw)) {
    const name = fieldSpelledAs(spelling, Object.keys(entries));
    const given = unwrapped(value, name);
    if (given !== null && given !== undefined) input[name] = coerce(inspect(entries[name]), given);
  }
  const parsed = v.safeParse(operation.input, input);
  if (parsed.success) return parsed.output;
  throw new Refusal(
    `${parsed.issues.slice(0, 5).map(explain).join('; ')}. Example: ${operation.example}`,
  );
}

/** Case, separators and a missing plural do not matter: `dry_run` is `dryRun`, and `id` is `ids`. */
function fieldSpelledAs(spelling: string, fields: string[]): string {
  const key = spelling.trim().replace(/[-_ ]/g, '').toLowerCase();
  const field = fields.find((name) => [key, `${key}s`].includes(name.toLowerCase()));
  if (field) return field;
  const known = fields.join(', ');
  throw new Refusal(`There is no field "${cut(spelling, 24)}". The fields are: ${known}.`);
}

/** A result that holds the field stands for it: `maintain` takes the whole of an audit as its `plan`. */
function unwrapped(value: unknown, field: string): unknown {
  const holdsField = value?.constructor === Object && Object.hasOwn(value, field);
  return holdsField ? (value as Record<string, unknown>)[field] : value;
}

/** Accepts what a command line or a hurried caller gives for the declared type. */
function coerce({ kind, options }: FieldInfo, value: unknown): unknown {
  if (kind === 'objects')
    return JSON.parse(JSON.stringify(value, (_key, part: unknown) => part ?? undefined));
  if (typeof value !== 'string') return value;
  if (kind === 'list') return splitList(value);
  if (kind === 'several') return [value];
  if (kind === 'number' && value.trim()) return Number(value);
  if (kind === 'flag' && /^(?:true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  // `Claude Code` names the host `claude`.
  const option = value
    .trim()
    .toLowerCase()
    .replace(/[ -]code$/, '');
  return options?.includes(option) ? option : value;
}

const typeNames: Record<string, string> = {
  string: 'text',
  boolean: 'true or false',
  Array: 'an array',
  Object: 'an object',
};

function explain(issue: v.BaseIssue<unknown>): string {
  const name = cut(v.getDotPath(issue) ?? 'the input', 60);
  if (issue.expected === 'never') return `there is no field "${name}"`;
  if (issue.input === undefined) return `${name} is missing`;
  if (!issue.message.startsWith('Invalid')) return `${name} ${issue.message}`;
  const expected = issue.expected ?? 'valid';
  return `${name} must be ${typeNames[expected] ?? describeChoices(expected)}`;
}

/** Valibot gives them as `("a" | "b")`. */
function describeChoices(expected: string): string {
  const choices = expected.replace(/[()"]/g, '').split(' | ');
  return choices.length > 2 ? `one of ${choices.join(', ')}` : choices.join(' or ');
}
