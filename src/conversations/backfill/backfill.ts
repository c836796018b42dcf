import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../errors.js';
import { askHost } from '../../hosts/ask-host.js';
import { findHost } from '../../hosts/host-program.js';
import { hostKeys, type HostKey } from '../../hosts/registry.js';
import { isUsageLimit } from '../../hosts/transcripts/failure.js';
import type { Progress } from '../../progress.js';
import { readBriefing } from '../../recall/briefing.js';
import { readJournal } from '../../store/journal/files.js';
import { readMarks, setMarks } from '../../store/marks.js';
import { prepareDestination } from '../../store/new-history.js';
import type { Project } from '../../store/project.js';
import { newRun } from '../../store/run.js';
import { timeOf } from '../describe.js';
import { listConversations, type Conversation } from '../list.js';
import type { Mark } from '../marks.js';
import { conversationText, questionAbout } from './question.js';
import { readAnswer } from './read-answer.js';
import { writeAnswer, type Filled } from './write-answer.js';

export interface BackfillOptions {
  /** A date such as 20260308. */
  since?: string;
  limit?: number;
  /** The host that gets every conversation. By default each goes to the one that held it. */
  host?: HostKey;
  dryRun?: boolean;
}

export interface Backfilled {
  /** Names this run for `undo`. */
  run: string;
  /** What goes, or went, to each host. */
  sent: { host: HostKey; conversations: number; bytes: number }[];
  conversations: ({
    id: string;
    status: 'archived' | 'dismissed' | 'failed';
    cause?: string;
  } & Partial<Filled>)[];
  /** How many are still open. */
  left: number;
  /** Why the run ended early. */
  stopped?: string;
}

/** A host that fails this often in a row will not answer the rest either. */
const mostFailures = 3;

/** Has the user's own hosts distil the open conversations, oldest first, and archives their answers. */
export async function backfill(
  given: Project,
  options: BackfillOptions,
  progress?: Progress,
): Promise<Backfilled> {
  const project = { ...given, run: newRun('backfill') };
  if (!options.dryRun) await catchUpOnMarks(project);
  const open = (await listConversations(project, { progress })).conversations
    .filter(({ state }) => state === 'open')
    .reverse();
  const isInPeriod = ({ lastAt }: Conversation): boolean =>
    timeOf(lastAt).replaceAll('-', '') >= (options.since ?? '');
  const chosen = open.filter(isInPeriod).slice(0, options.limit);
  const result: Backfilled = {
    run: project.run.id,
    sent: [],
    conversations: [],
    left: open.length,
  };
  if (!options.dryRun && chosen.length > 0) await assertReady(project, chosen, options);

  let failures = 0;
  for (const [index, conversation] of chosen.entries()) {
    progress?.(`Conversation ${index + 1} of ${chosen.length}`, index, chosen.length);
    const host = options.host ?? conversation.transcript.host;
    const question = questionAbout(
      await conversationText(conversation),
      (await readBriefing(project)).knowledge,
    );
    noteSent(result, host, question);
    if (options.dryRun) continue;
    try {
      const filled = await writeAnswer(
        project,
        conversation,
        readAnswer(await askInEmptyFolder(host, question)),
      );
      result.conversations.push({
        id: conversation.id,
        status: filled.records.length > 0 ? 'archived' : 'dismissed',
        ...filled,
      });
      result.left -= 1;
      failures = 0;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      result.conversations.push({ id: conversation.id, status: 'failed', cause: error.message });
      failures = error.message.includes('gave no answer') ? failures + 1 : 0;
      if (failures > 0 && isUsageLimit(error.message))
        return { ...result, stopped: 'a usage limit was reached' };
      if (failures === mostFailures)
        return { ...result, stopped: `the host failed ${mostFailures} times in a row` };
    }
  }
  return result;
}

/** Refuses before anything is sent. A conversation never goes to another vendor unless the user names it. */
async function assertReady(
  project: Project,
  chosen: Conversation[],
  { host }: BackfillOptions,
): Promise<void> {
  const needed = new Set(chosen.map(({ transcript }) => host ?? transcript.host));
  const missing = hostKeys.find((key) => needed.has(key) && !findHost(key));
  if (missing)
    throw new Refusal(
      `${missing} is not on the PATH. Install it, or name the host that is to read all conversations with --host.`,
    );
  const [problem] = (await readBriefing(project)).warnings;
  if (problem) throw new Refusal(`${problem} Nothing was sent.`);
  await prepareDestination(project);
}

/** A run that was killed between a write and its mark has left the mark in the journal. */
async function catchUpOnMarks(project: Project): Promise<void> {
  const { entries } = readJournal(project.root);
  const undone = new Set(entries.map(({ undoes }) => undoes));
  const marks = readMarks(project) as Record<string, Mark | undefined>;
  const meant = entries
    .filter(({ run }) => !undone.has(run.id))
    .flatMap(({ newMarks }) => Object.entries(newMarks ?? {}));
  const missed = meant.filter(([id, mark]) => (mark as Mark).at > (marks[id]?.at ?? 0));
  if (missed.length > 0) await setMarks(project, Object.fromEntries(missed));
}

function noteSent({ sent }: Backfilled, host: HostKey, question: string): void {
  const total = sent.find((each) => each.host === host) ?? { host, conversations: 0, bytes: 0 };
  if (!sent.includes(total)) sent.push(total);
  total.conversations += 1;
  total.bytes += Buffer.byteLength(question);
}

/** There, no project's settings, hooks or files are within the host's reach. */
async function askInEmptyFolder(host: HostKey, question: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'rrr-backfill-'));
  try {
    return (await askHost(question, folder, host, 0)).answer;
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
