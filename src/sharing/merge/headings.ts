import { replaceHeading } from '../../history/edit-record.js';

import { labels } from '../../history/fields.js';
import { formatHeading, headingKey } from '../../history/heading.js';
import { relinkKnowledge, relinkRecord, type Renames } from '../../history/relink.js';
import { decode, encode, type Part, type Title } from './blocks.js';
import { anyOf, type Row, type Versions } from './pieces.js';
import { TakenTitles } from './taken-titles.js';

const linkLabels = [labels.supersededBy, labels.closedBy].map(encode);

/**
 * Gives each record the same unique heading in every version, and points that version's links at it. What is merged
 * afterwards then never differs by a heading alone.
 */
export function settleHeadings(rows: Versions<Row<Part>[]>): TakenTitles {
  const taken = new TakenTitles();
  const wanted = new Map<Row<Part>, Title>();
  for (const row of [...rows.ours, ...rows.theirs.filter(({ ours }) => !ours)]) {
    const { base, ours, theirs } = row;
    const part = anyOf(row);
    if (part.kind !== 'record') continue;
    if (ours?.title.is(base?.title) && theirs?.title.is(base?.title)) {
      taken.keep(part.title);
      continue;
    }
    if (base && !(ours && theirs)) {
      // A copy's number is no edit that should outlast the other side's deletion.
      if (!part.title.is(base.title) && part.title.family === base.title.family)
        retitle(base, part.title);
      if (part.text === base.text) continue;
    }
    const renamed = [ours, theirs].flatMap((side) =>
      !side || side.title.is(base?.title) ? [] : side.title,
    );
    const [title, rival] = renamed;
    if (!title) taken.keep(part.title);
    else if (base && rival && !rival.is(title))
      for (const disputed of renamed) taken.keep(disputed);
    else wanted.set(row, title);
  }
  for (const [row, title] of wanted) wanted.set(row, taken.claim(title));

  const inherited = applyTitles(rows.base, 'base', wanted, new Map());
  for (const side of ['ours', 'theirs'] as const) applyTitles(rows[side], side, wanted, inherited);
  return taken;
}

export function retitle(part: Part, title: Title): void {
  part.text = encode(replaceHeading(decode(part.text), title.heading));
  part.title = title;
}

/** Retitles one version's records and rewrites its links. `known` says where links to records that it lacks lead. */
function applyTitles(
  rows: Row<Part>[],
  version: keyof Row,
  wanted: Map<Row<Part>, Title>,
  known: Renames,
): Renames {
  const renames = new Map(known);
  const seen = new Set<string>();
  for (const [row, title] of wanted) {
    const part = row[version];
    if (!part || (version === 'base' && !(row.ours && row.theirs))) continue;
    // Of two records under one heading, links mean the first.
    const isLinkable = !seen.has(part.title.name);
    seen.add(part.title.name);
    if (part.title.is(title)) {
      if (renames.size > 0 && isLinkable) renames.delete(headingKey(title.heading));
    } else {
      if (isLinkable) renames.set(headingKey(part.title.heading), formatHeading(title.heading));
      retitle(part, title);
    }
  }
  for (const row of renames.size > 0 ? rows : []) relink(row[version] as Part, renames);
  return renames;
}

function relink(part: Part, renames: Renames): void {
  if (part.kind === 'knowledge') part.text = encode(relinkKnowledge(decode(part.text), renames));
  else if (linkLabels.some((label) => part.text.includes(label)))
    part.text = encode(relinkRecord(decode(part.text), renames));
}
