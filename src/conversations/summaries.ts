import { attempt } from '../errors.js';
import type { Progress } from '../progress.js';
import type { Project } from '../store/project.js';
import { readState, writeState } from '../store/state-file.js';
import type { Summary } from './digest.js';
import type { Transcript } from './find-transcripts.js';
import { transcriptCache } from './transcript-cache.js';

export interface Pace {
  /** For a hook: when to stop reading files, by `performance.now()`. */
  deadline?: number;
  progress?: Progress;
}

/** The summaries of some transcripts. With a deadline, those that there was no time for are missing. */
export async function summarise(
  project: Project,
  transcripts: Transcript[],
  { deadline, progress }: Pace,
): Promise<Map<Transcript, Summary>> {
  const path = transcriptCache(project, 'summaries');
  const saved = savedSummaries(project);
  const summaries = new Map<Transcript, Summary>();
  const stale: Transcript[] = [];
  for (const transcript of transcripts) {
    const summary = saved[transcript.id];
    const isEnough = deadline !== undefined || summary?.firstRequest !== undefined;
    if (summary?.stamp === transcript.stamp && isEnough) summaries.set(transcript, summary);
    else stale.push(transcript);
  }
  if (stale.length === 0) return summaries;

  const { summariseAfresh } = await import('./summarise-afresh.js');
  for (const [transcript, summary] of await summariseAfresh(project, stale, deadline, progress)) {
    summaries.set(transcript, summary);
    saved[transcript.id] = summary;
  }
  // Only a whole listing knows which conversations the hosts have deleted.
  const kept =
    deadline === undefined
      ? Object.fromEntries([...summaries].map(([{ id }, summary]) => [id, summary]))
      : saved;
  attempt(() => {
    writeState(path, kept);
  });
  return summaries;
}

/** By conversation id. Any may be out of date. */
export function savedSummaries(project: Project): Record<string, Summary | undefined> {
  return {
    ...(readState(transcriptCache(project, 'summaries')) as Record<string, Summary> | undefined),
  };
}
