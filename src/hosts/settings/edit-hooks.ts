import type { Handler } from './handlers.js';
import { isLauncher } from '../launcher.js';
import { addJsonItem, removeJson, setJson } from './edit-json.js';
import { readJsonAt, readJsonItems } from './json-tree.js';

interface Placed {
  event: string;
  group: number;
  index: number;
  command: string;
  /** Whether no other handler shares its group. */
  isAlone: boolean;
}

/**
 * Makes `wanted` this program's handlers in a hooks file. One that is there stays in its place and a new one goes
 * last, because Codex ties its trust in every handler, the user's too, to the position.
 */
export function withHandlers(text: string, wanted: Handler[]): string {
  for (const { event, matcher, entry } of wanted) {
    const placed = placedHandlers(text).find((other) => plays(other, event, entry.command));
    if (!placed) {
      text = addJsonItem(text, ['hooks', event], { matcher, hooks: [entry] });
      continue;
    }
    const group = ['hooks', event, placed.group];
    for (const [key, value] of Object.entries(entry)) {
      const path = [...group, 'hooks', placed.index, key];
      // A limit that the user changed stays.
      if (key === 'command' || readJsonAt(text, path) === undefined)
        text = setJson(text, path, value);
    }
    if (matcher && placed.isAlone) text = setJson(text, [...group, 'matcher'], matcher);
  }
  for (;;) {
    const placed = placedHandlers(text);
    const kept = wanted.map(({ event, entry }) =>
      placed.find((other) => plays(other, event, entry.command)),
    );
    const surplus = placed.findLast((handler) => !kept.includes(handler));
    if (!surplus) return text;
    text = removeJson(text, [
      'hooks',
      surplus.event,
      surplus.group,
      ...(surplus.isAlone ? [] : ['hooks', surplus.index]),
    ]);
  }
}

/** This program's handlers in a hooks file, whichever version wrote them. */
export function placedHandlers(text: string): Placed[] {
  return Object.keys(readJsonAt(text, ['hooks']) ?? {}).flatMap((event) =>
    readJsonItems(text, ['hooks', event]).flatMap((item, group) => {
      const entries = [(item as { hooks?: unknown } | null)?.hooks].flat() as (
        { command?: string } | undefined
      )[];
      return entries.flatMap((entry, index) =>
        entry?.command && isLauncher(entry.command)
          ? { event, group, index, command: entry.command, isAlone: entries.length === 1 }
          : [],
      );
    }),
  );
}

/** A handler's role is its event and the words after the launcher. */
function plays(placed: Placed, event: string, command: string): boolean {
  return placed.event === event && placed.command.split('"').at(-1) === command.split('"').at(-1);
}
