import { unfinishedWork } from '../../history/record.js';
import type { PageRecord } from '../page-data.js';
import { button, element } from './dom.js';
import { labels } from './labels.js';
import { inline } from './markdown.js';
import type { CardContext } from './record-card.js';

const mostListed = 20;

/** What is left to do, newest first, each with a link to its record. */
export function openWork(
  records: PageRecord[],
  { links, choose }: CardContext,
  isUnfolded: boolean,
): HTMLElement | undefined {
  const open = records.filter(unfinishedWork);
  if (open.length === 0) return undefined;
  const items = open
    .slice(0, mostListed)
    .map(({ heading, remaining }) =>
      element(
        'li',
        {},
        element('p', {}, inline(remaining)),
        element('p', { class: 'source' }, links.to(heading)),
      ),
    );
  const showAll = (): void => {
    choose({ unfinished: true });
  };
  if (open.length > mostListed)
    items.push(
      element('li', {}, button('link', showAll, labels.showAllOf(mostListed, open.length))),
    );
  return element(
    'details',
    { class: 'open-work', ...(isUnfolded && { open: '' }) },
    element(
      'summary',
      {},
      labels.openWork,
      element('span', { class: 'count' }, String(open.length)),
    ),
    element('ul', {}, items),
  );
}
