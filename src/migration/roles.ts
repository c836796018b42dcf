import { labels } from '../history/fields.js';
import { titles } from '../history/format.js';
import { sectionTitled } from '../history/knowledge.js';
import { groupBy } from '../text/group-by.js';
import { firstFilled } from './log-lines.js';
import type { DatedLine, Section } from './sections.js';

/**
 * What a heading stands for. An `entry` becomes a record. A `part` recurs inside entries, as "Next steps" may, whatever
 * its level. `knowledge` is one of the history's own knowledge headings.
 */
export type Role = 'entry' | 'part' | 'knowledge' | undefined;

const numberedEntry =
  /^[^\p{L}\p{N}]*(?:(?:阶段|会话|对话|记录|迭代|session|conversation|day|entry|round|iteration) ?#?[\d一二三四五六七八九十]|第 ?[\d一二三四五六七八九十百]+ ?(?:[次轮天]|阶段))/iu;
const listOfEntries =
  /^[^\p{L}\p{N}]*(?:历史|精炼)?(?:会话|对话)(?:记录|历史|摘要)|^\W*sessions?(?: (?:log|history))?$/iu;
const openingLabels = [labels.keywords, labels.problem, labels.short, labels.conclusion];
const recordLine = new RegExp(`^[*_]*(?:${openingLabels.join('|')})[*_]* ?[:：]`);
const knowledgeTitle = new RegExp(String.raw`^[^\p{L}]*${titles.knowledge}(?!\p{L})`, 'u');
const subtitle = /\s*[:：(（].*/;
const template = /yyyy|模板|template/i;
/** The heading of a section that is kept up to date, and so tells of no one time. */
export const standing =
  /概[述览况要]|简介|背景|待办|计划|规[则范划]|约定|说明|目录|索引|清单|常用|已知问题|注意|备忘|参考|附录|当前|\b(?:to-?dos?|overview|about|rules|conventions|index|contents|roadmap|backlog|notes|references?|known issues|current|unreleased)\b/i;

/** The line that gives a section its date: its heading, or the only dated line right under it. */
export function datingLine({ heading, lines }: Section): DatedLine | undefined {
  if (!heading || heading.stamp) return heading;
  const opening = lines.filter(({ kind }) => kind !== 'blank').slice(0, 4);
  const labelled = lines.filter(({ stamp }) => stamp?.isLabelled);
  const [label, secondLabel] = labelled;
  if (label && !secondLabel && opening.includes(label)) return label;
  const [first] = opening;
  const isAlone = lines.every((line) => line === first || !line.stamp);
  return first?.kind === 'plain' && first.stamp?.place === 'first' && isAlone ? first : undefined;
}

/** Returns what each of a log's sections stands for, judged by its heading and its likeness to the others. */
export function rolesIn(sections: Section[]): (section: Section) => Role {
  const dated = new Set(sections.filter(datingLine));
  const holders = holdersOfEntries(sections, dated);
  const betweenEntries = sectionsBetween(sections, dated);
  const alike = groupBy(sections, shapeOf);
  const datedAlike = groupBy(dated, shapeOf);

  return (section) => {
    const { heading, lines, parent } = section;
    if (!heading) return undefined;
    const { words, depth, stamp } = heading;
    if (!stamp && (sectionTitled(words) || knowledgeTitle.test(words))) return 'knowledge';
    if (dated.has(section)) {
      // A title such as "Log, begun 2025-01-01" is no entry of that day.
      const isTitle = depth === 1 && section === sections[1] && holders.has(section);
      return isTitle && stamp?.place !== 'first' ? undefined : 'entry';
    }
    const opensWithEntries = Boolean(firstFilled(lines)?.stamp);
    if (opensWithEntries || template.test(words) || words === titles.other) return undefined;

    const peers = alike.get(shapeOf(section))?.length ?? 0;
    const datedPeers = datedAlike.get(shapeOf(section))?.length ?? 0;
    const recursWithoutDates = peers > 1 && datedPeers < peers / 2;
    if (recursWithoutDates && !/\d/.test(words)) return 'part';
    if (holders.has(section)) return undefined;

    const hasFields = lines.some((line) => recordLine.test(line.words));
    if (datedPeers > 0 || numberedEntry.test(words) || hasFields) return 'entry';
    const isInListOfEntries =
      depth > 2 && parent?.heading && listOfEntries.test(parent.heading.words);
    const standsAmongEntries = betweenEntries.has(section) || isInListOfEntries;
    return standsAmongEntries && !standing.test(words) ? 'entry' : undefined;
  };
}

/** The sections with entries under them, as lines or as headings, at any depth. */
function holdersOfEntries(sections: Section[], dated: Set<Section>): Set<Section> {
  const holders = new Set<Section>();
  const hold = (section: Section | undefined): void => {
    if (!section || holders.has(section)) return;
    holders.add(section);
    hold(section.parent);
  };
  for (const section of sections) {
    const datedLines = section.lines.filter(({ stamp }) => stamp).length;
    // One of them may be the section's own date.
    if (datedLines > (dated.has(section) ? 1 : 0)) hold(section);
    else if (dated.has(section)) hold(section.parent);
  }
  return holders;
}

/** The sections that have a dated sibling both above and below. */
function sectionsBetween(sections: Section[], dated: Set<Section>): Set<Section> {
  const families = [...groupBy(sections, ({ parent }) => parent).values()];
  const between = families.flatMap((siblings) => {
    const first = siblings.findIndex((section) => dated.has(section));
    const last = siblings.findLastIndex((section) => dated.has(section));
    return first < 0 ? [] : siblings.slice(first + 1, last);
  });
  return new Set(between);
}

/** What the headings of a series share: `阶段1：计划` and `阶段2：数据`, or `Decision` and `Decision (Code)`. */
function shapeOf({ heading }: Section): string {
  if (!heading) return '';
  return `${heading.depth} ${heading.words.replace(subtitle, '').replace(/\d+/g, '0')}`;
}
