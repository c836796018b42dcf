import {
  formerTitleLabel,
  emptyHistory,
  historyTitle,
  sectionTitles,
  titles,
} from '../history/format.js';
import { sectionTitled } from '../history/knowledge.js';
import { outline, type Outline } from '../history/outline.js';
import { Refusal } from '../errors.js';
import { writeBody, type LogLine } from './log-lines.js';
import { withLatestFirst } from './newest-first.js';
import { splitLog, type SplitLog } from './split-log.js';
import { writeEntry } from './write-entry.js';

/** The lines that every history opens with. */
const standardLines = new Set(
  emptyHistory('')
    .split('\n')
    .filter((line) => line.startsWith('>')),
);

/** A log of any shape as the sections of a history, ready to be joined to one. `label` must be inert. */
export function convertLog(
  text: string,
  label: string,
  onProgress?: (done: number, total: number) => void,
): Outline {
  const { entries, knowledge, other } = splitLog(text);
  const records = withLatestFirst(entries).map((entry, index) => {
    onProgress?.(index, entries.length);
    return writeEntry(entry);
  });
  const rest = writeOther(other, label);
  const parts = [
    writeKnowledge(knowledge),
    `## ${titles.records}`,
    records,
    rest.length > 0 ? [`## ${titles.other}`, ...rest] : [],
  ];
  const converted = outline(Buffer.from(`${parts.flat().join('\n\n')}\n`));
  if (converted.records.length !== records.length || converted.conflictLine) {
    throw new Refusal(
      `The entries of ${label} would not all read as records. Look for a code fence or a comment that is not closed.`,
    );
  }
  return converted;
}

function writeKnowledge(lines: SplitLog['knowledge']): string[] {
  const groups = startingAt(
    lines,
    ({ words }) => Boolean(sectionTitled(words)) || words.includes(titles.knowledge),
  );
  const written = groups.flatMap(([heading, ...body]) => {
    if (!heading) return [];
    const section = sectionTitled(heading.words);
    const title = section ? sectionTitles[section] : titles.knowledge;
    const former = `<!-- ${formerTitleLabel}${heading.words.replaceAll('--', '- -')} -->`;
    const parts = [section && `### ${title}`, heading.words !== title && former, writeBody(body)];
    return parts.filter((part): part is string => Boolean(part));
  });
  return lines.length > 0 ? [`## ${titles.knowledge}`, ...written] : [];
}

/** Each standing section becomes a subsection, which is what a search finds. */
function writeOther(lines: SplitLog['other'], label: string): string[] {
  const depths = lines.flatMap(({ kind, depth }) => (kind === 'heading' && depth > 1 ? depth : []));
  const top = depths.reduce((a, b) => Math.min(a, b), 6);
  return startingAt(lines, ({ depth, words }) => depth <= top && words !== '').flatMap((group) => {
    const heading = group[0]?.kind === 'heading' && group[0].words ? group[0] : undefined;
    const body = writeBody(
      group.slice(heading ? 1 : 0).filter(({ text }) => !standardLines.has(text.trim())),
    );
    if (!body && (!heading || [historyTitle, titles.other].includes(heading.words))) return [];
    return [`### ${heading?.words ?? label}`, body].filter(Boolean).join('\n\n');
  });
}

function startingAt(lines: LogLine[], starts: (heading: LogLine) => boolean): LogLine[][] {
  const groups: LogLine[][] = [];
  for (const line of lines) {
    if (groups.length === 0 || (line.kind === 'heading' && starts(line))) groups.push([]);
    groups.at(-1)?.push(line);
  }
  return groups;
}
