import * as v from 'valibot';
import { sections } from '../history/format.js';
import { hostKeys } from '../hosts/registry.js';

type Field<T> = v.GenericSchema<T>;
type Optional<T> = v.OptionalSchema<Field<T>, undefined>;

// The building blocks of input schemas. Each takes the description that help and MCP show.

export function described<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): Schema {
  return v.pipe(schema, v.description(description)) as unknown as Schema;
}

export function text(description: string): Optional<string> {
  return v.optional(described(v.string(), description));
}

export function requiredText(description: string): Field<string> {
  return described(v.pipe(v.string(), v.regex(/\S/, 'must not be empty')), description);
}

export function flag(description: string): Optional<boolean> {
  return v.optional(described(v.boolean(), description));
}

export function wholeNumber(description: string, least: number): Optional<number> {
  const message = `must be a whole number, ${least} or more`;
  return v.optional(
    described(
      v.pipe(v.number(message), v.integer(message), v.minValue(least, message)),
      description,
    ),
  );
}

/** An array. A single text stands for an array of one, and on the command line the flag can repeat. */
export function several(description: string): Optional<string[]> {
  return v.optional(described(v.array(v.string()), description));
}

/** Like `several`, except that one is required. `what` is what the error says they must name. */
export function references(what: string, description: string): Field<string[]> {
  return described(v.pipe(v.array(v.string()), v.minLength(1, `must name ${what}`)), description);
}

/** Like `several`, except that a single text is split by `,`, `，` or `、`. */
export function list(description: string): Optional<string[]> {
  return v.optional(
    v.pipe(v.array(v.string()), v.description(description), v.metadata({ split: true })),
  );
}

export function choice<const Option extends string>(
  options: readonly Option[],
  description: string,
): Optional<Option> {
  return v.optional(described(v.picklist(options), description));
}

export const dryRun = flag('Say what would happen, and write nothing');
export const section = choice(sections, 'The knowledge section');
export const host = (description: string): Optional<(typeof hostKeys)[number]> =>
  choice(hostKeys, description);

export interface FieldInfo {
  /** `objects` is what only JSON can give. */
  kind: 'text' | 'flag' | 'number' | 'several' | 'list' | 'objects';
  description: string;
  required: boolean;
  options?: readonly string[];
}

interface Inspected {
  type: string;
  wrapped?: Inspected;
  item?: Inspected;
  options?: string[];
  pipe?: (Inspected & { description?: string })[];
}

/** What the faces need to know about a field. */
export function inspect(schema: unknown): FieldInfo {
  const outer = schema as Inspected;
  const inner = outer.wrapped ?? outer;
  return {
    kind: kindOf(inner),
    description: inner.pipe?.findLast((step) => step.description)?.description ?? '',
    required: !outer.wrapped,
    options: inner.type === 'picklist' ? inner.options : undefined,
  };
}

function kindOf({ type, item, pipe = [] }: Inspected): FieldInfo['kind'] {
  if (type === 'string' || type === 'picklist') return 'text';
  if (type === 'boolean') return 'flag';
  if (type === 'number') return 'number';
  if (type !== 'array' || item?.type !== 'string') return 'objects';
  const isSplit = pipe.some((step) => step.type === 'metadata');
  return isSplit ? 'list' : 'several';
}
