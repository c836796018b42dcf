import { headingKey } from '../../history/heading.js';
import type { KnowledgeItem } from '../../history/knowledge.js';
import { cut, firstBytes } from '../../text/cut.js';
import { groupBy } from '../../text/group-by.js';
import { hiding, valuesOf } from '../plan/private-data.js';
import type { Finding } from './finding.js';
import { inOrder, limits, type Page } from './pages.js';
import type { Survey, Surveyed } from './survey.js';

export interface Shown {
  findings: Finding[];
  knowledge: KnowledgeItem[];
  topics: { name: string; size: number; records: ShownRecord[] }[];
}

interface ShownRecord {
  ref: string;
  line: number;
  /** Its Markdown, with secrets masked. A very long one is cut. */
  text: string;
  /** The ids of the knowledge items that it backs. */
  citedBy: string[];
}

/** What some pages hold, free of secrets. Unless `whole`, a finding names only its first few records. */
export function showPages(pages: Page[], survey: Survey, whole: boolean): Shown {
  // A secret is masked where the scan found it, and hidden wherever else its value stands.
  const hide = hiding(valuesOf(survey.masked.history, survey.secrets));
  const citations = survey.items.flatMap(({ id, sources }) =>
    sources.map((source) => ({ id, source: headingKey(source) })),
  );
  const citing = groupBy(citations, ({ source }) => source);
  const mentions = whole ? undefined : limits.mentions;

  const showFinding = (found: Finding): Finding => ({
    ...found,
    detail: cut(hide(found.detail), limits.detailLength),
    about: found.about.slice(0, mentions).map(({ ref, line }) => ({ ref, line })),
  });
  const showItem = (item: KnowledgeItem): KnowledgeItem => ({
    ...item,
    text: cut(hide(item.text), limits.itemLength),
    sources: item.sources.map(hide),
  });
  const showRecord = ({ ref, line, block, key }: Surveyed): ShownRecord => {
    const whole = hide(survey.masked.text(block)).replaceAll('\r\n', '\n').trimEnd();
    const start = firstBytes(whole, limits.recordBytes);
    const text = start === whole ? whole : `${start}… (cut: \`show\` has the rest)`;
    const citedBy = new Set(citing.get(key)?.map(({ id }) => id));
    return { ref, line, text, citedBy: [...citedBy] };
  };

  const records = pages.flatMap((page) => page.records);
  return {
    findings: inOrder(pages.flatMap((page) => page.findings)).map(showFinding),
    knowledge: pages.flatMap((page) => page.knowledge).map(showItem),
    topics: [...groupBy(records, ({ topic }) => topic)].map(([topic, shown]) => ({
      name: cut(hide(topic.name), limits.detailLength),
      size: topic.records.length,
      records: shown.map(({ record }) => showRecord(record)),
    })),
  };
}
