import { groupBy } from '../text/group-by.js';
import type { LogEntry } from './log-entry.js';
import { standing } from './roles.js';
import type { Section } from './sections.js';
import { lead } from './topic.js';

/** All that the title of a day's file says beside its date. */
export const nameOfDay =
  /^(?:[^\p{L}]|开发|工作|每日|今日|日志|日报|记录|笔记|总结|小结|(?:周|星期).|daily|dev|work|log|journal|diary|notes?|memory|for|\w+day)*$/iu;
/** Headings that divide one piece of work, and name no other. */
const partOfWork =
  /^[^\p{L}]*(?:next(?: steps?| up)?|status|decisions?|results?|files?(?: \w+)?|tests?|blockers?|learnings?|tomorrow|today|下一步|后续|明日.*|今日.*|结论|决策|结果|验证|总结|小结|遗留.*)[^\p{L}]*$/iu;

/** The sections that are each a topic under a top heading that only names a day. */
export function dayTopics(sections: Section[]): Set<Section> {
  const families = groupBy(
    sections.filter(({ parent }) => parent && namesOnlyDay(parent)),
    ({ parent }) => parent,
  );
  const topics = [...families.values()].flatMap((siblings) => {
    const named = siblings.filter(namesTopic);
    return 2 * named.length > siblings.length ? named : [];
  });
  return new Set(topics);
}

export function topicEntry({ heading, parent }: Section): LogEntry | undefined {
  const date = parent?.heading?.stamp?.date;
  return heading && { date, title: heading.words, headings: [heading], lines: [] };
}

function namesOnlyDay({ heading }: Section): boolean {
  const stamp = heading?.stamp;
  return heading?.depth === 1 && Boolean(stamp?.date) && nameOfDay.test(stamp?.rest ?? '');
}

function namesTopic({ heading }: Section): boolean {
  if (!heading?.words || heading.stamp) return false;
  return ![lead, standing, partOfWork].some((generic) => generic.test(heading.words));
}
