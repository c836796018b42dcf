import type { Draft } from '../history/draft.js';
import { findRecord } from '../history/find.js';
import type { HostName } from '../history/format.js';
import {
  formatHeading,
  linkedId,
  numberedTopic,
  recordId,
  type Heading,
} from '../history/heading.js';
import { inert } from '../history/inert.js';
import type { KnowledgeItem } from '../history/knowledge.js';
import { blocksHolding, headingOf, type Block } from '../history/outline.js';
import { emptyContent, type Content } from '../history/record.js';
import { relink } from '../history/relink.js';
import { minuteAt } from '../history/clock.js';
import { writeRecord } from '../history/write-record.js';
import { Refusal } from '../errors.js';
import { linkRecords } from './link-records.js';
import { draftKnowledge, moveKnowledge } from './move-knowledge.js';
import type { Move, MoveResult } from './moves.js';
import { relatedRecords } from './related.js';
import { amend, correct, correctTopic, covers } from './revise.js';

/** A request whose text has been checked. */
export interface ArchiveRequest {
  topic?: string;
  content: Partial<Content>;
  /** Asked for only if a new heading is needed. */
  host: () => HostName;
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
  const revised = request.amend ?? request.correct;
  const {
    block,
    isNew,
    similar = [],
  } = revised
    ? revise(draft, find(revised), request)
    : add(draft, request, [...superseded, ...closed]);

  if (request.moves.length > 0 && !draft.record(block).verified) {
    throw new Refusal(
      'A record that changes knowledge needs `verified`: a few words on how it was checked.',
    );
  }
  for (const earlier of superseded) linkRecords(draft, earlier, 'supersededBy', block);
  for (const earlier of closed) linkRecords(draft, earlier, 'closedBy', block);
  const knowledge = request.moves.map((move) => moveKnowledge(draft, move, block));

  const address = (of: Block): RecordAddress => {
    const { id, heading } = draft.record(of);
    return { id, heading, line: draft.lineOf(of) };
  };
  const oldStatus = draft.changed ? 'amended' : 'unchanged';
  return {
    status: isNew ? 'added' : oldStatus,
    ...address(block),
    knowledge,
    superseded: superseded.map(address),
    closed: closed.map(address),
    similar: similar.map(address),
    toReview: superseded.length > 0 ? citing(draft, superseded) : [],
  };
}

function add(draft: Draft, request: ArchiveRequest, linked: Block[]): Placed {
  const topic = request.topic ?? '';
  const content = { ...emptyContent(), ...request.content };
  const related = relatedRecords(draft.history, { ...content, topic }).filter(
    ({ block }) => !linked.includes(block),
  );
  const covering = related.find(({ record }) => covers(record, topic, content));
  if (covering) return { block: covering.block };

  const heading = { ...minuteAt(), host: request.host(), topic: inert(topic, 'topic') };
  const namesake = recordHeaded(draft, heading);
  if (namesake && !linked.includes(namesake)) {
    draft.edit(namesake, (text) => amend(text, content));
    return { block: namesake };
  }
  // A record cannot be folded into the one that it supersedes or closes.
  for (let copy = 2; recordHeaded(draft, heading); copy++)
    heading.topic = numberedTopic(inert(topic, 'topic'), copy);
  return {
    block: draft.insertRecord(heading, writeRecord(heading, content, draft.history.eol)),
    isNew: true,
    similar: related
      .flatMap(({ block, similarity }) => (similarity >= similarEnough ? block : []))
      .slice(0, 3),
  };
}

function revise(draft: Draft, block: Block, request: ArchiveRequest): Placed {
  draft.edit(block, (text) => (request.correct ? correct : amend)(text, request.content));
  const old = draft.record(block);
  const heading = {
    ...old,
    topic: request.correct && request.topic ? inert(request.topic, 'topic') : old.topic,
  };
  if (recordId(heading) !== old.id) {
    if (recordHeaded(draft, heading))
      throw new Refusal(
        `There already is a record "${formatHeading(heading)}". Choose another topic.`,
      );
    draft.edit(block, (text) => correctTopic(text, heading.topic));
    relink(draft, new Map([[old.id, formatHeading(heading)]]));
  }
  return { block };
}

function recordHeaded({ history }: Draft, heading: Heading): Block | undefined {
  // The hour's first digit is left out, as a person may not have typed it.
  const candidates = heading.time
    ? blocksHolding(history, history.records, heading.time.slice(1))
    : history.records;
  const id = recordId(heading);
  return candidates.find((block) => recordId(headingOf(history, block)) === id);
}

function citing(draft: Draft, records: Block[]): KnowledgeItem[] {
  const ids = new Set(records.map((block) => draft.record(block).id));
  return draftKnowledge(draft).filter(({ sources }) =>
    sources.some((source) => ids.has(linkedId(source))),
  );
}
