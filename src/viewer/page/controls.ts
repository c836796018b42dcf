import { hostNames } from '../../history/format.js';
import { plainPath } from '../../recall/paths.js';
import type { PageRecord } from '../page-data.js';
import { isNarrowed, noCriteria, type Criteria } from './criteria.js';
import { button, element } from './dom.js';
import { labels } from './labels.js';

const suggestedFiles = 300;

/** The search box and the filters. They hold the criteria; nothing else does. */
export class Controls {
  readonly query = element('input', {
    type: 'search',
    placeholder: labels.search,
    'aria-label': labels.search,
  });
  private readonly host = element(
    'select',
    { 'aria-label': labels.host },
    element('option', { value: '' }, labels.anyHost),
    hostNames.map((name) => element('option', {}, name)),
  );
  private readonly since = element('input', { type: 'date' });
  private readonly until = element('input', { type: 'date' });
  private readonly file = element('input', {
    list: 'files',
    placeholder: labels.file,
    'aria-label': labels.file,
  });
  private readonly unfinished = element('input', { type: 'checkbox' });
  private readonly clear = button(
    'link',
    () => {
      this.choose(noCriteria);
      this.query.focus();
    },
    labels.clear,
  );
  readonly node: HTMLElement;

  constructor(
    records: PageRecord[],
    private readonly onChange: () => void,
  ) {
    this.node = element(
      'div',
      { class: 'controls', role: 'search' },
      this.query,
      element(
        'div',
        { class: 'filters', role: 'group', 'aria-label': labels.filters },
        this.host,
        this.file,
        element('label', {}, labels.since, this.since),
        element('label', {}, labels.until, this.until),
        element('label', {}, this.unfinished, labels.unfinished),
        this.clear,
      ),
      element(
        'datalist',
        { id: 'files' },
        mostCited(records).map((value) => element('option', { value })),
      ),
    );
    this.clear.hidden = true;
    this.node.addEventListener('input', (event) => {
      // An input method shows its Latin spelling until the characters are chosen.
      if (!(event instanceof InputEvent && event.isComposing)) this.changed();
    });
    this.node.addEventListener('compositionend', () => {
      this.changed();
    });
  }

  get criteria(): Criteria {
    const { query, host, since, until, file, unfinished } = this;
    return {
      query: query.value.trim(),
      host: host.value,
      since: since.value,
      until: until.value,
      file: file.value,
      unfinished: unfinished.checked,
    };
  }

  choose(changes: Partial<Criteria>): void {
    const criteria = { ...this.criteria, ...changes };
    for (const name of ['query', 'host', 'since', 'until', 'file'] as const)
      this[name].value = criteria[name];
    this.unfinished.checked = criteria.unfinished;
    this.changed();
  }

  private changed(): void {
    this.clear.hidden = !isNarrowed(this.criteria);
    this.onChange();
  }
}

function mostCited(records: PageRecord[]): string[] {
  const counts = new Map<string, number>();
  for (const { locations } of records)
    for (const location of locations) counts.set(location, (counts.get(location) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, suggestedFiles);
  return [...new Set(commonest.map(([location]) => plainPath(location)))];
}
