import type { KnowledgeItem } from '../../history/knowledge.js';
import { groupBy } from '../../text/group-by.js';
import { findingKinds, type Finding } from './finding.js';
import type { Surveyed } from './survey.js';
import type { Topic } from './topics.js';

export interface Page {
  findings: Finding[];
  knowledge: KnowledgeItem[];
  records: { topic: Topic; record: Surveyed }[];
}

/** With its plan and its first and last lines, a page stays under what either host shows of a tool's output. */
const pageBytes = 20_000;
export const limits = { recordBytes: 8000, itemLength: 2000, detailLength: 240, mentions: 6 };
/** The bytes of names, line numbers and punctuation around each thing. */
const overhead = { line: 60, mention: 30, topic: 30, record: 100 };

/** Findings first, then from a new page on the knowledge and the records. Sizes are upper bounds. */
export function paginate(
  findings: Finding[],
  knowledge: KnowledgeItem[],
  topics: Topic[],
): { pages: Page[]; findingPages: number } {
  let page = emptyPage();
  const pages = [page];
  let room = pageBytes;
  const pageWithRoom = (bytes: number): Page => {
    if (bytes > room) {
      page = emptyPage();
      pages.push(page);
      room = pageBytes;
    }
    room -= bytes;
    return page;
  };

  for (const found of takingTurns(findings)) {
    const mentions = Math.min(found.about.length, limits.mentions);
    const bytes = bytesOf(found.detail, limits.detailLength) + mentions * overhead.mention;
    pageWithRoom(bytes + overhead.line).findings.push(found);
  }
  const findingPages = pages.length;
  room = 0;
  for (const item of knowledge)
    pageWithRoom(bytesOf(item.text, limits.itemLength) + overhead.line).knowledge.push(item);
  for (const topic of topics) {
    room -= bytesOf(topic.name, limits.detailLength) + overhead.topic;
    for (const record of topic.records) {
      const bytes = Math.min(record.block.end - record.block.start, limits.recordBytes);
      pageWithRoom(bytes + overhead.record).records.push({ topic, record });
    }
  }
  return { pages, findingPages };
}

function emptyPage(): Page {
  return { findings: [], knowledge: [], records: [] };
}

/** The first of each kind, then the second of each, so that a thousand missing files cannot bury one secret. */
function takingTurns(findings: Finding[]): Finding[] {
  return [...groupBy(inOrder(findings), ({ kind }) => kind).values()]
    .flatMap((group) => group.map((found, turn) => ({ found, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ found }) => found);
}

export function inOrder(findings: Finding[]): Finding[] {
  return findings.toSorted(
    (a, b) => findingKinds.indexOf(a.kind) - findingKinds.indexOf(b.kind) || a.line - b.line,
  );
}

function bytesOf(text: string, longest: number): number {
  return Buffer.byteLength(text.slice(0, longest));
}
