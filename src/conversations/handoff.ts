import { existsSync } from 'node:fs';
import { Refusal } from '../errors.js';
import { needsZoneNote, zoneNote } from '../history/clock.js';
import { hostNameOf } from '../hosts/registry.js';
import { findClone } from '../store/clone.js';
import { git } from '../store/git.js';
import type { Project } from '../store/project.js';
import { count } from '../text/count.js';
import { cut, firstBytes } from '../text/cut.js';
import { asRecalled, frameRecalled } from '../text/injected.js';
import { oneLine } from '../text/one-line.js';
import type { Chosen } from './choose.js';
import { ageOf, timeOf } from './describe.js';
import type { Digest } from './digest.js';
import { fitParts } from './fit-parts.js';
import { fitToShow } from './fit-to-show.js';
import { partsOf } from './handoff-parts.js';
import { readConversation } from './read-conversation.js';

const handoffBytes = 9000;
/** A host that is at work writes to its file more often than this. */
const stillRunningMs = 90_000;

/** What someone needs to carry on from a conversation, framed as data, in at most `bytes`. */
export async function handoffText(
  project: Project,
  conversation: Chosen,
  bytes = handoffBytes,
): Promise<string> {
  const { transcript, id, digest } = conversation;
  const parts = partsOf(digest, transcript.root, await uncommittedIn(transcript.root));
  const place = transcript.root === project.root ? '' : `, in the worktree ${transcript.root}`;
  const opening = [
    `Handoff of a ${hostNameOf[transcript.host]} conversation [${id}], last active ${timeOf(conversation.lastAt)} (${ageOf(conversation.lastAt)})`,
    digest.branch ? `, on the branch ${digest.branch}` : '',
  ].join('');

  const [ending = '', ...texts] = (
    await fitToShow(transcript.root, [
      endingOf(digest, transcript.modifiedAt),
      ...parts.flatMap((part) => part.texts),
    ])
  ).map(asRecalled);
  const safeParts = parts.map((part) => ({ ...part, texts: texts.splice(0, part.texts.length) }));
  const head = asRecalled(`${cut(oneLine(opening + place), 500)}.\n${cut(ending, 300)}`);
  const foot = `All that was said: \`handoff\` with the id ${id} and page 1.${needsZoneNote(head) ? ` ${zoneNote}` : ''}`;
  const compose = (middle: string[]): string =>
    frameRecalled(['', head, ...middle, foot].join('\n\n').slice(1));
  // The line break after the text counts too.
  return compose(fitParts(safeParts, bytes - Buffer.byteLength(compose([])) - 1));
}

function endingOf({ ending }: Digest, modifiedAt: number): string {
  const cause = ending?.message ? `: ${oneLine(ending.message)}` : '.';
  if (ending?.how === 'finished') return 'Its last turn finished.';
  if (ending?.how === 'interrupted') return 'The user interrupted its last turn.';
  if (ending?.how === 'limit') return `Its last turn was cut off by a usage limit${cause}`;
  if (ending?.how === 'error') return `Its last turn was cut off by an error${cause}`;
  return Date.now() - modifiedAt < stillRunningMs
    ? 'Its last turn has not ended, and may still be running.'
    : 'Its last turn was cut off before it finished.';
}

/** The changed and untracked files of a worktree, from the project's root. */
async function uncommittedIn(root: string): Promise<Set<string>> {
  const clone = existsSync(root) ? findClone(root) : undefined;
  const status =
    clone &&
    (await git(
      root,
      '--no-optional-locks',
      'status',
      '--porcelain',
      '-z',
      '--no-renames',
      '--untracked-files=all',
      '--',
      '.',
    ));
  // Each entry is two letters, a space and a path from the top.
  return new Set(
    status?.split('\0').map((entry) => entry.slice('XY '.length + (clone?.prefix.length ?? 0))),
  );
}

/** One page of everything that the user and the agent said. */
export async function handoffPage(
  { transcript, id }: Chosen,
  page: number,
): Promise<{ text: string; pages: number }> {
  const { said } = readConversation(transcript, { allSaid: true });
  const texts = await fitToShow(
    transcript.root,
    said.map(({ text }) => text),
  );
  const whole = asRecalled(
    said
      .map(
        ({ by, at }, index) =>
          `## ${by === 'user' ? 'User' : 'Agent'}, ${timeOf(at)}\n${texts[index]?.replace(/^/gm, '> ')}`,
      )
      .join('\n\n'),
  );
  const pages = paginate(whole, handoffBytes - 400);
  const body = pages[page - 1];
  if (body === undefined)
    throw new Refusal(
      `This conversation has ${count(pages.length, 'page')}. Ask for one of those.`,
    );
  const next = page < pages.length ? `Next: page ${page + 1}.` : 'This is the last page.';
  return {
    text: frameRecalled(
      `\nConversation [${id}], page ${page} of ${pages.length}\n\n${body.trim()}\n\n${next}`,
    ),
    pages: pages.length,
  };
}

/** Pages end at a line's end where there is one in their second half. */
function paginate(text: string, bytes: number): string[] {
  const pages: string[] = [];
  for (let start = 0; start < text.length; start += (pages.at(-1) as string).length) {
    const most = firstBytes(text.slice(start, start + bytes), bytes);
    const lineEnd = most.lastIndexOf('\n') + 1;
    pages.push(
      start + most.length < text.length && lineEnd > most.length / 2
        ? most.slice(0, lineEnd)
        : most,
    );
  }
  return pages;
}
