import { hostNames, type HostName } from '../../history/format.js';
import { stampOf } from '../../history/heading.js';
import { saysNothing, unfinishedWork } from '../../history/record.js';
import { plainPath } from '../../recall/paths.js';
import type { PageRecord } from '../page-data.js';
import type { Criteria } from './criteria.js';
import { button, element, type Child } from './dom.js';
import { labels } from './labels.js';
import type { Links } from './links.js';
import { marked, richText } from './rich-text.js';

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
    element('h4', {}, richText(record.topic, sought)),
    element('dl', {}, fieldRows(record, context)),
    record.notes.map((note) => noteBlock(note, sought)),
    element('footer', {}, keywords, element('span', { class: 'place' }, `${file}:${record.line}`)),
  );
}

function fieldRows(record: PageRecord, context: CardContext): Child[] {
  const { links, sought } = context;
  const lines = (values: Child[][]): Child[] => values.map((value) => element('p', {}, value));
  const texts = (...values: string[]): Child[] =>
    lines(values.filter(Boolean).map((value) => richText(value, sought)));
  const linked = (...headings: (string | undefined)[]): Child[] =>
    lines(headings.flatMap((heading) => (heading ? [[links.to(heading)]] : [])));
  const rows: [keyof typeof labels.fields, Child[]][] = [
    ['supersededBy', linked(record.supersededBy)],
    ['problem', texts(record.problem)],
    ['conclusion', texts(record.conclusion)],
    ['output', texts(record.output)],
    ['verified', texts(record.verified)],
    ['locations', record.locations.map((location) => locationChip(location, record, context))],
    ['remaining', saysNothing(record.remaining) ? [] : texts(record.remaining)],
    ['closedBy', linked(record.closedBy)],
    ['supersedes', linked(...links.pointingAt(record, 'supersededBy'))],
    ['closes', linked(...links.pointingAt(record, 'closedBy'))],
    ['corrections', texts(...record.corrections)],
    ['knowledgeChanges', texts(...record.knowledgeChanges)],
  ];
  return rows
    .filter(([, values]) => values.length > 0)
    .map(([field, values]) =>
      element(
        'div',
        { class: field },
        element('dt', {}, labels.fields[field]),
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

function noteBlock(note: string, sought?: RegExp): HTMLElement {
  const code = /^(`{3,}|~{3,}).*\n([^]*?)\s*\1[`~]*$/.exec(note.trim())?.[2];
  if (code !== undefined) return element('pre', {}, marked(code, sought));
  const title = /^#{1,6} +(.*)/.exec(note)?.[1];
  return element(
    title ? 'h5' : 'p',
    { class: 'note' },
    richText(title ?? note.replace(/^( *)[-*+] /gm, '$1• '), sought),
  );
}
