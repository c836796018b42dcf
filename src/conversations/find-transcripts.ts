import { existsSync, statSync } from 'node:fs';
import { attempt } from '../errors.js';
import { hostKeys, hostOf, type HostKey } from '../hosts/registry.js';
import type { Origin, TranscriptFormat } from '../hosts/transcripts/transcript.js';
import { findClone, rootsInWorktrees } from '../store/clone.js';
import type { Project } from '../store/project.js';
import { isInside, realPath } from '../store/real-path.js';
import { readState, writeState } from '../store/state-file.js';
import { shortHash } from '../text/short-hash.js';
import { transcriptCache } from './transcript-cache.js';

/** The files of one saved conversation. */
export interface Transcript {
  /** This program's own id for it. */
  id: string;
  host: HostKey;
  format: TranscriptFormat;
  path: string;
  origin: Origin;
  modifiedAt: number;
  /** Changes whenever the file does. */
  stamp: string;
  /** The project's root in the worktree that it ran in. */
  root: string;
  /** Subagents that have files among the conversations. */
  subagents: Transcript[];
  /** For a fork that does not copy, the conversation that it goes on from. */
  base?: Transcript;
}

export interface Found {
  /** Last changed first. */
  transcripts: Transcript[];
  /** Files that may be this project's, and whose format is not known. */
  unknown: string[];
}

/** What is remembered of each file, by the end of its path: its origin, or 0 for another project's. */
interface KnownOrigins {
  roots: string[];
  origins: Record<string, Origin | 0>;
}

export function conversationId(host: HostKey, sessionId: string): string {
  return shortHash(`${host} ${sessionId}`);
}

/** The conversations that ran in a project or another worktree of its clone. After `deadline`, no new file is opened. */
export async function findTranscripts(project: Project, deadline = Infinity): Promise<Found> {
  const path = transcriptCache(project, 'origins');
  const saved = readState(path) as KnownOrigins | undefined;
  const roots = rootsOf(project, saved?.roots ?? []);
  const known = saved?.roots.join() === roots.join() ? saved.origins : {};
  const origins: KnownOrigins['origins'] = {};
  const rootOf = rootFinder(project, roots);
  const found: Found = { transcripts: [], unknown: [] };
  let hasNews = false;

  for (const host of hostKeys) {
    const format = await hostOf(host).loadTranscripts();
    // Where names tell the time, this puts the newest first.
    for (const file of format.listFiles(roots).sort().reverse()) {
      const name = file.slice(-nameLength);
      let origin = known[name];
      if (origin === undefined && performance.now() < deadline) {
        const read = attempt(() => format.readOrigin(file)) ?? 'unknown';
        if (read === 'unknown') found.unknown.push(file);
        if (typeof read === 'object') origin = rootOf(read.folder) ? read : 0;
        hasNews ||= origin !== undefined;
      }
      if (origin === undefined) continue;
      origins[name] = origin;
      const root = origin && rootOf(origin.folder);
      const stats = root && statSync(file, { throwIfNoEntry: false });
      if (!origin || !root || !stats) continue;
      const stamp = `${stats.size} ${stats.mtimeMs}`;
      found.transcripts.push({
        id: conversationId(host, origin.sessionId),
        host,
        format,
        path: file,
        origin,
        modifiedAt: stats.mtimeMs,
        stamp,
        root,
        subagents: [],
      });
    }
  }
  if (hasNews)
    attempt(() => {
      writeState(path, { roots, origins } satisfies KnownOrigins);
    });
  return { ...found, transcripts: linked(found.transcripts) };
}

/** The end of a path holds the conversation's id, which is enough to know the file by. */
const nameLength = 64;

/** A worktree that has been removed still counts, unless its path now holds something else. */
function rootsOf({ root }: Project, earlier: string[]): string[] {
  const all = new Set([
    root,
    ...rootsInWorktrees(root),
    ...earlier.filter((folder) => !existsSync(folder)),
  ]);
  // A worktree may lie inside another, so the longest comes first.
  return [...all].sort().sort((a, b) => b.length - a.length);
}

function rootFinder(project: Project, roots: string[]): (folder: string) => string | undefined {
  const ownClone = findClone(project.root)?.commonFolder;
  const answers = new Map<string, string | undefined>();
  const find = (given: string): string | undefined => {
    const folder = attempt(() => realPath(given)) ?? given;
    const root = roots.find((each) => isInside(each.normalize(), folder.normalize()));
    const isNested = root && existsSync(root) && findClone(folder)?.commonFolder !== ownClone;
    return isNested ? undefined : root;
  };
  return (folder) => answers.getOrInsertComputed(folder, find);
}

/** Hangs subagents on their parents, and forks on what they go on from. */
function linked(all: Transcript[]): Transcript[] {
  const byId = new Map(
    all
      .toSorted((a, b) => a.modifiedAt - b.modifiedAt)
      .map((transcript) => [transcript.id, transcript]),
  );
  for (const transcript of byId.values()) {
    const { host, origin } = transcript;
    if (origin.parentId)
      byId.get(conversationId(host, origin.parentId))?.subagents.push(transcript);
    if (origin.base) transcript.base = byId.get(conversationId(host, origin.base.sessionId));
  }
  return [...byId.values()]
    .filter(({ origin }) => origin.parentId === undefined)
    .sort((a, b) => b.modifiedAt - a.modifiedAt);
}
