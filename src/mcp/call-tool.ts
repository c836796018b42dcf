import type { CallToolResult } from '@modelcontextprotocol/server';
import { hostOfClient, isReadOnlyCall } from '../hosts/mcp-client.js';
import { hostOf } from '../hosts/registry.js';
import { loadOperation, type OperationName } from '../operations/catalog.js';
import { parseInput } from '../operations/parse-input.js';
import { describeError, Refusal } from '../errors.js';
import { perform, renderResult } from '../operations/perform.js';
import { findProject } from '../store/project.js';
import { readSwitches } from '../store/switches.js';
import { frameRecalled, isFramed } from '../text/injected.js';
import type { Session } from './session.js';

export interface ToolCall {
  name: string;
  input: unknown;
  clientName?: string;
  meta?: Record<string, unknown>;
}

/** The result goes out once, as text: Codex would show the model a structured copy too. */
export async function callTool(
  call: ToolCall & { name: OperationName },
  session: Session,
): Promise<CallToolResult> {
  try {
    return { content: [{ type: 'text', text: await run(call, session) }] };
  } catch (error) {
    // An example in flags would only mislead: a tool's caller has the schema.
    const text = describeError(error).replace(/ Example: rrr .*$/, '');
    return { content: [{ type: 'text', text }], isError: true };
  }
}

async function run(
  { name, input: given, clientName, meta = {} }: ToolCall & { name: OperationName },
  session: Session,
): Promise<string> {
  const project = findProject(session.directory);
  if (!readSwitches(project.root).enabled.isOn)
    throw new Refusal('The user has switched the project history off here. Carry on without it.');
  const operation = await loadOperation(name);
  const input = parseInput(operation, given);

  const writes = operation.writes?.(input) ?? false;
  if (writes && !input.dryRun && isReadOnlyCall(meta)) {
    throw new Refusal(
      'This conversation is read-only, so nothing was written. Give the user the conclusion, and say that archiving needs a conversation that may write.',
    );
  }
  const host = hostOfClient(clientName);
  // The client says who writes. On a tool that reads, `host` is a filter.
  if (writes && 'host' in operation.input.entries) input.host = host;

  const sessionId =
    session.sessionId ??
    (host && (hostOf(host).threadOf?.(meta) ?? process.env[hostOf(host).sessionVariable]));
  const result = await perform(operation, input, { project, caller: { host, sessionId } });
  const text = renderResult(operation, result);
  const body = writes || isFramed(text) ? text : frameRecalled(text);
  return [...(result.warnings ?? []).map((warning) => `Warning: ${warning}`), body]
    .join('\n')
    .toWellFormed();
}
