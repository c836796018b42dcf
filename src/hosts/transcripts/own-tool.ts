import { fieldsOf } from './loose-json.js';
import type { OwnToolCall } from './transcript.js';

/** `mcp__rrr__record`, and in older releases of Codex `rrr__record`. */
const ownToolName = /^(?:mcp__)?rrr__(\w+)$/;

/** A successful call, if it is of one of this program's tools. */
export function ownToolCall(name: string, input: unknown, output: string): OwnToolCall[] {
  const tool = ownToolName.exec(name)?.[1];
  return tool ? [{ kind: 'own-tool', tool, input: fieldsOf(input), output }] : [];
}
