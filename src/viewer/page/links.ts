import { linkedId, parseHeading } from '../../history/heading.js';
import { unwrapCodeSpans } from '../../text/code-spans.js';
import type { PageRecord } from '../page-data.js';
import { element } from './dom.js';

type Relation = 'supersededBy' | 'closedBy';

/** The records by their ids, and the links between them in both directions. */
export class Links {
  private readonly byId = new Map<string, PageRecord>();
  private readonly incoming = new Map<string, string[]>();

  constructor(records: PageRecord[]) {
    for (const record of records) {
      if (!this.byId.has(record.id)) this.byId.set(record.id, record);
      for (const relation of ['supersededBy', 'closedBy'] as const) {
        const target = record[relation];
        if (!target) continue;
        const key = relation + linkedId(target);
        this.incoming.set(key, [...(this.incoming.get(key) ?? []), record.heading]);
      }
    }
  }

  find(id: string): PageRecord | undefined {
    return this.byId.get(id);
  }

  /** The headings of the records that name this one in `relation`. */
  pointingAt({ id }: PageRecord, relation: Relation): string[] {
    return this.incoming.get(relation + id) ?? [];
  }

  /** A link to the record with this heading, or only its name if it is gone. */
  to(heading: string): HTMLElement {
    const id = linkedId(heading);
    const { date, topic } = parseHeading(heading);
    const name = [date && element('time', {}, date), date && ' ', unwrapCodeSpans(topic)];
    return this.byId.has(id)
      ? element('a', { href: `#${id}` }, name)
      : element('span', { class: 'gone' }, name);
  }
}
