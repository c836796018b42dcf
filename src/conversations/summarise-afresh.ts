import { attempt } from '../errors.js';
import type { Progress } from '../progress.js';
import type { Project } from '../store/project.js';
import { cut } from '../text/cut.js';
import { oneLine } from '../text/one-line.js';
import type { Summary } from './digest.js';
import type { Transcript } from './find-transcripts.js';
import { readConversation } from './read-conversation.js';

const requestLength = 120;
/** Enough for a secret that starts within `requestLength` to be seen whole. */
const scannedLength = 1000;

export async function summariseAfresh(
  { root }: Project,
  transcripts: Transcript[],
  deadline: number | undefined,
  progress?: Progress,
): Promise<Map<Transcript, Summary>> {
  const quick = deadline !== undefined;
  const summaries = new Map<Transcript, Summary>();
  const requests: string[] = [];
  for (const [index, transcript] of transcripts.entries()) {
    if (quick && performance.now() > deadline) break;
    progress?.('Reading conversations', index, transcripts.length);
    const digest = attempt(() => readConversation(transcript, { quick }).digest);
    if (!digest) continue;
    const { prompts, work, hasCalls, branch, archivedAt, recordIds } = digest;
    const lastAt = digest.lastAt || transcript.modifiedAt;
    summaries.set(transcript, {
      stamp: transcript.stamp,
      prompts,
      work,
      hasCalls,
      branch,
      lastAt,
      archivedAt,
      recordIds,
      files: digest.files.size,
    });
    requests.push((digest.firstRequest ?? digest.requests[0] ?? '').slice(0, scannedLength));
  }
  if (quick) return summaries;

  const { fitToShow } = await import('./fit-to-show.js');
  const shown = await fitToShow(root, requests);
  for (const [index, summary] of [...summaries.values()].entries())
    summary.firstRequest = cut(oneLine(shown[index] ?? ''), requestLength);
  return summaries;
}
