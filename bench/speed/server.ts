import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { serverCommand } from '../../src/hosts/launcher.js';
import type { Sample } from './time-process.js';
import type { Workspace } from './workspace.js';

const clients = new WeakMap<Workspace, Client>();

/** One round trip to a running server, by the official client. */
export async function call(
  workspace: Workspace,
  name: string,
  input: Record<string, unknown>,
): Promise<Sample> {
  const client = clients.get(workspace) ?? (await connect(workspace));
  const started = performance.now();
  const { content } = await client.callTool({ name, arguments: input });
  return {
    wall: performance.now() - started,
    output: content[0]?.type === 'text' ? content[0].text : '',
  };
}

async function connect(workspace: Workspace): Promise<Client> {
  const client = new Client({ name: 'codex-mcp-client', version: '1' });
  await client.connect(
    new StdioClientTransport({
      ...serverCommand('project'),
      cwd: workspace.root,
      env: workspace.env,
    }),
  );
  clients.set(workspace, client);
  workspace.onClose(() => client.close());
  return client;
}
