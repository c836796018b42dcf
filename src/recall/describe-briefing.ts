import { count } from '../text/count.js';
import type { Briefing } from './briefing.js';
import { describeRecord } from './describe.js';
import type { Summary } from './summary.js';

/** A briefing's records, most important first. */
export function recordsOf({ near, recent, unfinished, elsewhere }: Briefing): Summary[] {
  return [...(near?.records ?? []), ...recent, ...unfinished, ...elsewhere.recent];
}

/** Those of a briefing's records that `isShown` picks, in titled groups, and how much unfinished work that leaves out. */
export function describeRecords(
  briefing: Briefing,
  isShown: (record: Summary) => boolean,
): string[] {
  const { file, near, recent, unfinished, elsewhere, records, open } = briefing;
  const group = (title: (shown: number) => string, list: Summary[]): string[] => {
    const lines = list.filter(isShown).map((record) => describeRecord(file, record));
    return lines.length > 0 ? [[title(lines.length), ...lines].join('\n')] : [];
  };
  const groups = [
    ...group(() => `Latest on ${near?.path}`, near?.records ?? []),
    ...group((shown) => `Latest ${shown} of ${count(records, 'record')}`, recent),
    ...group(() => 'Earlier, and unfinished', unfinished),
    ...group(
      (shown) => `On other branches, and not in this checkout (${shown} of ${elsewhere.records})`,
      elsewhere.recent,
    ),
  ];
  const listed = recordsOf(briefing).filter(
    (record) => record.remaining && !record.branch && isShown(record),
  ).length;
  const rest =
    groups.length > 0 && listed < open
      ? [
          `Unfinished work: ${listed} of ${open} shown. \`todo\` lists all (over MCP, \`log\` with \`unfinished\`).`,
        ]
      : [];
  return [...groups, ...rest];
}

export function describeNextSteps({
  file,
  nextSteps,
}: Pick<Briefing, 'file' | 'nextSteps'>): string[] {
  const lines = nextSteps.map(({ title, line, text }) => `${file}:${line}  ${title}\n  ${text}`);
  return lines.length > 0 ? [['Undated notes on what comes next', ...lines].join('\n')] : [];
}
