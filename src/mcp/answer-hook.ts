import type { CallToolResult } from '@modelcontextprotocol/server';
import { answerEvent, report } from '../hooks/answer-event.js';
import { eventOf, type Sender } from '../hosts/events/hook-event.js';
import { readPayload } from '../hosts/hook-payload.js';
import { hostOfClient } from '../hosts/mcp-client.js';
import { hostKeys, hostOf } from '../hosts/registry.js';
import { fieldsOf } from '../hosts/transcripts/loose-json.js';
import type { ToolCall } from './call-tool.js';
import type { Session } from './session.js';

/** Answers an event that a host sent as a tool call. Like `rrr hook`, it never fails. */
export async function answerHook(
  { input, clientName, meta = {} }: ToolCall,
  session: Session,
): Promise<CallToolResult> {
  try {
    const fields = fieldsOf(input);
    const host = hostKeys.find((key) => key === fields.host) ?? hostOfClient(clientName);
    const payload = readPayload(fields, session.launchFolder);
    if (!host || !payload) return { content: [] };
    const thread = hostOf(host).threadOf?.(meta);
    if (thread && thread !== payload.sessionId) payload.agentId ||= thread;

    const sender: Sender = {
      host,
      scope: fields.scope === 'user' ? 'user' : 'project',
      job: fields.job === 'rules' ? 'rules' : 'main',
      isServer: true,
    };
    const event = eventOf(payload, sender);
    if (!payload.agentId) session.follow(payload.sessionId, event.project.cwd);
    const text = await answerEvent(event, sender);
    return { content: text ? [{ type: 'text', text }] : [] };
  } catch (error) {
    report(error);
    return { content: [] };
  }
}
