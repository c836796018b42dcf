import type { KnowledgeItem } from '../../history/knowledge.js';
import type { PageData } from '../page-data.js';
import { isNarrowed, noCriteria, passesFilters, type Criteria } from './criteria.js';
import { element } from './dom.js';
import { soughtPattern } from './highlight.js';
import { knowledgeList } from './knowledge-list.js';
import { labels } from './labels.js';
import { openWork } from './open-work.js';
import type { CardContext } from './record-card.js';
import { startSearch, type Found } from './search.js';
import { Timeline } from './timeline.js';

/** Below these, nearly every item shares some character with the query. */
const mostItemsFound = 8;
/** On a phone, open sections would push the timeline out of reach. */
const isWide = matchMedia('(min-width: 56rem)').matches;

/** The knowledge and the records that fit what the reader asks for. */
export class Results {
  readonly timeline: Timeline;
  readonly main: HTMLElement;
  readonly node: HTMLElement;
  private readonly knowledge = element('div');
  private readonly status = element('p', { role: 'status' });
  private readonly openWork: HTMLElement | undefined;
  private readonly search: (query: string) => void;
  private criteria = noCriteria;
  private found: Found | undefined;
  private shownKnowledge: KnowledgeItem[] | undefined;
  private waiting: (() => void)[] = [];

  constructor(
    private readonly data: PageData,
    private readonly context: CardContext,
  ) {
    this.timeline = new Timeline(context);
    this.openWork = openWork(data.records, context, isWide);
    this.search = startSearch(data, (found) => {
      this.found = found;
      if (found.query === this.criteria.query) this.draw(found);
    });
    const title = (name: string, status?: HTMLElement): HTMLElement =>
      element('div', { class: 'title' }, element('h2', {}, name), status);
    this.main = element(
      'main',
      { id: 'timeline', tabindex: '-1' },
      title(labels.timeline, this.status),
      this.openWork,
      this.timeline.node,
    );
    this.node = element(
      'div',
      { class: 'columns' },
      element('aside', {}, title(labels.knowledge), this.knowledge),
      this.main,
    );
  }

  show(criteria: Criteria): void {
    const { query } = criteria;
    this.criteria = criteria;
    this.waiting = [];
    if (!query) this.found = { ...this.data, query, words: [] };
    if (this.found?.query === query) {
      this.draw(this.found);
      return;
    }
    this.main.ariaBusy = 'true';
    this.status.textContent = labels.searching;
    this.search(query);
  }

  /** Runs `action` now or, if a search is under way, once its results are there. */
  whenShown(action: () => void): void {
    if (this.main.ariaBusy === 'true') this.waiting.push(action);
    else action();
  }

  private draw(found: Found): void {
    const ranked = found.query !== '';
    const sought = soughtPattern(found.words);
    const records = found.records.filter((record) => passesFilters(record, this.criteria));
    const hadFocus = this.main.contains(document.activeElement);
    const focused = document.activeElement?.closest('article')?.id;
    if (this.openWork) this.openWork.hidden = isNarrowed(this.criteria);
    this.timeline.show({ records, ranked, sought });

    const count = ranked
      ? labels.matchCount(records.length)
      : labels.recordCount(records.filter(({ other }) => !other).length);
    const nothing = this.data.records.length > 0 ? labels.noMatch : labels.noRecords;
    this.status.textContent = records.length > 0 ? count : nothing;
    if (found.knowledge !== this.shownKnowledge) this.drawKnowledge(found, sought);
    if (this.main.getBoundingClientRect().top < 0) this.main.scrollIntoView();

    // The card that had the focus has been replaced.
    const isKept = focused && !ranked && this.timeline.moveTo({ at: focused });
    if (hadFocus && !isKept) this.main.focus({ preventScroll: true });
    this.main.ariaBusy = 'false';
    for (const action of this.waiting.splice(0)) action();
  }

  private drawKnowledge({ query, knowledge }: Found, sought?: RegExp): void {
    this.shownKnowledge = knowledge;
    const list = knowledgeList(
      knowledge.slice(0, query ? mostItemsFound : undefined),
      this.context.links,
      isWide,
      sought,
    );
    const none = element(
      'p',
      { class: 'none' },
      query ? labels.noKnowledgeMatch : labels.noKnowledge,
    );
    this.knowledge.replaceChildren(...(list.length > 0 ? list : [none]));
  }
}
