import { hookMark } from '../../text/injected.js';
import type { HookEvent } from '../../hosts/events/hook-event.js';
import type { Reply } from '../../hosts/events/reply.js';

const oneLineAfterHash = /^[#＃][ \u3000]+\S.{0,2000}$/;

/** Points out that a one-line prompt which starts with `# ` may be a rule to keep. The agent judges, and writes. */
export function handle({ prompt, paths }: HookEvent): Reply | undefined {
  if (!oneLineAfterHash.test(prompt.trim())) return undefined;
  return {
    context:
      `${hookMark} A one-line prompt that starts with "# " is how users add a standing rule. If this one reads as ` +
      `a rule, keep it by running, in the project's root: ${paths.command} rules note "TEXT". Add --to local if ` +
      'it is only for this user, or --to user if it is for all their projects. Nothing has been written yet.',
  };
}
