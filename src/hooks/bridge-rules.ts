import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { newlyDue } from '../rules/bridge/newly-due.js';
import { withReader, type Reader } from '../rules/chain/reader.js';
import { isLoadingOff, type Place } from '../rules/chain/select-entries.js';
import type { Entry } from '../rules/chain/slots.js';
import { isInside, realPath } from '../store/real-path.js';
import { shortHash } from '../text/short-hash.js';
import { startsAfresh, type HookEvent } from './hook-event.js';
import type { Reply } from './reply.js';

const topics = { entries: 'rule entries', texts: 'rule texts' };

/** Hands a host the instruction files that it does not load by itself: at the start, and as tools reach further. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  if (isLoadingOff()) return undefined;
  const { host, project, conversation } = event;
  if (startsAfresh(event)) for (const topic of Object.values(topics)) conversation.clear(topic);
  if (event.name !== 'PreToolUse') return withReader(project.root, (reader) => deliver(reader, event, placeOf(event)));

  const touched = (await import('./tool-files.js')).touchedFiles(event);
  if (touched.length === 0) return undefined;
  const place = placeOf(event, touched);
  return withReader(project.root, async (reader) => {
    const due = await newlyDue(reader, host, place, conversation.list(topics.entries));
    const claimed = conversation.claim(
      topics.entries,
      due.map(({ path }) => path),
    );
    const own = due.filter(({ path }) => claimed.includes(path));
    return own.length > 0 ? deliver(reader, event, place, own) : undefined;
  });
}

/** Without `due`, all that applies is due. */
async function deliver(reader: Reader, event: HookEvent, place: Place, due?: Entry[]): Promise<Reply> {
  const { host, name, agentType, conversation } = event;
  const had = conversation.list(topics.texts);
  const { bridge } = await import('../rules/bridge/bridge.js');
  const role = name === 'SubagentStart' ? agentType : undefined;
  const { texts, ...reply } = await bridge(reader, host, place, {
    due,
    role,
    isNew: (text) => !had.includes(shortHash(text)),
  });
  conversation.add(topics.texts, ...texts.map(shortHash));
  return reply;
}

/** A host chose its own files by the folder that it was started in, wherever the agent has gone since. */
function placeOf({ project: { root, cwd }, launchFolder }: HookEvent, touched: string[] = []): Place {
  const start = existsSync(launchFolder) ? realPath(launchFolder) : cwd;
  return { root, cwd: isInside(root, start) ? start : cwd, touched: touched.map((name) => join(root, name)) };
}
