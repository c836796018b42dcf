import { passOver } from '../errors.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import { skillName } from '../hosts/layout.js';
import { hookCharacterLimit } from '../recall/budget.js';
import { hookMark } from '../text/injected.js';
import { classify, type Classification } from '../triggers/classify.js';
import { archivingBar } from './archiving-bar.js';
import { isOptedOut, optIn, optOut } from './opt-out.js';

/** A handoff leaves this much of the hosts' limit to the history's hits. */
const bytesForHits = 2000;

/** Looks up what a prompt asks about, or names the writing mode that it calls for. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  if (event.project.isHome || !event.prompt.trim()) return undefined;
  const verdict = classify(event.prompt);
  const { mode } = verdict;
  const isFirstPrompt = event.conversation.claim('prompted', ['yes']).length > 0;
  if (verdict.optOut) await optOut(event);
  if (mode === 'retrieve' || mode === 'none')
    return { context: await recall(event, verdict, isFirstPrompt) };

  if (mode === 'explicit-archive') optIn(event);
  const isUnwanted =
    mode === 'auto-archive' && (!event.switches['auto-archive'].isOn || (await isOptedOut(event)));
  return event.agentId || isUnwanted
    ? undefined
    : { context: `${hookMark} ${adviceFor(verdict, event)}` };
}

async function recall(
  event: HookEvent,
  { mode, resumes, bareContinue, wants }: Classification,
  isFirstPrompt: boolean,
): Promise<string> {
  const { hitsFor, strongHitsFor } = await import('./prompt-hits.js');
  const carriesOn = !event.agentId && (resumes || (bareContinue && isFirstPrompt));
  const handoff = carriesOn
    ? await (
        await import('../conversations/hooks.js')
      )
        .handOver(event, hookCharacterLimit - bytesForHits)
        .catch(passOver)
    : undefined;
  if (handoff) {
    const hits = await hitsFor(event, {
      bytes: hookCharacterLimit - Buffer.byteLength(handoff) - 1,
      saysIfNone: false,
    }).catch(passOver);
    return [handoff, hits].filter(Boolean).join('\n');
  }
  if (mode === 'none') return strongHitsFor(event);
  const list = wants && (await (await import('./prompt-lists.js')).listFor(event, wants));
  return list || hitsFor(event);
}

function adviceFor({ mode, tool }: Classification, { paths }: HookEvent): string {
  const skill = `the ${skillName} skill (${paths.skillFile})`;
  if (mode === 'explicit-archive')
    return `The user seems to ask for this work to be recorded (mode: explicit-archive). If so, follow ${skill}.`;
  if (mode === 'auto-archive')
    return `This seems to end a phase (mode: auto-archive). ${archivingBar} Follow ${skill}, or else write nothing.`;
  const [wish, start] = {
    audit: ['for the project history to be tidied', 'starting with `audit`'],
    undo: ['to take back the last write to the project history', 'using `undo`'],
    forget: ['to delete something from the project history', 'using `search` and then `forget`'],
    'catch-up': [
      'to fill the project history from past conversations',
      'starting with its references/catching-up.md',
    ],
  }[tool ?? 'audit'];
  return `The user seems to ask ${wish} (mode: maintain). If so, follow ${skill}, ${start}.`;
}
