import { groupBy } from '../../text/group-by.js';
import { nameKey } from '../../history/copy-numbers.js';
import { isUnfilled } from '../plan/excuses.js';
import { factsOf, holding, isLink, type Fact, runsOf } from '../../history/facts.js';
import { finding, planned, type Checked } from './finding.js';
import { inProperOrder, type Survey, type Surveyed } from './survey.js';

export interface Duplicates extends Checked {
  /** Each copy that the steps remove, with the record that stays for it. */
  heirs: Map<Surveyed, Surveyed>;
}

/** More records than this with one text are a routine, such as a weekly check, and each time counts. */
const mostMerged = 12;
/** A copy is compared with this many of the fullest records of its heading. */
const fullestCompared = 4;

/** Copies under one heading are deleted. The same text at another time is merged, which keeps that time. */
export function findDuplicates(survey: Survey, records: Surveyed[]): Duplicates {
  const found: Duplicates = { findings: [], steps: [], heirs: new Map() };
  const standing = (): Surveyed[] =>
    inProperOrder(records.filter((record) => !found.heirs.has(record)));
  const targets = new Set(records.flatMap(({ links }) => links));
  const factsIn = reading(survey, found.heirs);
  const routines = new Map<string, [Surveyed, ...Surveyed[]]>();

  const deleteNamesakes = (): void => {
    for (const group of groups(standing(), ({ baseHeading }) => nameKey(baseHeading)))
      if (!isInterlinked(group, factsIn, survey)) deleteCopies(group, factsIn, found);
  };
  const mergeSameTexts = (): void => {
    for (const group of sameTexts(standing(), factsIn)) {
      const [newest, ...copies] = group;
      if (factsIn(newest).every(isUnfilled) || isInterlinked(group, factsIn, survey)) continue;
      if (group.length > mostMerged) routines.set(newest.ref, group);
      else mergeCopies(newest, copies, found);
    }
  };

  // When two records become one, so may those that point to them.
  let removed: Surveyed[];
  do {
    const known = found.heirs.size;
    deleteNamesakes();
    mergeSameTexts();
    removed = [...found.heirs.keys()].slice(known);
  } while (removed.some(({ key }) => targets.has(key)));

  for (const group of routines.values()) {
    const detail = `the same text at ${group.length} times, as for a routine: ${group[0].baseTopic}`;
    found.findings.push(finding('duplicate', group, detail));
  }
  return found;
}

/** The groups of records with one topic and one text. */
function sameTexts(
  records: Surveyed[],
  factsIn: (record: Surveyed) => Fact[],
): [Surveyed, ...Surveyed[]][] {
  // A checksum of the words spares reading the facts of nearly every record.
  const alike = groups(records, ({ words }) => words.reduce((sum, word) => sum + word, 0));
  return alike.flatMap((group) =>
    groups(group, (record) => `${nameKey(record.baseTopic)}\n${wording(factsIn(record))}`),
  );
}

function deleteCopies(
  group: Surveyed[],
  factsIn: (record: Surveyed) => Fact[],
  found: Duplicates,
): void {
  const fullestFirst = group
    .map((record) => ({ record, facts: factsIn(record) }))
    .map((entry) => ({
      ...entry,
      size: [...new Set(entry.facts.map(({ key }) => key))].join('').length,
    }))
    .sort((a, b) => b.size - a.size || a.record.record.topic.length - b.record.record.topic.length);
  const byWording = new Map<string, Surveyed>();
  const fullest: { record: Surveyed; holds: ReturnType<typeof holding> }[] = [];
  for (const { record, facts } of fullestFirst) {
    const heir =
      byWording.get(wording(facts)) ??
      fullest.find(({ holds }) => runsOf(facts).every(holds))?.record;
    if (heir) {
      found.heirs.set(record, heir);
      found.steps.push({ do: 'delete', record: record.ref, reason: 'duplicate', of: heir.ref });
      const detail = `line ${heir.line} says all of it: ${record.record.heading}`;
      found.findings.push(planned(finding('duplicate', [record, heir], detail)));
      continue;
    }
    byWording.set(wording(facts), record);
    if (fullest.length < fullestCompared) fullest.push({ record, holds: holding(facts) });
  }
}

function mergeCopies(newest: Surveyed, copies: Surveyed[], found: Duplicates): void {
  found.steps.push({ do: 'merge', records: copies.map(({ ref }) => ref), into: newest.ref });
  for (const copy of copies) {
    found.heirs.set(copy, newest);
    const detail = `line ${newest.line} has the same text: ${copy.record.heading}`;
    found.findings.push(planned(finding('duplicate', [copy, newest], detail)));
  }
}

/** The groups of two or more. */
function groups(
  records: Surveyed[],
  keyOf: (record: Surveyed) => string | number,
): [Surveyed, ...Surveyed[]][] {
  return [...groupBy(records, keyOf).values()].filter((group) => group.length > 1);
}

/** Such records must stay apart, or one would come to supersede itself. */
function isInterlinked(
  group: Surveyed[],
  factsIn: (record: Surveyed) => Fact[],
  { byKey }: Survey,
): boolean {
  const links = group.flatMap((record) =>
    record.links.length > 0 ? factsIn(record).filter(isLink) : [],
  );
  const targets = new Set(
    links.flatMap(({ key }) => byKey.get(key) ?? []).map(({ baseHeading }) => nameKey(baseHeading)),
  );
  return targets.size > 0 && group.some(({ baseHeading }) => targets.has(nameKey(baseHeading)));
}

/** Returns a record's facts, with each link leading to the record that will stand. */
function reading(
  { masked, byKey }: Survey,
  heirs: Duplicates['heirs'],
): (record: Surveyed) => Fact[] {
  const known = new Map<Surveyed, Fact[]>();
  const follow = (fact: Fact): Fact => {
    let target = isLink(fact) ? byKey.get(fact.key) : undefined;
    while (target && heirs.has(target)) target = heirs.get(target);
    return target ? { ...fact, key: target.key } : fact;
  };
  return (record) => {
    const facts = known.get(record) ?? factsOf(masked.text(record.block));
    known.set(record, facts);
    return facts.map(follow);
  };
}

/** Fields may stand in any order, but statements may not: "A, then B" is not "B, then A". */
function wording(facts: Fact[]): string {
  const byField = facts.toSorted((a, b) => a.field.localeCompare(b.field));
  return byField.map(({ field, key }) => `${field} ${key}`).join('\n');
}
