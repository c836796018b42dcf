import type { KnowledgeItem } from '../../history/knowledge.js';
import type { PageData } from '../page-data.js';
import { Controls } from './controls.js';
import { noCriteria, passesFilters, type Criteria } from './criteria.js';
import { element, embeddedJson } from './dom.js';
import { listenToKeys } from './keyboard.js';
import { knowledgeList } from './knowledge-list.js';
import { labels } from './labels.js';
import { Links } from './links.js';
import { masthead } from './masthead.js';
import { soughtPattern } from './rich-text.js';
import { startSearch, type Found } from './search.js';
import { Timeline } from './timeline.js';

/** Below these, nearly everything shares some character with the query. */
const mostMatches = { records: 100, knowledge: 8 };

const data = JSON.parse(embeddedJson('data')) as PageData;
const everything: Found = {
  query: '',
  records: data.records,
  knowledge: data.knowledge,
  words: [],
};
const links = new Links(data.records);
const controls = new Controls(data.records, update);
const timeline = new Timeline({ file: data.file, links, choose });
const search = startSearch(data, (answer) => {
  found = answer;
  if (found.query === controls.criteria.query) update();
});
const knowledge = element('div');
const status = element('p', { role: 'status' });
const records = element(
  'main',
  { id: 'timeline', tabindex: '-1' },
  element('div', { class: 'title' }, element('h2', {}, labels.timeline), status),
  timeline.node,
);
let found = everything;
let shownKnowledge: KnowledgeItem[] | undefined;

document.documentElement.lang = labels.language;
document.title = `${data.project} · ${labels.title}`;
document.body.append(
  element('a', { class: 'skip', href: '#timeline' }, labels.skip),
  masthead(data, choose),
  controls.node,
  element(
    'div',
    { class: 'columns' },
    element(
      'aside',
      {},
      element('div', { class: 'title' }, element('h2', {}, labels.knowledge)),
      knowledge,
    ),
    records,
  ),
  element('p', { class: 'keys' }, labels.keys),
);
listenToKeys(controls, timeline);
addEventListener('hashchange', () => {
  reveal(location.hash);
});
// A link to the address that is already current changes no hash.
addEventListener('click', ({ target }) => {
  if (target instanceof Element)
    reveal(target.closest('a')?.hash === location.hash ? location.hash : '');
});
update();
reveal(location.hash);

function choose(changes: Partial<Criteria>): void {
  controls.choose(changes);
}

function update(): void {
  const { criteria } = controls;
  if (!criteria.query) found = everything;
  records.ariaBusy = String(found.query !== criteria.query);
  if (found.query !== criteria.query) {
    status.textContent = labels.searching;
    search(criteria.query);
    return;
  }
  const ranked = found !== everything;
  const sought = soughtPattern(found.words);
  const listed = found.records
    .filter((record) => passesFilters(record, criteria))
    .slice(0, ranked ? mostMatches.records : undefined);
  timeline.show({ records: listed, ranked, sought });
  const count = ranked
    ? labels.matchCount(listed.length)
    : labels.recordCount(listed.filter(({ other }) => !other).length);
  const nothing = data.records.length > 0 ? labels.noMatch : labels.noRecords;
  status.textContent = listed.length > 0 ? count : nothing;
  if (found.knowledge !== shownKnowledge) showKnowledge(ranked, sought);
  if (records.getBoundingClientRect().top < 0) records.scrollIntoView();
}

function showKnowledge(ranked: boolean, sought?: RegExp): void {
  shownKnowledge = found.knowledge;
  const items = found.knowledge.slice(0, ranked ? mostMatches.knowledge : undefined);
  // On a phone, open sections would push the timeline out of reach.
  const list = knowledgeList(items, links, matchMedia('(min-width: 56rem)').matches, sought);
  const none = element(
    'p',
    { class: 'none' },
    ranked ? labels.noKnowledgeMatch : labels.noKnowledge,
  );
  knowledge.replaceChildren(...(list.length > 0 ? list : [none]));
}

function reveal(hash: string): void {
  const record = links.find(hash.slice(1));
  if (!record || timeline.reveal(record)) return;
  choose(noCriteria);
  timeline.reveal(record);
}
