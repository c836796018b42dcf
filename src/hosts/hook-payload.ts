import { parseObject } from './transcripts/loose-json.js';

/** In the order of the hosts' settings, which Codex's trust is tied to. */
export const eventNames = [
  'SessionStart',
  'SubagentStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PostToolUse',
  'Stop',
  'SubagentStop',
] as const;
export type EventName = (typeof eventNames)[number];

/** What a host says about an event. A field that it left out is empty. */
export interface HookPayload {
  name: EventName;
  /** The name that the host used, which the answer must repeat. */
  sentAs: string;
  cwd: string;
  /** Where the host was started, if it says. Unlike `cwd`, this does not follow the agent's `cd`. */
  launchFolder: string;
  /** A subagent shares this with its parent. */
  sessionId: string;
  agentId: string;
  agentType: string;
  /** Why a conversation starts: `startup`, `resume`, `fork`, `clear` or `compact`. */
  source: string;
  prompt: string;
  toolName: string;
  toolInput: Record<string, unknown>;
  toolResponse: unknown;
  /** Whether the host says that the tool failed. */
  hasFailed: boolean;
}

/** Reads an event's fields, or returns nothing if it is none that has a handler. */
export function readPayload(
  fields: Record<string, unknown>,
  launchFolder: string,
): HookPayload | undefined {
  const text = (key: string): string => (typeof fields[key] === 'string' ? fields[key] : '');
  const sentAs = text('hook_event_name');
  const hasFailed = sentAs === 'PostToolUseFailure';
  const name = hasFailed ? 'PostToolUse' : eventNames.find((each) => each === sentAs);
  if (!name) return undefined;
  const toolInput = unpacked(fields.tool_input);
  return {
    name,
    sentAs,
    launchFolder,
    hasFailed,
    cwd: text('cwd'),
    sessionId: text('session_id'),
    agentId: text('agent_id'),
    agentType: text('agent_type'),
    source: text('source'),
    prompt: text('prompt'),

    toolName: text('tool_name'),
    toolInput: typeof toolInput === 'object' ? { ...toolInput } : {},
    toolResponse: hasFailed ? fields.error : unpacked(fields.tool_response),
  };
}

/** Claude Code sends an object to a server as a string of JSON. */
function unpacked(value: unknown): unknown {
  return (typeof value === 'string' && parseObject(value)) || value;
}
