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
import { fromRoot } from '../store/locations.js';
import type { Project } from '../store/project.js';
import { unwrapCodeSpans } from '../text/code-spans.js';
import { wording } from '../text/wording.js';
import type { ArchiveRequest } from './archive-record.js';
import { checkFields } from './check-fields.js';
import { cleanText } from './clean-text.js';
import type { Move } from './moves.js';

export interface RecordInput extends Partial<Content> {
  topic?: string;
  /** They join the keywords. */
  aliases?: string[];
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
export async function prepareRequest(
  input: RecordInput,
  project: Project,
  hostOfCaller: () => HostKey | undefined = hostFromEnvironment,
): Promise<ArchiveRequest> {
  const clean = cleanText(project.root);
  const content: Partial<Content> = {};
  for (const field of textFields) {
    const text = clean(input[field]);
    if (text !== undefined)
      content[field] =
        field !== 'problem' && field !== 'conclusion' && saysNothing(text) ? '' : text;
  }
  const lists = {
    keywords: joinLists(input.keywords, input.aliases),
    locations: input.locations?.map((location) => fromRoot(project, location.trim())),
  };
  for (const field of listFields) {
    const items = lists[field]
      ?.map((item) => unwrapCodeSpans(clean(item)))
      .filter((item) => !saysNothing(item));
    if (items) content[field] = [...new Map(items.map((item) => [wording(item), item])).values()];
  }
  if (input.correct && input.aliases && !input.keywords) {
    throw new Refusal(
      '`correct` replaces all keywords, so give them with the aliases. To add aliases, use `amend`.',
    );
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
  const host = (): ReturnType<ArchiveRequest['host']> => {
    const key = input.host ?? hostOfCaller();
    return key && hostNameOf[key];
  };
  return { ...request, host, supersedes: input.supersedes ?? [], closes: input.closes ?? [] };
}

function joinLists(
  first: string[] | undefined,
  second: string[] | undefined,
): string[] | undefined {
  return first && second ? [...first, ...second] : (first ?? second);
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
