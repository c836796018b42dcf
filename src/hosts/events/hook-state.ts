import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolder } from '../../store/user-folders.js';

/** What the hooks remember about a conversation: lists of words, by topic. */
export interface Conversation {
  /** The values added to a topic since it was last cleared, oldest first. */
  list(topic: string): string[];
  /** Returns false if the state cannot be saved, in which case nothing may block or repeat on the strength of it. */
  add(topic: string, ...values: string[]): boolean;
  /** Adds the values that the topic lacks, and returns them. Of hooks that run at once, only one gets each. */
  claim(topic: string, values: string[]): string[];
  clear(topic: string): void;
}

/** A line of the file. One without values clears its topic. */
type Entry = [topic: string, writer: number, values?: string[]];

const keptMs = 30 * 24 * 60 * 60 * 1000;

/** Hosts run hooks side by side, so the file is only ever appended to: no lock is needed and no update is lost. */
export function openConversation(root: string, sessionId: string, agentId = ''): Conversation {
  const name = `${sessionId}_${agentId}`.replace(/[^\w-]/g, '-').slice(-160);
  const path = join(cacheFolder(root), 'conversations', `${name}.jsonl`);
  const writer = process.pid;
  let entries: Entry[] | undefined;

  const current = (topic: string): Entry[] => {
    const own = (entries ??= readEntries(path)).filter((entry) => entry[0] === topic);
    return own.slice(own.findLastIndex((entry) => !entry[2]) + 1);
  };
  const append = (entry: Entry): boolean => {
    entries = undefined;
    return appendEntry(path, entry);
  };
  const list = (topic: string): string[] => current(topic).flatMap((entry) => entry[2] ?? []);

  return {
    list,
    add: (topic, ...values) => values.length === 0 || append([topic, writer, values]),
    claim(topic, values) {
      const known = new Set(list(topic));
      const fresh = [...new Set(values)].filter((value) => !known.has(value));
      if (fresh.length === 0 || !append([topic, writer, fresh])) return [];
      const all = current(topic);
      const ownAt = all.findLastIndex((entry) => entry[1] === writer);
      const taken = new Set(all.slice(0, ownAt).flatMap((entry) => entry[2] ?? []));
      return fresh.filter((value) => !taken.has(value));
    },
    clear(topic) {
      if (current(topic).length > 0) append([topic, writer]);
    },
  };
}

function readEntries(path: string): Entry[] {
  const entries: Entry[] = [];
  const lines = attempt(() =>
    statSync(path, { throwIfNoEntry: false }) ? readFileSync(path, 'utf8') : '',
  );
  for (const line of lines?.split('\n') ?? []) {
    const entry = line && attempt(() => JSON.parse(line) as unknown);
    if (Array.isArray(entry)) entries.push(entry as Entry);
  }
  return entries;
}

function appendEntry(path: string, entry: Entry): boolean {
  const saved = attempt(() => {
    if (!statSync(path, { throwIfNoEntry: false })) prepareFolder(dirname(path));
    // The break comes first, so that a line cut short by a full disk spoils no other.
    appendFileSync(path, `\n${JSON.stringify(entry)}`);
    return true;
  });
  return saved ?? false;
}

/** Makes the folder and, once a day, removes the conversations that have lain still for a month. */
function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const today = `pruned-${Math.floor(Date.now() / 86_400_000)}`;
  if (statSync(join(folder, today), { throwIfNoEntry: false })) return;
  appendFileSync(join(folder, today), '');
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    if (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > keptMs)
      rmSync(path, { force: true });
  }
}

/** The state is a convenience: a cache folder that is read-only or damaged must not stop a hook. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
