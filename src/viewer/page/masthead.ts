import { unfinishedWork } from '../../history/record.js';
import type { PageData } from '../page-data.js';
import { chart } from './chart.js';
import { element } from './dom.js';
import { labels } from './labels.js';
import type { Period } from './periods.js';
import { inline } from './markdown.js';

export function masthead(data: PageData, choose: (period: Period) => void): HTMLElement {
  const records = data.records.filter(({ other }) => !other);
  const totals = [
    labels.recordCount(records.length),
    labels.knowledgeCount(data.knowledge.length),
    labels.unfinishedCount(records.filter(unfinishedWork).length),
  ];
  return element(
    'header',
    {},
    element(
      'div',
      {},
      element('p', { class: 'eyebrow' }, labels.title),
      element('h1', {}, data.project),
      element(
        'p',
        { class: 'totals' },
        totals.map((total) => element('span', {}, total)),
      ),
    ),
    chart(data, choose),
    data.warnings.map((warning) =>
      element('p', { class: 'warning', role: 'alert' }, inline(warning)),
    ),
  );
}
