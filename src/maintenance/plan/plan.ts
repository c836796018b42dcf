import * as v from 'valibot';
import { moves } from '../../archive/moves.js';
import { sections } from '../../history/format.js';

const reasons = ['duplicate', 'placeholder', 'sensitive', 'wrong-guess'] as const;

const words = v.pipe(v.string(), v.regex(/\S/, 'must not be empty'));
/** A record, named as `audit` prints it. */
const ref = words;

export const stepSchema = v.variant('do', [
  v.strictObject({
    do: v.literal('merge'),
    records: v.pipe(v.array(ref), v.minLength(1, 'must name a record')),
    into: ref,
  }),
  v.strictObject({
    do: v.literal('delete'),
    record: ref,
    reason: v.picklist(reasons),
    of: v.optional(ref),
    text: v.optional(words),
  }),
  v.strictObject({
    do: v.literal('delete-item'),
    id: words,
    reason: v.picklist(['duplicate', 'placeholder']),
  }),
  v.strictObject({ do: v.literal('redact'), record: v.optional(ref), text: v.optional(words) }),
  v.strictObject({ do: v.literal('supersede'), record: ref, by: ref }),
  v.strictObject({ do: v.literal('close'), record: ref, by: ref }),
  v.strictObject({ do: v.literal('rename'), record: ref, heading: v.optional(words) }),
  v.strictObject({ do: v.literal('alias'), record: ref, aliases: v.array(words) }),
  v.strictObject({ do: v.literal('relink'), from: words, to: ref }),
  v.strictObject({ do: v.literal('reorder') }),
  v.strictObject({ do: v.literal('proposed'), fingerprint: words }),
  v.strictObject({
    do: v.literal('knowledge'),
    move: v.picklist(moves),
    id: v.optional(words),
    section: v.optional(v.picklist(sections)),
    text: v.optional(words),
    source: ref,
  }),
]);

export type Step = v.InferOutput<typeof stepSchema>;
export type StepOf<Kind extends Step['do']> = Extract<Step, { do: Kind }>;

export function stepsOf<Kind extends Step['do']>(steps: Step[], ...kinds: Kind[]): StepOf<Kind>[] {
  return steps.filter((step): step is StepOf<Kind> => (kinds as string[]).includes(step.do));
}

/** Every record that a step names. */
export function refsIn(step: Step): string[] {
  const fields: Partial<Record<string, string | string[]>> = step;
  return ['record', 'records', 'into', 'of', 'by', 'to', 'source'].flatMap(
    (name) => fields[name] ?? [],
  );
}
