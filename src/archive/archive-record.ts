import { printedId, recordsHeaded } from '../history/directory.js';
import type { Draft } from '../history/draft.js';
import { findRecord } from '../history/find.js';
import type { HostName } from '../history/format.js';
import { formatHeading, numberedTopic, headingKey, parseHeading } from '../history/heading.js';
import { inert } from '../history/inert.js';
import type { KnowledgeItem } from '../history/knowledge.js';
import { onlyLanguage } from '../history/only-language.js';
import type { Block } from '../history/outline.js';
import { emptyContent, type Content } from '../history/record.js';
import { relink } from '../history/relink.js';
import { minuteAt, type Minute } from '../history/clock.js';
import { writeRecord } from '../history/write-record.js';
import { Refusal } from '../errors.js';
import { wording } from '../text/wording.js';
import { findRetried } from './find-retried.js';
import { linkRecords } from './link-records.js';
import { draftKnowledge, moveKnowledge } from './move-knowledge.js';
import type { Move, MoveResult } from './moves.js';
import { assertOverrulesNothingNewer } from './newer-work.js';
import { relatedRecords } from './related.js';
import { amend, correct, correctTopic } from './revise.js';

/** A request whose text has been checked. */
export interface ArchiveRequest {
  topic?: string;
  content: Partial<Content>;
  /** Asked for only if a new heading is needed. */
  host: () => HostName | undefined;
  /** When the work was done, if not just now. Such a record overrules nothing newer. */
  at?: Minute;
  amend?: string;
  correct?: string;
  supersedes: string[];
  closes: string[];
  moves: Move[];
}

export interface RecordAddress {
  id: string;
  heading: string;
  line: number;
}

export interface Archived extends RecordAddress {
  status: 'added' | 'amended' | 'unchanged';
  knowledge: MoveResult[];
  superseded: RecordAddress[];
  closed: RecordAddress[];
  /** The record was closed, and now has remaining work again. */
  reopened?: true;
  /** A new record has words in this language only. */
  onlyLanguage?: 'Chinese' | 'English';
  /** Older records much like a new one. */
  similar: RecordAddress[];
  /** Knowledge that rests on a record which this one superseded. */
  toReview: KnowledgeItem[];
}

interface Placed {
  block: Block;
  isNew?: boolean;
  similar?: Block[];
}

const similarEnough = 0.3;

/** Adds or revises one record, with its links and its knowledge moves. */
export function archiveRecord(draft: Draft, request: ArchiveRequest): Archived {
  const find = (reference: string): Block => findRecord(draft.history, reference);
  const superseded = request.supersedes.map(find);
  const closed = request.closes.map(find);
  const reference = request.amend ?? request.correct;
  const revised = reference ? find(reference) : undefined;
  const wasClosed = revised && draft.record(revised).closedBy;
  const {
    block,
    isNew,
    similar = [],
  } = revised ? revise(draft, revised, request) : add(draft, request, [...superseded, ...closed]);

  if (request.moves.length > 0 && !draft.record(block).verified) {
    throw new Refusal(
      'A record that changes knowledge needs `verified`: a few words on how it was checked.',
    );
  }
  if (request.at)
    assertOverrulesNothingNewer(draft, block, [...superseded, ...closed], request.moves);
  for (const earlier of superseded) linkRecords(draft, earlier, 'supersededBy', block);
  for (const earlier of closed) linkRecords(draft, earlier, 'closedBy', block);
  const knowledge = request.moves.map((move) => moveKnowledge(draft, move, block));

  const namesRecords = Boolean(revised) || superseded.length + closed.length > 0;
  const address = (of: Block): RecordAddress => {
    const record = draft.record(of);
    // Looking for a shared id reads every heading, which only a call that names a record has done.
    const id = namesRecords ? printedId(draft.history, record) : record.id;
    return { id, heading: record.heading, line: draft.lineOf(of) };
  };
  const oldStatus = draft.changed ? 'amended' : 'unchanged';
  return {
    status: isNew ? 'added' : oldStatus,
    ...address(block),
    knowledge,
    superseded: superseded.map(address),
    closed: closed.map(address),
    ...(wasClosed && !draft.record(block).closedBy && { reopened: true }),
    ...(isNew && { onlyLanguage: onlyLanguage(draft.record(block)) }),
    similar: similar.map(address),
    toReview: superseded.length > 0 ? citing(draft, superseded) : [],
  };
}

function add(draft: Draft, request: ArchiveRequest, linked: Block[]): Placed {
  const { history } = draft;
  const host = request.host();
  const topic = topicUnder(host, request.topic ?? '');
  const heading = { ...(request.at ?? minuteAt()), host, topic };
  const retried = findRetried(history, heading, request.content);
  if (retried && !linked.includes(retried)) return { block: retried };

  for (let copy = 2; recordsHeaded(history, heading).length > 0; copy++)
    heading.topic = numberedTopic(topic, copy);
  const content = { ...emptyContent(), ...request.content };
  const similar = relatedRecords(history, { ...content, topic: request.topic ?? '' })
    .filter(({ block, similarity }) => similarity >= similarEnough && !linked.includes(block))
    .map(({ block }) => block);
  return {
    block: draft.insertRecord(heading, writeRecord(heading, content, history.eol)),
    isNew: true,
    similar: similar.slice(0, 3),
  };
}

/** Under no host, a topic such as `Codex | setup` would be read as having one. */
function topicUnder(host: HostName | undefined, given: string): string {
  const topic = inert(given, 'topic');
  return !host && parseHeading(topic).host ? topic.replace(/^\w+/, '`$&`') : topic;
}

function revise(draft: Draft, block: Block, request: ArchiveRequest): Placed {
  draft.edit(block, (text) => (request.correct ? correct : amend)(text, request.content));
  const old = draft.record(block);
  if (!request.correct || !request.topic) return { block };
  const heading = { ...old, topic: topicUnder(old.host, request.topic) };
  if (wording(heading.topic) === wording(old.topic)) return { block };
  if (recordsHeaded(draft.history, heading).some((other) => other !== block)) {
    throw new Refusal(
      `There already is a record "${formatHeading(heading)}". Choose another topic.`,
    );
  }
  draft.edit(block, (text) => correctTopic(text, heading.topic));
  relink(draft, new Map([[headingKey(old), formatHeading(heading)]]));
  return { block };
}

function citing(draft: Draft, records: Block[]): KnowledgeItem[] {
  const keys = new Set(records.map((block) => headingKey(draft.record(block))));
  return draftKnowledge(draft).filter(({ sources }) =>
    sources.some((source) => keys.has(headingKey(source))),
  );
}
