import { titles } from '../history/format.js';
import { sectionTitled } from '../history/knowledge.js';
import { groupBy } from '../text/group-by.js';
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
const recordLine = /^[*_]*(?:关键词|核心问题|核心问题与结论|结论与决策)[*_]* ?[:：]/;
const template = /yyyy|模板|template/i;
const standing =
  /概[述览况要]|简介|背景|待办|计划|规[则范划]|约定|说明|目录|索引|清单|常用|已知问题|注意|备忘|参考|附录|当前|\b(?:to-?dos?|overview|about|rules|conventions|index|contents|roadmap|backlog|notes|references?|known issues|current|unreleased)\b/i;

/** The line that gives a section its date: its heading, or the only dated line right under it. */
export function datingLine({ heading, lines }: Section): DatedLine | undefined {
  if (!heading || heading.stamp) return heading;
  const opening = lines.filter(({ kind }) => kind !== 'blank').slice(0, 4);
  const labelled = lines.filter(({ stamp }) => stamp?.isLabelled);
  if (labelled.length === 1 && opening.includes(labelled[0] as DatedLine)) return labelled[0];
  const [first] = opening;
  const isAlone = lines.every((line) => line === first || !line.stamp);
  return first?.kind === 'plain' && first.stamp?.place === 'first' && isAlone ? first : undefined;
}

/** Returns what each of a log's sections stands for, judged by its heading and its likeness to the others. */
export function rolesIn(sections: Section[]): (section: Section) => Role {
  const dated = new Set(sections.filter(datingLine));
  const holders = new Set<Section>();
  for (const section of sections) {
    const isTimeline =
      section.lines.filter(({ stamp }) => stamp).length > (dated.has(section) ? 1 : 0);
    let holder = isTimeline ? section : dated.has(section) ? section.parent : undefined;
    for (; holder && !holders.has(holder); holder = holder.parent) holders.add(holder);
  }
  const alike = groupBy(sections, shapeOf);
  const datedAlike = groupBy([...dated], shapeOf);
  const betweenEntries = new Set(
    [...groupBy(sections, ({ parent }) => parent).values()].flatMap((siblings) => {
      const isDated = (section: Section): boolean => dated.has(section);
      return siblings.slice(
        siblings.findIndex(isDated) + 1,
        Math.max(0, siblings.findLastIndex(isDated)),
      );
    }),
  );

  return (section) => {
    const { heading, lines, parent } = section;
    if (!heading) return undefined;
    const { words, depth } = heading;
    if (!heading.stamp && (sectionTitled(words) || /^[^\p{L}]*项目认知(?!\p{L})/u.test(words)))
      return 'knowledge';
    // A title such as "Log, begun 2025-01-01" is no entry of that day.
    if (dated.has(section))
      return depth === 1 &&
        section === sections[1] &&
        holders.has(section) &&
        heading.stamp?.place !== 'first'
        ? undefined
        : 'entry';
    if (template.test(words) || words === titles.other) return undefined;

    const [all, withDates] = [alike, datedAlike].map(
      (groups) => groups.get(shapeOf(section))?.length ?? 0,
    ) as [number, number];
    const opensWithEntries = Boolean(lines.find(({ kind }) => kind !== 'blank')?.stamp);
    if (opensWithEntries) return undefined;
    if (all > 1 && !/\d/.test(words) && withDates * 2 < all) return 'part';
    if (holders.has(section)) return undefined;
    const isLikeEntries =
      withDates > 0 ||
      numberedEntry.test(words) ||
      lines.some((line) => recordLine.test(line.words));
    const standsAmongEntries =
      betweenEntries.has(section) ||
      (depth > 2 && listOfEntries.test(parent?.heading?.words ?? ''));
    return isLikeEntries || (standsAmongEntries && !standing.test(words)) ? 'entry' : undefined;
  };
}

/** What the headings of a series share: `阶段1：计划` and `阶段2：数据`, or `Decision` and `Decision (Code)`. */
function shapeOf({ heading }: Section): string {
  return `${heading?.depth} ${heading?.words.replace(/\s*[:：(（].*/, '').replace(/\d+/g, '0')}`;
}
