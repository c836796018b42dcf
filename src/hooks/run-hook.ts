import { existsSync, fstatSync, readFileSync } from 'node:fs';
import { Refusal } from '../errors.js';
import { eventOf, type Sender } from '../hosts/events/hook-event.js';
import { readPayload } from '../hosts/hook-payload.js';
import { hostFlags, hostKeys, hostOf } from '../hosts/registry.js';
import { parseObject, textOf, type Fields } from '../hosts/transcripts/loose-json.js';
import { findProject, hasHistory } from '../store/project.js';
import { writeOut } from '../store/stdio.js';
import { answerEvent, report } from './answer-event.js';

/** Answers the event on standard input. It never throws: a hook's own failure must not stop the host. */
export async function runHook(args: string[], directory?: string): Promise<void> {
  try {
    const sender = senderOf(args);
    // A terminal would wait for ever.
    const fields = fstatSync(0).isCharacterDevice()
      ? undefined
      : parseObject(readFileSync(0, 'utf8'));
    const payload = fields && readPayload(fields, launchFolderOf(sender, fields));
    const output = payload && (await answerEvent(eventOf(payload, sender, directory), sender));
    if (output) writeOut(1, output);
  } catch (error) {
    report(error);
  }
}

function senderOf(args: string[]): Sender {
  const has = (flag: string, value: string): boolean =>
    args.includes(`${flag}=${value}`) || args[args.indexOf(flag) + 1] === value;
  const host = hostKeys.find((key) => has('--host', key));
  if (!host) throw new Refusal(`hook needs ${hostFlags}. See \`rrr hook --help\`.`);
  const scope = (['project', 'user'] as const).find((name) => has('--scope', name));
  const job = (['rules', 'guards'] as const).find((name) => args.includes(`--${name}`)) ?? 'main';
  return { host, scope, job, isServer: false };
}

/** A host that names no launch folder runs its hooks there, while a tool event names the folder that the command runs in. */
function launchFolderOf({ host }: Sender, fields: Fields): string {
  const variable = hostOf(host).launchFolderVariable;
  if (variable) return process.env[variable] ?? '';
  const cwd = textOf(fields.cwd);
  const mayHaveStrayed =
    Boolean(fields.tool_name) && !(existsSync(cwd) && hasHistory(findProject(cwd).root));
  return mayHaveStrayed ? process.cwd() : '';
}
