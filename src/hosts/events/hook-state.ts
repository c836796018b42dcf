import { appendFileSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '../../errors.js';
import { privateHomeOf } from '../../store/private-home.js';
import { appendStateLog, readStateLog } from '../../store/state-file.js';
import { cacheFolder } from '../../store/user-folders.js';
import { randomName } from '../../text/random-name.js';

/** What the hooks remember about a conversation: lists of words, by topic. */
export interface Conversation {
  /** The values added to a topic since it was last cleared, oldest first. */
  list(topic: string): string[];
  /** Returns false if the state cannot be saved. Nothing may then block or repeat because of it. */
  add(topic: string, ...values: string[]): boolean;
  /** Adds the values that the topic lacks, and returns them. Of hooks that run at once, only one gets each. */
  claim(topic: string, values: string[]): string[];
  clear(topic: string): void;
}

/** A line of the file. One without values clears its topic. */
interface Change {
  topic: string;
  /** Tells one event's lines from another's. */
  writer: string;
  values?: string[];
}

const dayMs = 24 * 60 * 60 * 1000;
const keptMs = 30 * dayMs;

/**
 * Hosts run hooks side by side, so the file is only ever appended to: no lock is needed and no
 * update is lost. The state is a convenience, so a read-only or damaged folder does not stop a hook.
 */
export function openConversation(root: string, sessionId: string, agentId = ''): Conversation {
  const name = `${sessionId}_${agentId}`.replace(/[^\w-]/g, '-').slice(-160);
  const path = join(stateFolder(root), `${name}.jsonl`);
  const writer = randomName();
  let changes: Change[] | undefined;

  const sinceCleared = (topic: string): Change[] => {
    changes ??= readChanges(path);
    const ofTopic = changes.filter((change) => change.topic === topic);
    return ofTopic.slice(ofTopic.findLastIndex((change) => !change.values) + 1);
  };
  const append = (topic: string, values?: string[]): boolean => {
    changes = undefined;
    return appendChange(path, { topic, writer, values });
  };
  const list = (topic: string): string[] => valuesOf(sinceCleared(topic));

  return {
    list,
    add: (topic, ...values) => values.length === 0 || append(topic, values),
    claim(topic, values) {
      const known = new Set(list(topic));
      const wanted = [...new Set(values)].filter((value) => !known.has(value));
      if (wanted.length === 0 || !append(topic, wanted)) return [];
      // Another process may have claimed the same values meanwhile. The earlier line wins.
      const all = sinceCleared(topic);
      const ownPosition = all.findLastIndex((change) => change.writer === writer);
      const taken = new Set(valuesOf(all.slice(0, ownPosition)));
      return wanted.filter((value) => !taken.has(value));
    },
    clear(topic) {
      if (sinceCleared(topic).length > 0) append(topic);
    },
  };
}

/** A conversation may move between a clone's worktrees, so they share one folder. */
function stateFolder(root: string): string {
  return join(cacheFolder(privateHomeOf(root)), 'conversations');
}

/** The conversation whose state changed last, but for this one. */
export function latestOtherConversation(root: string, sessionId: string): Conversation | undefined {
  const folder = stateFolder(root);
  const others = (exists(folder) ? readdirSync(folder) : []).filter(
    (name) => name.endsWith('_.jsonl') && !name.startsWith(sessionId),
  );
  const timeOf = (name: string): number =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const [latest] = others.sort((a, b) => timeOf(b) - timeOf(a));
  return latest === undefined
    ? undefined
    : openConversation(root, latest.slice(0, -'_.jsonl'.length));
}

function valuesOf(changes: Change[]): string[] {
  return changes.flatMap((change) => change.values ?? []);
}

function readChanges(path: string): Change[] {
  return (attempt(() => readStateLog(path)) ?? []).filter(Boolean) as Change[];
}

function appendChange(path: string, change: Change): boolean {
  const isSaved = attempt(() => {
    if (!exists(path)) prepareFolder(dirname(path));
    appendStateLog(path, change);
    return true;
  });
  return isSaved ?? false;
}

/** Makes the folder and, once a day, removes the conversations that have lain still for a month. */
function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const todaysMark = join(folder, `pruned-${Math.floor(Date.now() / dayMs)}`);
  if (exists(todaysMark)) return;
  appendFileSync(todaysMark, '');
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > keptMs) rmSync(path, { force: true });
  }
}

function exists(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false }) !== undefined;
}
