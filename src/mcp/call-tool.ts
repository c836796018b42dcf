import type { CallToolResult } from '@modelcontextprotocol/server';
import { hostOfClient, isReadOnlyCall } from '../hosts/mcp-client.js';
import { loadOperation } from '../operations/catalog.js';
import { parseInput } from '../operations/parse-input.js';
import { describeError, Refusal } from '../errors.js';
import { findProject } from '../store/project.js';
import { cut } from '../text/cut.js';
import { frameRecalled, isFramed } from '../text/injected.js';
import { toolNames } from './tools.js';

export interface ToolCall {
  name: string;
  input: unknown;
  clientName?: string;
  meta?: Record<string, unknown>;
}

/** The result goes out once, as text: Codex would show the model a structured copy too. */
export async function callTool(call: ToolCall, directory: string): Promise<CallToolResult> {
  try {
    return { content: [{ type: 'text', text: await run(call, directory) }] };
  } catch (error) {
    // An example in flags would only mislead: a tool's caller has the schema.
    const text = describeError(error).replace(/ Example: rrr .*$/, '');
    return { content: [{ type: 'text', text }], isError: true };
  }
}

async function run(
  { name, input: given, clientName, meta }: ToolCall,
  directory: string,
): Promise<string> {
  const toolName = toolNames.find((candidate) => candidate === name);
  if (!toolName)
    throw new Refusal(
      `There is no tool "${cut(name, 24)}". The tools are: ${toolNames.join(', ')}.`,
    );
  const operation = await loadOperation(toolName);
  const input = parseInput(operation, given);

  const writes = operation.writes?.(input) ?? false;
  if (writes && !input.dryRun && isReadOnlyCall(meta)) {
    throw new Refusal(
      'This conversation is read-only, so nothing was written. Give the user the conclusion, and say that archiving needs a conversation that may write.',
    );
  }
  // On a tool that reads, `host` is a filter.
  if (writes && 'host' in operation.input.entries)
    input.host = hostOfClient(clientName) ?? input.host;

  const result = await operation.run(input, {
    project: findProject(directory),
    caller: { host: hostOfClient(clientName) },
  });
  const text = operation.render(result);
  const body = writes || isFramed(text) ? text : frameRecalled(text);
  return [...(result.warnings ?? []).map((warning) => `Warning: ${warning}`), body]
    .join('\n')
    .toWellFormed();
}
