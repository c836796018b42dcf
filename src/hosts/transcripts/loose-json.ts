import { attempt } from '../../errors.js';
import type { Todo } from './transcript.js';

// A transcript's values are checked where they are used, since any release may change their types.

export type Fields = Record<string, unknown>;

/** The object in a JSON text, or nothing if it holds none or is cut short. */
export function parseObject(json: string): Fields | undefined {
  // `trim` also drops a byte order mark.
  const trimmed = json.trim();
  return trimmed.startsWith('{') ? attempt(() => JSON.parse(trimmed) as Fields) : undefined;
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

export function itemsOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

/** The text of a message or result, which is either a string or a list of blocks. */
export function contentText(content: unknown): string {
  if (typeof content === 'string') return content;
  return itemsOf(content)
    .map((block) => textOf(block.text))
    .filter(Boolean)
    .join('\n');
}

export function todosOf(list: unknown, textField: string): Todo[] {
  return itemsOf(list).map((item) => ({
    text: textOf(item[textField]),
    status: textOf(item.status),
  }));
}
