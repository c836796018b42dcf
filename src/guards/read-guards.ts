import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { codeOf } from '../errors.js';
import { countLineBreaks } from '../text/lines.js';
import { configFile } from '../hosts/layout.js';
import { guardKinds, tidyCommand, type Guard, type GuardKind, type Guards } from './config.js';
import { whyUnfit } from './why-unfit.js';

type Complain = (offset: number, cause: string) => void;

const sizeLimit = 1024 * 1024;

/** A project's guards. This never throws, and a missing file has none. */
export function readGuards(root: string): Guards {
  const unreadable = (fault: string): Guards => ({ deny: [], require: [], fault });
  const path = join(root, configFile);
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return { deny: [], require: [] };
    if (!stats.isFile() || stats.size > sizeLimit)
      return unreadable('it must be a file of at most 1 MB');
    const bytes = readFileSync(path);
    const guards = parseGuards(bytes.toString());
    return isUtf8(bytes) && !bytes.includes(0)
      ? guards
      : { ...guards, fault: 'it is not saved as UTF-8' };
  } catch (error) {
    return unreadable(`it cannot be opened (${codeOf(error) ?? 'nested too deeply'})`);
  }
}

/** One slip must not switch every guard off, so this reads on past a fault. Comments and trailing commas are fine. */
export function parseGuards(text: string): Guards {
  const guards: Guards = { deny: [], require: [] };
  const complain: Complain = (offset, cause) => {
    guards.fault ??= `line ${countLineBreaks(text.slice(0, offset)) + 1} ${cause}`;
  };
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  if (errors[0]) complain(errors[0].offset, 'is not valid JSON');

  const lists = members(root, ['guards'], complain).get('guards');
  for (const [kind, list] of members(lists, guardKinds, complain)) {
    if (list.type !== 'array') complain(list.offset, `must give "${kind}" as an array`);
    const items = list.type === 'array' ? (list.children ?? []) : [list];
    guards[kind] = items.flatMap((item) => readGuard(kind, item, complain) ?? []);
  }
  return guards;
}

function readGuard(kind: GuardKind, item: Node, complain: Complain): Guard | undefined {
  const fields =
    item.type === 'object' ? members(item, ['command', 'reason'], complain) : undefined;
  const command: unknown = (fields ? fields.get('command') : item)?.value;
  const reason: unknown = fields?.get('reason')?.value;
  const unfit = typeof command === 'string' ? whyUnfit(kind, command) : 'is missing or is not text';
  if (unfit) complain(item.offset, `has a command that ${unfit}`);
  if (unfit || typeof command !== 'string') return undefined;
  return {
    command: tidyCommand(command),
    ...(typeof reason === 'string' && reason.trim() && { reason: reason.trim() }),
  };
}

/** `$schema`, `$comment` and `//` are keys that people use for remarks. */
const remarkKey = /^(?:\$|\/\/)/;

/** An object's values by key. A misspelt or repeated key would drop guards in silence, so it is a fault. */
function members<Key extends string>(
  node: Node | undefined,
  keys: readonly Key[],
  complain: Complain,
): Map<Key, Node> {
  const found = new Map<Key, Node>();
  if (!node) return found;
  const names = keys.map((key) => `"${key}"`).join(' or ');
  if (node.type !== 'object') {
    complain(node.offset, `must open an object with ${names}`);
    return found;
  }
  for (const { offset, children = [] } of node.children ?? []) {
    const [name, value] = children;
    const key = keys.find((known) => known === name?.value);
    const isRemark = remarkKey.test(String(name?.value));
    if (key && found.has(key)) complain(offset, `repeats "${key}"`);
    else if (key && value) found.set(key, value);
    else if (!isRemark) complain(offset, `has a key other than ${names}`);
  }
  return found;
}
