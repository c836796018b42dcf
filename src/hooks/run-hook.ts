import { fstatSync, readFileSync } from 'node:fs';
import { hostKeys } from '../hosts/registry.js';
import { describeError, Refusal } from '../errors.js';
import { isSwitchedOn } from '../is-switched-on.js';
import { writeOut } from '../store/stdio.js';
import { handlers, type Handler } from './handlers.js';
import { readEvent, type HookEvent } from '../hosts/events/hook-event.js';
import { formatReplies, type Reply } from '../hosts/events/reply.js';

/** Answers the event on standard input. It never throws: a hook's own failure must not stop the host. */
export async function runHook(args: string[], directory?: string): Promise<void> {
  try {
    const host = hostKeys.find(
      (key) => args.includes(`--host=${key}`) || args[args.indexOf('--host') + 1] === key,
    );
    if (!host)
      throw new Refusal('hook needs --host claude or --host codex. See `rrr hook --help`.');
    // A terminal would wait for ever.
    const event = fstatSync(0).isCharacterDevice()
      ? undefined
      : readEvent(readFileSync(0, 'utf8'), host, directory);
    if (!event) return;
    const output = formatReplies(event.name, await repliesTo(event, rolesFor(args)));
    if (output) writeOut(1, output);
  } catch (error) {
    report(error);
  }
}

function rolesFor(args: string[]): Handler['role'][] {
  const roles: Handler['role'][] = args.includes('--rules') ? ['bridge'] : ['guard', 'history'];
  return isSwitchedOn('RRR_OFF') ? roles.filter((role) => role === 'guard') : roles;
}

async function repliesTo(event: HookEvent, roles: Handler['role'][]): Promise<Reply[]> {
  const replies: Reply[] = [];
  for (const handler of handlers) {
    if (!roles.includes(handler.role) || !handler.events.includes(event.name)) continue;
    try {
      const reply = await (await handler.load()).handle(event);
      if (reply) replies.push(reply);
      if (reply?.deny) break;
    } catch (error) {
      report(error);
    }
  }
  return replies;
}

/** With exit code 0, hosts keep standard error out of the conversation, and `doctor` shows it. */
function report(error: unknown): void {
  writeOut(2, `rrr: ${describeError(error)}\n`);
}
