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
  'log',
  'handoff',
  'undo',
  'forget',
];

export async function describeTool(name: OperationName): Promise<Tool> {
  const operation = await loadOperation(name);
  const { properties = {}, required } = toJsonSchema(operation.input, {
    errorMode: 'ignore',
    // The server checks these itself, and they would only lengthen what the model reads.
    ignoreActions: ['metadata', 'regex', 'min_length'],
  });
  // The client says who writes.
  if (operation.writes) delete properties.host;
  return {
    name,
    description: operation.summary,
    inputSchema: {
      type: 'object',
      properties,
      ...(required?.length && { required }),
      additionalProperties: false,
    } as Tool['inputSchema'],
    // Codex asks before a destructive or open-world tool. Most changes quote the text that they replace.
    annotations: {
      readOnlyHint: !operation.writes,
      destructiveHint: operation.destroys === true,
      openWorldHint: false,
    },
  };
}
