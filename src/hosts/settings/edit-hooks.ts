import { isLauncher } from '../launcher.js';
import { hookTool, serverName } from '../layout.js';
import { fieldsOf, textOf, type Fields } from '../transcripts/loose-json.js';
import { addJsonItem, removeJson, setJson } from './edit-json.js';
import type { Handler, Job } from './handlers.js';
import { readJsonAt } from './json-tree.js';

interface PlacedHandler {
  event: string;
  job: Job;
  group: number;
  index: number;
  entry: Fields;
  /** Whether no other handler shares its group. */
  isAlone: boolean;
}

/**
 * Makes `wanted` this program's handlers in a hooks file. One that is there stays in its place and a new one goes
 * last, because Codex ties its trust in every handler, the user's too, to the position. With `only`, the handlers of other jobs stay.
 */
export function withHandlers(text: string, wanted: Handler[], only?: Job): string {
  for (const { event, job, matcher, entry } of wanted) {
    const placed = placedHandlers(text).find((other) => other.event === event && other.job === job);
    if (!placed) {
      text = addJsonItem(text, ['hooks', event], { matcher, hooks: [entry] });
      continue;
    }
    const group = ['hooks', event, placed.group];
    // A limit that the user changed stays, and so does any key of theirs.
    const usersKeys = Object.entries(placed.entry).filter(
      ([key]) => !['type', 'command', 'server', 'tool', 'input'].includes(key),
    );
    text = setJson(text, [...group, 'hooks', placed.index], {
      ...entry,
      ...Object.fromEntries(usersKeys),
    });
    if (matcher && placed.isAlone) text = setJson(text, [...group, 'matcher'], matcher);
  }
  for (;;) {
    const placed = placedHandlers(text);
    const kept = wanted.map(({ event, job }) =>
      placed.find((other) => other.event === event && other.job === job),
    );
    const surplus = placed.findLast(
      (handler) => !kept.includes(handler) && (!only || handler.job === only),
    );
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
export function placedHandlers(text: string): PlacedHandler[] {
  return Object.entries(fieldsOf(readJsonAt(text, ['hooks']))).flatMap(([event, groups]) =>
    (Array.isArray(groups) ? groups : []).flatMap((item, group) => {
      const entries = [fieldsOf(item).hooks].flat().map(fieldsOf);
      return entries.flatMap((entry, index) =>
        isOwn(entry)
          ? { event, job: jobOf(entry), group, index, entry, isAlone: entries.length === 1 }
          : [],
      );
    }),
  );
}

export function isOwn({ command, server, tool }: Fields): boolean {
  return isLauncher(command) || (server === serverName && tool === hookTool);
}

function jobOf({ command, input }: Fields): Job {
  return (
    (['rules', 'guards'] as const).find(
      (job) => textOf(command).endsWith(`--${job}`) || fieldsOf(input).job === job,
    ) ?? 'main'
  );
}
