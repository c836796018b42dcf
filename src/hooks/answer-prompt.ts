import { skillFile, skillName } from '../hosts/layout.js';
import { hookMark } from '../text/injected.js';
import { classify, type Mode } from '../triggers/classify.js';
import type { HookEvent } from '../hosts/events/hook-event.js';
import { isOptedOut, optIn, optOut } from './opt-out.js';
import type { Reply } from '../hosts/events/reply.js';

const skill = `the ${skillName} skill (${skillFile})`;

const advice: Record<Exclude<Mode, 'retrieve' | 'none'>, string> = {
  'explicit-archive': `The user seems to ask for this work to be recorded (mode: explicit-archive). If so, follow ${skill}.`,
  'auto-archive': `This seems to end a phase (mode: auto-archive). If it reached a verified, reusable conclusion, follow ${skill} and archive it before your final answer; otherwise write nothing.`,
  maintain: `The user seems to ask for the project history to be tidied (mode: maintain). If so, follow ${skill}, starting with \`audit\`.`,
};

/** Looks up what a prompt asks about, or names the writing mode that it calls for. */
export async function handle(event: HookEvent): Promise<Reply | undefined> {
  if (event.project.isHome || !event.prompt.trim()) return undefined;
  const { mode, optOut: refuses } = classify(event.prompt);
  if (refuses) await optOut(event);

  if (mode === 'retrieve' || mode === 'none') {
    const { hitsFor, strongHitsFor } = await import('./prompt-hits.js');
    return { context: await (mode === 'retrieve' ? hitsFor : strongHitsFor)(event) };
  }
  if (mode === 'explicit-archive') optIn(event);
  if (event.agentId || (mode === 'auto-archive' && (await isOptedOut(event)))) return undefined;
  return { context: `${hookMark} ${advice[mode]}` };
}
