import { resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import {
  CLIENT_INFO_META_KEY,
  McpServer,
  type Implementation,
  ProtocolError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { report } from '../hooks/answer-event.js';
import { handlers } from '../hooks/handlers.js';
import { hookTool } from '../hosts/layout.js';
import { loadOperation } from '../operations/catalog.js';
import { cut } from '../text/cut.js';
import { version } from '../version.js';
import { answerHook } from './answer-hook.js';
import { callTool } from './call-tool.js';
import { keepWarm } from './keep-warm.js';
import { Session } from './session.js';
import { describeTool, toolNames } from './tools.js';

const instructions =
  "This project's history (.Codex/对话历史.md), shared by Codex and Claude Code. " +
  'To resume or look up earlier work, call `context` or `search`, then `show`. ' +
  'Write only as the rrr-context-history skill says, with `record`, and never by editing the file.';

/** Serves MCP on standard input and output until the client leaves. */
export function serve(directory: string): void {
  // Codex does not restart a server, and its tools would then run unchecked.
  process.on('uncaughtException', report).on('unhandledRejection', report);
  loadToolsAndHandlers();
  // The SDK drops the calls under way when its input ends. This way they finish, and then the process does.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  const session = new Session(resolve(directory));
  const afterRequest = keepWarm(session);
  serveStdio(() => createServer(session, afterRequest), {
    transport: new StdioServerTransport(input),
  });
}

/** An upgrade replaces the program's files while this runs, and a file loaded after that would not fit the rest. */
function loadToolsAndHandlers(): void {
  for (const name of toolNames) loadOperation(name).catch(report);
  for (const handler of handlers) handler.load().catch(report);
}

function createServer(session: Session, afterRequest: () => void): McpServer {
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
    // Hosts call the hook tool without its being listed, so no model sees it.
    if (call.name === hookTool) return answerHook(call, session).finally(afterRequest);
    const name = toolNames.find((candidate) => candidate === call.name);
    if (!name)
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `There is no tool "${cut(call.name, 24)}". The tools are: ${toolNames.join(', ')}.`,
      );
    return callTool({ ...call, name }, session).finally(afterRequest);
  });
  return mcp;
}
