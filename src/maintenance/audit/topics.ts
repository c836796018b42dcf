import { groupBy } from '../../text/group-by.js';
import { nameKey } from '../../history/copy-numbers.js';
import { clusters, type Tie } from './clusters.js';
import { finding, type Finding } from './finding.js';
import { nearest, type Pair } from '../../text/words/nearest.js';
import type { Proposal } from './proposal.js';
import { subjects } from './subjects.js';
import { newestFirst, type Survey, type Surveyed } from './survey.js';
import { wordSet } from '../../text/words/word-set.js';

export interface Topic {
  name: string;
  /** Oldest first. */
  records: Surveyed[];
}

type Link = Tie<Surveyed>;

// The least similarity for each of these judgments.
const nearDuplicate = 0.65;
const sameSubject = 0.6;
const related = 0.15;

/** Without a limit, each topic would run into the next. */
const largestByLikeness = 8;

const fragmentsWithinMs = 7 * 24 * 3_600_000;

/** Groups all records by topic, and finds those among them that may be one piece of work. */
export function findTopics(
  survey: Survey,
  { staying, heirs }: Proposal,
): { topics: Topic[]; findings: Finding[] } {
  const records = newestFirst(staying).reverse();
  const byText = nearest(records, ({ words }) => words);
  const bySubject = nearest(records, ({ baseTopic, record }) =>
    wordSet([baseTopic, ...record.keywords].join('\n')),
  );
  const namesakes = [...groupBy(records, ({ baseTopic }) => nameKey(baseTopic))].flatMap(
    ([topic, group]) =>
      topic
        ? group.slice(1).map((later, index) => ({ earlier: group[index] as Surveyed, later }))
        : [],
  );

  const nearPairs = atLeast(byText, nearDuplicate).filter(areBothInForce);
  const near = clusters(records, nearPairs).filter((group) => group.length > 1);
  const fragmentPairs = [...atLeast(bySubject, sameSubject), ...namesakes].filter(
    (pair) => areBothInForce(pair) && areClose(pair),
  );
  const nearGroupOf = new Map(near.flatMap((group) => group.map((record) => [record, group])));
  const fragments = clusters(records, fragmentPairs).filter(
    ([first, ...rest]) =>
      rest.length > 0 &&
      rest.some((record) => (nearGroupOf.get(record) ?? record) !== nearGroupOf.get(first)),
  );

  const alike = atLeast(nearest(records, subjects(records)), related)
    .sort((a, b) => b.similarity - a.similarity)
    .map((pair) => ({ ...pair, largest: largestByLikeness }));
  const linked = survey.records.flatMap((earlier) =>
    earlier.links
      .flatMap((key) => survey.byKey.get(key) ?? [])
      .map((later) => ({ earlier, later })),
  );
  const copies = [...heirs].map(([earlier, later]) => ({ earlier, later }));
  const groups = clusters(newestFirst(survey.records), [
    ...namesakes,
    ...linked,
    ...copies,
    ...nearPairs,
    ...fragmentPairs,
    ...alike,
  ]);
  const single = groups.filter((group) => group.length === 1).flat();
  return {
    topics: [
      ...groups
        .filter((group) => group.length > 1)
        .map((group) => ({ name: nameOf(group), records: group.reverse() })),
      ...(single.length > 0
        ? [{ name: 'Records on topics of their own', records: single.reverse() }]
        : []),
    ],
    findings: [
      ...near.map((group) =>
        finding(
          'near-duplicate',
          latestFirst(group),
          `${group.length} records say much the same: ${topicsOf(group)}`,
        ),
      ),
      ...fragments.map((group) =>
        finding(
          'fragments',
          latestFirst(group),
          `${group.length} records on one topic, days apart at most: ${topicsOf(group)}`,
        ),
      ),
    ],
  };
}

function atLeast(pairs: Pair<Surveyed>[], least: number): Pair<Surveyed>[] {
  return pairs.filter(({ similarity }) => similarity >= least);
}

function areBothInForce({ earlier, later }: Link): boolean {
  return (
    !earlier.record.supersededBy && !later.record.supersededBy && !earlier.links.includes(later.key)
  );
}

function areClose({ earlier, later }: Link): boolean {
  const [from, to] = [earlier.record.date, later.record.date];
  return Boolean(from && to && Date.parse(to) - Date.parse(from) <= fragmentsWithinMs);
}

function latestFirst(group: Surveyed[]): [Surveyed] {
  return group.toReversed() as [Surveyed];
}

function topicsOf(group: Surveyed[]): string {
  const latest = group.slice(-3).reverse();
  return [...new Set(latest.map(({ record }) => record.topic))].join(' / ');
}

/** The keywords that most of them share, or else the newest one's topic. */
function nameOf(group: [Surveyed, ...Surveyed[]]): string {
  const uses = groupBy(
    group.flatMap(({ record }) => record.keywords),
    (keyword) => keyword.toLowerCase(),
  );
  const shared = [...uses.values()]
    .filter(({ length }) => length > 1)
    .sort((a, b) => b.length - a.length);
  const keywords = shared.slice(0, 3).map(([keyword]) => keyword);
  return keywords.join('、') || group[0].record.topic;
}
