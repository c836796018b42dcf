import * as v from 'valibot';
import { moves } from '../../archive/moves.js';
import type { RecordInput } from '../../archive/prepare-request.js';
import { attempt, Refusal } from '../../errors.js';
import { sections } from '../../history/format.js';
import { splitList } from '../../text/split-list.js';

const text = v.optional(v.string());
const list = v.optional(v.union([v.array(v.string()), v.pipe(v.string(), v.transform(splitList))]));
const move = v.object({
  move: v.picklist(moves),
  id: text,
  section: v.optional(v.picklist(sections)),
  text,
});
/** Any other field is ignored, so that an answer cannot amend, correct or supersede a record. */
const record = v.object({
  topic: v.string(),
  keywords: list,
  aliases: list,
  problem: text,
  conclusion: text,
  output: text,
  verified: text,
  locations: list,
  remaining: text,
  promote: v.fallback(v.optional(v.array(v.string())), undefined),
  knowledge: v.fallback(v.optional(v.array(move)), undefined),
});
const answer = v.union([
  v.pipe(
    v.object({ records: v.array(record) }),
    v.transform(({ records }) => records),
  ),
  v.array(record),
  v.pipe(
    record,
    v.transform((only) => [only]),
  ),
]);
const mostRecords = 8;

/** The records in a host's answer. Models put JSON in a fence or between sentences, and write `null` for nothing. */
export function readAnswer(reply: string): RecordInput[] {
  const json =
    /```(?:json)?\s*\n([^]*)\n```/.exec(reply)?.[1] ?? /[[{][^]*[\]}]/.exec(reply)?.[0] ?? '';
  const parsed = v.safeParse(
    answer,
    attempt(() => JSON.parse(json, (_key, value: unknown) => value ?? undefined) as unknown),
  );
  if (!parsed.success || parsed.output.length > mostRecords)
    throw new Refusal('The answer was not the JSON that was asked for.');
  return parsed.output;
}
