import type { HookEvent, Sender } from '../hosts/events/hook-event.js';
import { shortHash } from '../text/short-hash.js';

/** The hooks for one event all run within this time. */
const sameEventMs = 30_000;

/**
 * The user's settings, the project's and a backstop may each send the same event. Events have no id,
 * so each sender's are counted, and whoever is first with its nth answers that one. Tool events need
 * none of this: their handlers say each thing once, and a denial must never be skipped.
 */
export function isFirstToAnswer(
  event: HookEvent,
  role: string,
  { scope, job, isServer }: Sender,
): boolean {
  const { name, source, prompt, conversation, switches } = event;
  if (name === 'PreToolUse' || name === 'PostToolUse') return true;
  // A sender that may not enforce required commands must not answer for one that may.
  const topic = `answered ${shortHash([name, source, prompt, role, role === 'guard' && switches.rules.isOn].join())}`;
  const sender = [scope, job, isServer].join();
  const now = Date.now();
  if (!conversation.add(topic, `${now} ${sender}`)) return true;

  const senders = conversation
    .list(topic)
    .map((entry) => entry.split(' '))
    .filter(([time]) => now - Number(time) < sameEventMs)
    .map(([, from]) => from);
  const untilOwn = Map.groupBy(senders.slice(0, senders.lastIndexOf(sender) + 1), (from) => from);
  const own = untilOwn.get(sender)?.length ?? 0;
  return untilOwn.entries().every(([from, { length }]) => from === sender || length < own);
}
