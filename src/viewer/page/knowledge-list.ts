import { sections } from '../../history/format.js';
import type { KnowledgeItem } from '../../history/knowledge.js';
import { element } from './dom.js';
import { labels } from './labels.js';
import type { Links } from './links.js';
import { inline } from './markdown.js';

/** The items by section. Each section folds. */
export function knowledgeList(
  items: KnowledgeItem[],
  links: Links,
  open: boolean,
  sought?: RegExp,
): HTMLElement[] {
  return sections.flatMap((section) => {
    const own = items.filter((item) => item.section === section);
    if (own.length === 0) return [];
    return element(
      'details',
      open ? { open: '' } : {},
      element(
        'summary',
        {},
        labels.sections[section],
        element('span', { class: 'count' }, String(own.length)),
      ),
      element(
        'ul',
        {},
        own.map((item) => listItem(item, links, sought)),
      ),
    );
  });
}

function listItem(
  { text, sources, doubtful }: KnowledgeItem,
  links: Links,
  sought?: RegExp,
): HTMLElement {
  return element(
    'li',
    doubtful ? { class: 'doubtful' } : {},
    element('p', {}, inline(text, sought)),
    doubtful && element('p', {}, element('span', { class: 'badge' }, labels.doubtful)),
    sources.map((source) =>
      element('p', { class: 'source', title: labels.source }, links.to(source)),
    ),
  );
}
