import { Refusal } from '../errors.js';
import type { Project } from '../store/project.js';
import { type Digest, isConversation } from './digest.js';
import { findTranscripts, type Transcript } from './find-transcripts.js';
import { assertMayRead, findConversation } from './list.js';
import { readConversationMarks } from './marks.js';
import { readConversation } from './read-conversation.js';
import { savedSummaries } from './summaries.js';

/** A conversation that has been read. */
export interface Chosen {
  id: string;
  transcript: Transcript;
  lastAt: number;
  digest: Digest;
}

/** The conversation with an id or, without one, the latest that is neither dismissed nor among `own`. It reads as few files as it can. */
export async function chooseConversation(
  project: Project,
  id: string | undefined,
  own: string[],
): Promise<Chosen | undefined> {
  assertMayRead(project);
  const { transcripts } = await findTranscripts(project);
  if (id) {
    const named = read(findConversation(transcripts, id));
    if (named.digest.prompts.length === 0)
      throw new Refusal('That conversation holds nothing that may be handed over.');
    return named;
  }
  const marks = readConversationMarks(project);
  const known = savedSummaries(project);
  let best: Chosen | undefined;
  for (const transcript of transcripts.filter((each) => !own.includes(each.id))) {
    // A file is written no earlier than its last line, but may have been copied or touched later.
    if (best && transcript.modifiedAt <= best.lastAt) break;
    const summary = known[transcript.id];
    if (best && summary?.stamp === transcript.stamp && summary.lastAt <= best.lastAt) continue;
    const chosen = read(transcript);
    const mark = marks.markOf(chosen.id);
    const isDismissed = mark?.state === 'dismissed' && mark.at >= chosen.lastAt;
    if (isConversation(chosen.digest) && !isDismissed && chosen.lastAt > (best?.lastAt ?? 0))
      best = chosen;
  }
  return best;
}

function read(transcript: Transcript): Chosen {
  const { digest } = readConversation(transcript);
  return { id: transcript.id, transcript, lastAt: digest.lastAt || transcript.modifiedAt, digest };
}
