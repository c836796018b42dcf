import { replaceHeading } from '../../history/edit-record.js';
import { labels } from '../../history/format.js';
import { formatHeading, linkedId, recordId } from '../../history/heading.js';
import { readRecord } from '../../history/record.js';
import { relinkKnowledge, relinkRecord, type Renames } from '../../history/relink.js';
import { familyOf, titleFor, type Part, type Title } from './blocks.js';
import { anyOf, undisputed, type Row, type Versions } from './pieces.js';

/** The headings that the merged history has so far. */
export class Headings {
  private readonly taken = new Set<string>();
  private readonly nextCopy = new Map<string, number>();

  keep(title: Title): void {
    this.taken.add(title.name);
  }

  /** The title, with ` (2)` or the next free number if another record has it. */
  claim(title: Title): Title {
    const { heading, name } = title;
    for (let copy = this.nextCopy.get(name) ?? 2; this.taken.has(title.name); this.nextCopy.set(name, ++copy)) {
      title = titleFor({ ...heading, topic: `${heading.topic} (${copy})`.trimStart() });
    }
    this.keep(title);
    return title;
  }
}

/**
 * Gives each record the same unique heading in every version, and points that version's links at it. What is merged
 * afterwards then never differs by a heading alone.
 */
export function settleHeadings(rows: Versions<Row<Part>[]>): Headings {
  const headings = new Headings();
  const wanted = new Map<Row<Part>, Title>();
  for (const row of [...rows.ours, ...rows.theirs.filter(({ ours }) => !ours)]) {
    const { base, ours, theirs } = row;
    const part = anyOf(row);
    if (part.kind !== 'record') continue;
    if (base && !(ours && theirs)) {
      // A copy's number is no edit that should outlast the other side's deletion.
      if (part.title.name !== base.title.name && familyOf(part.title) === familyOf(base.title))
        retitle(base, part.title);
      if (part.text === base.text) continue;
    }
    const title = base && theirs && part.title.name === base.title.name ? theirs.title : part.title;
    const names = base && ours && theirs && { base: base.title.name, ours: ours.title.name, theirs: theirs.title.name };
    if (names && undisputed(names) === undefined) for (const side of [ours, theirs]) headings.keep(side.title);
    else if (title.name === base?.title.name) headings.keep(title);
    else wanted.set(row, title);
  }
  for (const [row, title] of wanted) wanted.set(row, headings.claim(title));

  const inherited = applyTitles(rows.base, 'base', wanted, heirsIn(rows));
  for (const side of ['ours', 'theirs'] as const) applyTitles(rows[side], side, wanted, inherited);
  return headings;
}

/** Retitles one version's records and rewrites its links. `known` says where links to records that it lacks lead. */
function applyTitles(rows: Row<Part>[], version: keyof Row, wanted: Map<Row<Part>, Title>, known: Renames): Renames {
  const renames = new Map(known);
  const seen = new Set<string>();
  for (const row of rows) {
    const [part, title] = [row[version] as Part, wanted.get(row)];
    // Of two records under one heading, links mean the first.
    const isLinkable = !seen.has(part.title.name);
    seen.add(part.title.name);
    if (!title) continue;
    if (part.title.name === title.name) {
      if (renames.size > 0 && isLinkable) renames.delete(recordId(title.heading));
    } else if (version !== 'base' || (row.ours && row.theirs)) {
      if (isLinkable) renames.set(recordId(part.title.heading), formatHeading(title.heading));
      retitle(part, title);
    }
  }
  for (const row of renames.size > 0 ? rows : []) relink(row[version] as Part, renames);
  return renames;
}

export function retitle(part: Part, title: Title): void {
  part.text = replaceHeading(part.text, title.heading);
  part.title = title;
}

function relink(part: Part, renames: Renames): void {
  if (part.kind === 'knowledge') part.text = relinkKnowledge(part.text, renames);
  else if (part.text.includes(labels.supersededBy) || part.text.includes(labels.closedBy))
    part.text = relinkRecord(part.text, renames);
}

/** Where maintenance merged one record into another, links to the first belong to the second. */
function heirsIn(rows: Versions<Row<Part>[]>): Map<string, string> {
  const heirs = new Map<string, string>();
  const gone = new Set(
    rows.base.flatMap(({ base, ours, theirs }) => (base && !(ours && theirs) ? recordId(base.title.heading) : [])),
  );
  for (const part of gone.size > 0 ? rows.base.flatMap(({ ours, theirs }) => [ours, theirs]) : []) {
    if (part?.kind !== 'record' || !part.text.includes(labels.corrections)) continue;
    const { corrections, heading } = readRecord(part.text, 1);
    for (const correction of corrections) {
      const former = correction.startsWith('标题：') && linkedId(correction.slice(3));
      if (former && gone.has(former)) heirs.set(former, heading);
    }
  }
  return heirs;
}
