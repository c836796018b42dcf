import type { KnowledgeItem } from '../history/knowledge.js';
import type { Summary } from '../recall/summary.js';
import { shortHash } from '../text/short-hash.js';
import type { Conversation } from '../hosts/events/hook-state.js';

/** What of the history a conversation has been given, so that nothing is sent twice. */
export interface Sent {
  /** The ids of the knowledge items. */
  items: Set<string>;
  /** Whether a record was named, even if only in one line. */
  mentions(record: Summary): boolean;
  /** Whether a record's summary was given as it now stands. */
  holds(record: Summary): boolean;
  add(given: { items?: KnowledgeItem[]; mentioned?: Summary[]; records?: Summary[] }): void;
}

export const sentTopics = { items: 'sent items', records: 'sent records', files: 'cited files' };

export function sentTo(conversation: Conversation): Sent {
  const keys = new Set(conversation.list(sentTopics.records));
  return {
    items: new Set(conversation.list(sentTopics.items)),
    mentions: ({ id }) => keys.has(id),
    holds: (record) => keys.has(record.id) && keys.has(contentKey(record)),
    add({ items = [], mentioned = [], records = [] }) {
      conversation.add(sentTopics.items, ...items.map(({ id }) => id));
      conversation.add(
        sentTopics.records,
        ...[...mentioned, ...records].map(({ id }) => id),
        ...records.map(contentKey),
      );
    },
  };
}

function contentKey({ id, summary, remaining, supersededBy }: Summary): string {
  return `${id}:${shortHash([summary, remaining, supersededBy].join('\n'))}`;
}
