import { PassThrough } from 'node:stream';
import { CLIENT_INFO_META_KEY, McpServer, type Implementation } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { version } from '../version.js';
import { callTool } from './call-tool.js';
import { keepWarm } from './keep-warm.js';
import { describeTool, toolNames } from './tools.js';

const instructions =
  "This project's history (.Codex/对话历史.md), shared by Codex and Claude Code. " +
  'To resume or look up earlier work, call `context` or `search`, then `show`. ' +
  'Write only as the rrr-context-history skill says, with `record`, and never by editing the file.';

/** Serves MCP on standard input and output until the client leaves. */
export function serve(directory: string): void {
  // The SDK drops the calls under way when its input ends. This way they finish, and then the process does.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  const afterRequest = keepWarm(directory);
  serveStdio(() => createServer(directory, afterRequest), {
    transport: new StdioServerTransport(input),
  });
}

function createServer(directory: string, afterRequest: () => void): McpServer {
  const mcp = new McpServer({ name: 'rrr', version }, { instructions });
  // `registerTool` would check input itself, and its errors would not read like the command line's.
  const { server } = mcp;
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler('tools/list', async () => ({
    tools: await Promise.all(toolNames.map(describeTool)).finally(afterRequest),
  }));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
    const envelope = mcpReq.envelope as Record<string, Implementation | undefined> | undefined;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Before the 2026 protocol, a client names itself only once.
    const client = envelope?.[CLIENT_INFO_META_KEY] ?? server.getClientVersion();
    const call = {
      name: params.name,
      input: params.arguments ?? {},
      clientName: client?.name,
      meta: mcpReq._meta,
    };
    return callTool(call, directory).finally(afterRequest);
  });
  return mcp;
}
