import type { Tool } from '@modelcontextprotocol/server';
import { toJsonSchema } from '@valibot/to-json-schema';
import { loadOperation, type OperationName } from '../operations/catalog.js';

/** The operations that agents get. None of them takes a file or folder to open, or changes a guard. */
export const toolNames: OperationName[] = [
  'context',
  'search',
  'show',
  'record',
  'knowledge',
  'audit',
  'maintain',
  'iterate',
];

export async function describeTool(name: OperationName): Promise<Tool> {
  const operation = await loadOperation(name);
  const { properties = {}, required } = toJsonSchema(operation.input, {
    errorMode: 'ignore',
    ignoreActions: ['metadata'],
  });
  if (operation.writes && properties.host) {
    properties.host = {
      ...(properties.host as object),
      description: 'Leave out: Claude Code and Codex are recognised',
    };
  }
  return {
    name,
    description: operation.summary,
    inputSchema: {
      type: 'object',
      properties,
      required,
      additionalProperties: false,
    } as Tool['inputSchema'],
    // Codex asks before a destructive or open-world tool. Only maintenance drops text: other changes quote the old.
    annotations: {
      readOnlyHint: !operation.writes,
      destructiveHint: name === 'maintain',
      openWorldHint: false,
    },
  };
}
