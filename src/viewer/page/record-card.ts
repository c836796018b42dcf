import { hostNames, type HostName } from '../../history/format.js';
import { stampOf } from '../../history/heading.js';
import { saysNothing, unfinishedWork } from '../../history/record.js';
import { plainPath } from '../../recall/paths.js';
import type { PageRecord } from '../page-data.js';
import type { Criteria } from './criteria.js';
import { button, element, type Child } from './dom.js';
import { labels } from './labels.js';
import type { Links } from './links.js';
import { marked } from './highlight.js';
import { inline, markdown, value } from './markdown.js';
import type { Field, TextField } from '../../history/fields.js';

/** The keywords stand in the footer. */
type Row = Exclude<Field, 'keywords'> | 'supersedes' | 'closes';

export interface CardContext {
  /** The history's printed name. */
  file: string;
  links: Links;
  choose: (criteria: Partial<Criteria>) => void;
  sought?: RegExp;
}

/** The class that gives a host its colour. */
export function hostClass(host: HostName | undefined): string {
  return host ? `host-${hostNames.indexOf(host)}` : 'no-host';
}

function stateOf(record: PageRecord): 'superseded' | 'unfinished' | undefined {
  if (record.supersededBy) return 'superseded';
  return unfinishedWork(record) ? 'unfinished' : undefined;
}

export function recordCard(record: PageRecord, context: CardContext): HTMLElement {
  const { file, choose, sought } = context;
  const state = stateOf(record);
  const stamp = stampOf(record);
  const keywords = record.keywords.map((keyword) =>
    button(
      'keyword',
      () => {
        choose({ query: keyword });
      },
      marked(keyword, sought),
    ),
  );
  return element(
    'article',
    { id: record.id, tabindex: '-1', class: `record ${hostClass(record.host)} ${state ?? ''}` },
    element(
      'p',
      { class: 'byline' },
      stamp && element('time', {}, stamp),
      record.host && element('span', { class: 'host' }, record.host),
      state && element('span', { class: 'badge' }, labels[state]),
    ),
    element('h4', {}, inline(record.topic, sought)),
    element('dl', {}, fieldRows(record, context)),
    record.notes.map((note) => element('div', { class: 'note' }, markdown(note, sought))),
    element(
      'footer',
      {},
      keywords,
      element(
        'span',
        { class: 'place' },
        record.branch ? labels.onBranch(record.branch) : `${file}:${record.line}`,
      ),
      !record.other &&
        element('a', { class: 'id', href: `#${record.id}`, title: labels.selfLink }, record.id),
    ),
  );
}

function fieldRows(record: PageRecord, context: CardContext): Child[] {
  const { links, sought } = context;
  const texts = (...values: string[]): Child[] =>
    values.filter(Boolean).map((text) => value(text, sought));
  const field = (name: TextField): Child[] => texts(record.written?.[name] ?? record[name]);
  const linked = (...headings: string[]): Child[] =>
    headings.map((heading) => element('p', {}, links.to(heading)));
  const rows: Record<Row, Child[]> = {
    supersededBy: linked(...record.links.supersededBy),
    problem: field('problem'),
    conclusion: field('conclusion'),
    output: field('output'),
    verified: field('verified'),
    locations: record.locations.map((location) => locationChip(location, record, context)),
    remaining: saysNothing(record.remaining) ? [] : field('remaining'),
    closedBy: linked(...record.links.closedBy),
    supersedes: linked(...links.pointingAt(record, 'supersededBy')),
    closes: linked(...links.pointingAt(record, 'closedBy')),
    corrections: texts(...record.corrections),
    knowledgeChanges: texts(...record.knowledgeChanges),
  };
  return (Object.entries(rows) as [Row, Child[]][])
    .filter(([, values]) => values.length > 0)
    .map(([name, values]) =>
      element(
        'div',
        { class: name },
        element('dt', {}, labels.fields[name]),
        element('dd', {}, values),
      ),
    );
}

function locationChip(
  location: string,
  { missing }: PageRecord,
  { choose, sought }: CardContext,
): HTMLElement {
  const name = marked(location, sought);
  return button(
    'location',
    () => {
      choose({ file: plainPath(location) });
    },
    missing?.includes(location)
      ? [element('s', {}, name), element('small', {}, ` ${labels.missing}`)]
      : name,
  );
}
