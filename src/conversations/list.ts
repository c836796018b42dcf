import { Refusal } from '../errors.js';
import type { Project } from '../store/project.js';
import { isOn } from '../store/switches.js';
import { cut } from '../text/cut.js';
import { type Summary, isConversation } from './digest.js';
import { findTranscripts, type Transcript } from './find-transcripts.js';
import { readConversationMarks, type ConversationMarks } from './marks.js';
import { summarise, type Pace } from './summaries.js';

export type State = 'open' | 'archived' | 'dismissed';

export interface Conversation extends Summary {
  id: string;
  transcript: Transcript;
  state: State;
  /** What was said up to this time has been archived or dismissed. */
  settledUntil: number;
  /** Its prompts, less those that it copied as a fork. */
  ownPrompts: Set<string>;
}

export const recentMs = 7 * 24 * 3_600_000;
/** A hook looks at no more than these. */
const mostRecent = 12;

/** The project's conversations, newest first. With a deadline, only recent ones. */
export async function listConversations(
  project: Project,
  pace: Pace = {},
): Promise<{ conversations: Conversation[]; unknown: string[] }> {
  assertMayRead(project);
  const { transcripts, unknown } = await findTranscripts(project, pace.deadline);
  const recent = transcripts
    .filter(({ modifiedAt }) => Date.now() - modifiedAt < recentMs)
    .slice(0, mostRecent);
  const summaries = await summarise(
    project,
    pace.deadline === undefined ? transcripts : recent,
    pace,
  );
  const marks = readConversationMarks(project);
  const archivedAt = new Map([...summaries].map(([{ id }, summary]) => [id, summary.archivedAt]));

  // A prompt that several forks hold belongs to the one that stopped first.
  const owners = new Map<string, Summary>();
  const conversations: Conversation[] = [];
  for (const [transcript, summary] of [...summaries].sort(
    ([a, one], [b, other]) => one.lastAt - other.lastAt || a.modifiedAt - b.modifiedAt,
  )) {
    const own = summary.prompts.filter((prompt) => owners.getOrInsert(prompt, summary) === summary);

    if (!isConversation(summary) || own.length === 0) continue;
    const { id } = transcript;
    const hasWork = summary.work.some((prompt) => own.includes(prompt));
    const state = stateOf(id, summary, hasWork, marks, archivedAt);
    conversations.push({
      ...summary,
      id,
      transcript,
      state,
      settledUntil: Math.max(summary.archivedAt, marks.markOf(id)?.at ?? 0),
      ownPrompts: new Set(own),
    });
  }
  return { conversations: conversations.reverse(), unknown };
}

export function assertMayRead({ root }: Project): void {
  if (!isOn(root, 'conversations'))
    throw new Refusal('Reading saved conversations is switched off. `rrr config` shows where.');
}

function stateOf(
  id: string,
  { lastAt }: Summary,
  hasWork: boolean,
  marks: ConversationMarks,
  archivedAt: Map<string, number>,
): State {
  const mark = marks.markOf(id);
  if (mark && mark.at >= lastAt) return mark.state;
  if (!hasWork) return 'archived';
  // The one that took it over may itself have been handed on.
  const seen = new Set([id]);
  for (
    let takeover = marks.takeoverOf(id);
    takeover && takeover.at >= lastAt && !seen.has(takeover.by);
    takeover = marks.takeoverOf(takeover.by)
  ) {
    const laterMark = marks.markOf(takeover.by);
    const archived = Math.max(
      archivedAt.get(takeover.by) ?? 0,
      laterMark?.state === 'archived' ? laterMark.at : 0,
    );
    if (archived > takeover.at) return 'archived';
    seen.add(takeover.by);
  }
  return 'open';
}

/** The conversation that an id, or the start of one, names. */
export function findConversation<Named extends { id: string }>(
  conversations: Named[],
  reference: string,
): Named {
  const wanted = reference.trim().toLowerCase();
  const [match, second] = conversations.filter(
    ({ id }) => wanted.length >= 4 && id.startsWith(wanted),
  );
  if (match && !second) return match;
  const cause = match
    ? 'names more than one conversation'
    : 'names no conversation of this project';
  throw new Refusal(`"${cut(reference, 40)}" ${cause}. \`rrr conversations --all\` lists them.`);
}
