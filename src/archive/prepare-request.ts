import { sections } from '../history/format.js';
import { listFields, textFields } from '../history/fields.js';
import { saysNothing, type Content } from '../history/record.js';
import {
  enclosingSessions,
  hostFromEnvironment,
  hostNameOf,
  type HostKey,
} from '../hosts/registry.js';
import { Refusal } from '../errors.js';
import { unwrapCodeSpans } from '../text/code-spans.js';
import { normalise } from '../text/normalise.js';
import type { ArchiveRequest } from './archive-record.js';
import { checkFields } from './check-fields.js';
import { cleanText } from './clean-text.js';
import type { Move } from './moves.js';

export interface RecordInput extends Partial<Content> {
  topic?: string;
  host?: HostKey;
  auto?: boolean;
  amend?: string;
  correct?: string;
  supersedes?: string[];
  closes?: string[];
  promote?: string[];
  knowledge?: Move[];
}

const neededForNew = ['topic', 'keywords', 'problem', 'conclusion'] as const;

/** Tidies what a caller gave, and refuses it if it is incomplete or must not be written. */
export async function prepareRequest(input: RecordInput, root: string): Promise<ArchiveRequest> {
  const clean = cleanText(root);
  const content: Partial<Content> = {};
  for (const field of textFields) {
    const text = clean(input[field]);
    if (text !== undefined)
      content[field] =
        field !== 'problem' && field !== 'conclusion' && saysNothing(text) ? '' : text;
  }
  for (const field of listFields) {
    const items = input[field]
      ?.map((item) => unwrapCodeSpans(clean(item)))
      .filter((item) => !saysNothing(item));
    if (items) content[field] = [...new Map(items.map((item) => [normalise(item), item])).values()];
  }
  const topic = clean(input.topic);
  const moves = [...(input.promote ?? []).map(promotion), ...(input.knowledge ?? [])].map(
    (move) => ({
      ...move,
      text: clean(move.text),
    }),
  );

  const fields: [string, string | undefined][] = [
    ['topic', topic],
    ...listFields.map((field): [string, string | undefined] => [field, content[field]?.join('、')]),
    ...textFields.map((field): [string, string | undefined] => [field, content[field]]),
    ...moves.map(({ text }): [string, string | undefined] => ['The knowledge text', text]),
  ];
  await checkFields(fields);
  for (const { id } of enclosingSessions()) {
    const [name] = fields.find(([, text]) => id.length >= 16 && text?.includes(id)) ?? [];
    if (name)
      throw new Refusal(
        `${name} holds this conversation's id, which others cannot open. Leave it out. Nothing was written.`,
      );
  }

  const request = { topic, content, amend: input.amend, correct: input.correct, moves };
  assertComplete(request, input.auto);
  const host = (): ReturnType<ArchiveRequest['host']> =>
    hostNameOf[input.host ?? hostFromEnvironment()];
  return { ...request, host, supersedes: input.supersedes ?? [], closes: input.closes ?? [] };
}

function assertComplete(
  {
    topic,
    content,
    amend,
    correct,
  }: Pick<ArchiveRequest, 'topic' | 'content' | 'amend' | 'correct'>,
  auto?: boolean,
): void {
  if (amend && correct)
    throw new Refusal(
      'Give `amend` to add to a record or `correct` to replace its fields, not both.',
    );
  const given = { ...content, topic };
  const isEmptied = (field: keyof typeof given): boolean => given[field]?.length === 0;
  const isAbsent = (field: keyof typeof given): boolean => !given[field]?.length;
  const missing = amend ? [] : neededForNew.filter(correct ? isEmptied : isAbsent);
  if (missing.length > 0) {
    throw new Refusal(
      `A record needs ${missing.join(', ')}. Example: rrr record --topic "回调重复入账" --keywords "回调,幂等" --problem "…" --conclusion "…"`,
    );
  }
  if (auto && !content.verified) {
    throw new Refusal(
      'An automatic archive needs `verified`: a few words on how the result was checked. If it was not, write nothing.',
    );
  }
}

function promotion(argument: string): Move {
  const [, key = '', text] = /^\s*(\w+)\s*[=＝]([^]*)$/.exec(argument) ?? [];
  const section = sections.find((candidate) => candidate === key.toLowerCase());
  if (!section)
    throw new Refusal(
      `\`promote\` takes SECTION=TEXT, where SECTION is one of ${sections.join(', ')}.`,
    );
  return { move: 'add', section, text };
}
