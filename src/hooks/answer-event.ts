import { describeError } from '../errors.js';
import type { HookEvent, Sender } from '../hosts/events/hook-event.js';
import { formatReplies, type Reply } from '../hosts/events/reply.js';
import { isSwitchedOn } from '../is-switched-on.js';
import { writeOut } from '../store/stdio.js';
import { isFirstToAnswer } from './answer-once.js';
import { handlers, type Handler } from './handlers.js';
import { olderProjectNotice } from './older-project.js';

/** What to print for an event, whether a command or the server got it. A handler that fails is reported and passed over. */
export async function answerEvent(event: HookEvent, sender: Sender): Promise<string> {
  const older = sender.scope === 'user' ? olderProjectNotice(event, sender) : undefined;
  const due = handlers.filter(({ events }) => events.includes(event.name));
  const roles = rolesOf(event, sender)
    .filter((role) => (role === 'guard' || !older) && due.some((handler) => handler.role === role))
    .filter((role) => isFirstToAnswer(event, role, sender));

  const replies: Reply[] = older ? [older] : [];
  for (const handler of due.filter(({ role }) => roles.includes(role))) {
    try {
      const reply = await (await handler.load()).handle(event);
      if (reply) replies.push(reply);
      if (reply?.deny) break;
    } catch (error) {
      report(error);
    }
  }
  // A fork has all that its parent was told. The handlers have now noted that as sent.
  const said = event.source === 'fork' ? replies.map(({ notice }) => ({ notice })) : replies;
  return formatReplies(event.sentAs, said);
}

function rolesOf({ switches }: HookEvent, { job }: Sender): Handler['role'][] {
  const isOn = switches.enabled.isOn && !isSwitchedOn('RRR_OFF');
  if (job === 'rules') return isOn && switches.rules.isOn ? ['bridge'] : [];
  return job === 'main' && isOn ? ['guard', 'history'] : ['guard'];
}

/** Hosts keep standard error out of the conversation, and `doctor` shows it. */
export function report(error: unknown): void {
  writeOut(2, `rrr: ${describeError(error)}\n`);
}
