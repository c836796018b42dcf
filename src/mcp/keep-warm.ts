import { watchFile, existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { passOver } from '../errors.js';
import { warmIndex } from '../recall/warm-index.js';
import { findProject, historyFile } from '../store/project.js';
import { forgetSplitNames } from '../text/words/split-name.js';
import type { Session } from './session.js';

/** Indexing holds up calls, so it waits for a pause between them. */
const pauseMs = 200;
const pollMs = 2000;
const idleMs = 5000;

/**
 * Keeps the index current for the hooks, which cannot wait for it: after each request, and when someone else changes
 * the history. Returns the function to call after each request. None of this keeps the process alive.
 */
export function keepWarm(session: Session): () => void {
  let watched: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  const idle = setTimeout(releaseMemory, idleMs).unref();
  const warm = async (): Promise<void> => {
    const project = findProject(session.directory);
    if (project.isHome) return;
    const { path } = historyFile(project);
    if (path !== watched) watchFile(path, { persistent: false, interval: pollMs }, postpone);
    watched = path;
    // A project that has no history gets no cache either.
    if (existsSync(path)) await warmIndex(project);
  };
  const postpone = (): void => {
    clearTimeout(timer);
    idle.refresh();
    // A history that cannot be read is for the next call to report.
    timer = setTimeout(() => void warm().catch(passOver), pauseMs).unref();
  };
  return postpone;
}

/** A server runs for each open conversation, and indexing leaves tens of megabytes that V8 is in no hurry to free. */
function releaseMemory(): void {
  forgetSplitNames();
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as (options: object) => void;
  collect({ type: 'major', execution: 'sync', flavor: 'last-resort' });
}
