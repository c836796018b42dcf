import { linkFields, type LinkField } from '../../history/fields.js';
import { headingKey, parseHeading } from '../../history/heading.js';
import { unwrapCodeSpans } from '../../text/code-spans.js';
import type { PageRecord } from '../page-data.js';
import { element } from './dom.js';

/** The records by their ids, and the links between them in both directions. */
export class Links {
  private readonly byId = new Map<string, PageRecord>();
  private readonly byHeading = new Map<string, PageRecord>();
  private readonly incoming = new Map<string, string[]>();

  constructor(records: PageRecord[]) {
    for (const record of records) {
      if (!this.byId.has(record.id)) this.byId.set(record.id, record);
      if (!this.byHeading.has(headingKey(record))) this.byHeading.set(headingKey(record), record);
      for (const relation of linkFields) {
        for (const target of record.links[relation]) {
          const key = relation + headingKey(target);
          this.incoming.set(key, [...(this.incoming.get(key) ?? []), record.heading]);
        }
      }
    }
  }

  find(id: string): PageRecord | undefined {
    return this.byId.get(id);
  }

  /** The headings of the records that name this one in `relation`. */
  pointingAt(record: PageRecord, relation: LinkField): string[] {
    return this.incoming.get(relation + headingKey(record)) ?? [];
  }

  /** A link to the record with this heading, or only its name if it is gone. */
  to(heading: string): HTMLElement {
    const id = this.byHeading.get(headingKey(heading))?.id;
    const { date, topic } = parseHeading(heading);
    const name = [date && element('time', {}, date), date && ' ', unwrapCodeSpans(topic)];
    return id ? element('a', { href: `#${id}` }, name) : element('span', { class: 'gone' }, name);
  }
}
