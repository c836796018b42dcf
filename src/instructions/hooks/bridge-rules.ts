import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { newlyDue } from '../bridge/newly-due.js';
import { withReader, type Reader } from '../chain/reader.js';
import { isLoadingOff, type Standpoint } from '../chain/select-entries.js';
import type { ChainEntry } from '../chain/slots.js';
import { isInside, realPath } from '../../store/real-path.js';
import { shortHash } from '../../text/short-hash.js';
import { startsAfresh, type HookEvent } from '../../hosts/events/hook-event.js';
import type { Reply } from '../../hosts/events/reply.js';

const topics = { start: 'rules start', entries: 'rule entries', texts: 'rule texts' };

/** Hands a host the instruction files that it does not load by itself: at the start, and as tools reach further. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  if (isLoadingOff()) return undefined;
  return withReader(event.project.root, (reader) =>
    (event.name === 'PreToolUse' ? onTouch : atStart)(reader, event),
  );
}

function atStart(reader: Reader, event: HookEvent): Promise<Reply | undefined> {
  const { project, launchFolder, conversation } = event;
  if (startsAfresh(event)) for (const topic of Object.values(topics)) conversation.clear(topic);
  const { root } = project;
  // A host chooses its own files by where it was started. Later events name whatever folder a command runs in.
  const launched = existsSync(launchFolder) ? realPath(launchFolder) : project.cwd;
  const cwd = isInside(root, launched) ? launched : project.cwd;
  if (cwd !== startOf(event)) conversation.add(topics.start, cwd);
  return deliver(reader, event, { root, cwd, touched: [] });
}

async function onTouch(reader: Reader, event: HookEvent): Promise<Reply | undefined> {
  const { host, project, conversation } = event;
  const { root } = project;
  const cwd = startOf(event);
  const files = (await import('../../hosts/events/tool-files.js'))
    .touchedFiles(event)
    .map((name) => join(root, name));
  const standpoint = { root, cwd, touched: project.cwd === cwd ? files : [project.cwd, ...files] };
  if (standpoint.touched.length === 0) return undefined;
  const due = await newlyDue(reader, host, standpoint, conversation.list(topics.entries));
  const paths = due.map(({ path }) => path);
  const claimed = conversation.claim(topics.entries, paths);
  const own = due.filter(({ path }) => claimed.includes(path));
  return own.length > 0 ? deliver(reader, event, standpoint, own) : undefined;
}

function startOf({ project, conversation }: HookEvent): string {
  return conversation.list(topics.start).at(-1) ?? project.root;
}

/** Without `due`, all that applies is due. */
async function deliver(
  reader: Reader,
  event: HookEvent,
  standpoint: Standpoint,
  due?: ChainEntry[],
): Promise<Reply> {
  const { host, name, agentType, conversation } = event;
  const had = conversation.list(topics.texts);
  const { bridge } = await import('../bridge/bridge.js');
  const role = name === 'SubagentStart' ? agentType : undefined;
  const { texts, ...reply } = await bridge(reader, host, standpoint, {
    due,
    role,
    isNew: (text) => !had.includes(shortHash(text)),
  });
  conversation.add(topics.texts, ...texts.map(shortHash));
  return reply;
}
