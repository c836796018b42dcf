import { attempt } from '../errors.js';
import { hostOf, type HostKey } from './registry.js';

/** What a host says about an event. A field that it left out is empty. */
export interface HookPayload {
  /** `SessionStart`, `PreToolUse` and so on. */
  name: string;
  cwd: string;
  /** Where the host was started, if it says. Unlike `cwd`, this does not follow the agent's `cd`. */
  launchFolder: string;
  /** A subagent shares this with its parent. */
  sessionId: string;
  agentId: string;
  agentType: string;
  /** Why a conversation starts: `startup`, `resume`, `clear` or `compact`. */
  source: string;
  prompt: string;
  toolName: string;
  toolInput: Record<string, unknown>;
  toolResponse: unknown;
}

/** Reads a hook's standard input, or returns nothing if that is no event. */
export function parsePayload(json: string, host: HostKey): HookPayload | undefined {
  // PowerShell puts a byte order mark before what it pipes, and `trim` drops it.
  const fields = attempt((): Record<string, unknown> => ({
    ...(JSON.parse(json.trim()) as object),
  }));
  if (!fields) return undefined;
  const { launchFolderVariable } = hostOf(host);
  const text = (key: string): string => (typeof fields[key] === 'string' ? fields[key] : '');
  return {
    name: text('hook_event_name'),
    cwd: text('cwd'),
    launchFolder: (launchFolderVariable && process.env[launchFolderVariable]) || '',
    sessionId: text('session_id'),
    agentId: text('agent_id'),
    agentType: text('agent_type'),
    source: text('source'),
    prompt: text('prompt'),
    toolName: text('tool_name'),
    toolInput: typeof fields.tool_input === 'object' ? { ...fields.tool_input } : {},
    toolResponse: fields.tool_response,
  };
}
