import { resolve } from 'node:path';
import type * as v from 'valibot';
import { findProject } from '../store/project.js';
import { loadOperation, operationNames, type catalog, type OperationName } from './catalog.js';
import type { Operation } from './operation.js';
import { parseInput } from './parse-input.js';
import { perform } from './perform.js';

type Declared<Name extends OperationName> = Awaited<
  ReturnType<(typeof catalog)[Name]>
>['operation'];

/** Where a field is an array of text, one text will do. */
type Lenient<Input> = {
  [Field in keyof Input]: NonNullable<Input[Field]> extends string[]
    ? Input[Field] | string
    : Input[Field];
};

type Call<Input, Result, Positionals> = Positionals extends readonly [
  infer First extends keyof Input,
  ...unknown[],
]
  ? ((first: Input[First], options?: Omit<Input, First>) => Promise<Result>) &
      Call<Input, Result, []>
  : Partial<Input> extends Input
    ? (input?: Input) => Promise<Result>
    : (input: Input) => Promise<Result>;

type Method<Declaration> =
  Declaration extends Operation<infer Schema, infer Result, infer Positionals>
    ? Call<Lenient<v.InferInput<Schema>>, Result, Positionals>
    : never;

type MethodName<Name> = Name extends `${infer Group} ${infer Verb}`
  ? `${Group}${Capitalize<Verb>}`
  : Name;

/** Every command as a method: `rrr search Q --limit 3` is `search(Q, { limit: 3 })`, `rules list` is `rulesList()`. */
export type History = { [Name in OperationName as MethodName<Name>]: Method<Declared<Name>> };

/** The history of the project that holds `directory`. Every call sees the file as it is then. */
export function openHistory(directory = '.'): History {
  const start = resolve(directory);
  const methods = operationNames.map((name) => [
    name.replace(/ (\w)/, (_space, initial: string) => initial.toUpperCase()),
    async (first?: unknown, options?: object) => {
      const operation = await loadOperation(name);
      const field = operation.positionals?.[0];
      const isWholeInput = typeof first === 'object' && !Array.isArray(first);
      const input = field && !isWholeInput ? { ...options, [field]: first } : (first ?? {});
      return perform(operation, parseInput(operation, input), { project: findProject(start) });
    },
  ]);
  return Object.fromEntries(methods) as History;
}
