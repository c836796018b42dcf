import { watchFile } from 'node:fs';
import { passOver } from '../errors.js';
import { warmIndex } from '../recall/warm-index.js';
import { findProject, historyFile } from '../store/project.js';

/** Indexing holds up calls, so it waits for a pause between them. */
const pauseMs = 200;
const pollMs = 2000;

/**
 * Keeps the index current for the hooks, which cannot wait for it: after each request, and when someone else changes
 * the history. Returns the function to call after each request. None of this keeps the process alive.
 */
export function keepWarm(directory: string): () => void {
  let watched: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  const warm = async (): Promise<void> => {
    const project = findProject(directory);
    const { path } = historyFile(project);
    if (path !== watched) watchFile(path, { persistent: false, interval: pollMs }, postpone);
    watched = path;
    await warmIndex(project);
  };
  const postpone = (): void => {
    clearTimeout(timer);
    // A history that cannot be read is for the next call to report.
    timer = setTimeout(() => void warm().catch(passOver), pauseMs).unref();
  };
  return postpone;
}
