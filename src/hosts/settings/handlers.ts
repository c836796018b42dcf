import { eventNames } from '../hook-payload.js';
import { hookCommand, type HookedHost } from '../launcher.js';
import { hookTool, serverName, type Scope } from '../layout.js';

/** `rules` has a handler of its own, since a host limits the text of each. `guards` is the backstop. */
export type Job = 'main' | 'rules' | 'guards';

export interface Handler {
  event: string;
  job: Job;
  /** The tools that it runs for. */
  matcher?: string;
  /** As the host's settings hold it. */
  entry:
    | { type: 'command'; command: string; timeout: number }
    | {
        type: 'mcp_tool';
        server: string;
        tool: string;
        input: Record<string, string>;
        timeout: number;
      };
}

export interface HookHabits extends HookedHost {
  watchedTools: string[];
  /** The events that it sends, beside those that every host does. */
  moreEvents: string[];
  /** The events that it sends before a server is connected. */
  commandEvents: string[];
  /** Whether it names a subagent in every event, or fails a hook that asks for a field which the event lacks. */
  alwaysNamesAgent: boolean;
  /** More keys for a handler that gives the model context. */
  contextKeys?: object;
}

/** Which handlers a settings file is to have. */
export interface HookPlan {
  scope: Scope;
  /** `command` is for a host that is too old to send events to a server. `none` leaves only a backstop. */
  via: 'server' | 'command' | 'none';
  /** The kinds of guard that must hold even when the server has died. */
  backstop: ('deny' | 'require')[];
}

const fieldsOfEvent: Record<string, string[]> = {
  SessionStart: ['source'],
  SubagentStart: ['agent_id', 'agent_type'],
  UserPromptSubmit: ['prompt'],
  PreToolUse: ['tool_name', 'tool_input'],
  PostToolUse: ['tool_name', 'tool_input', 'tool_response'],
  Stop: [],
  SubagentStop: ['agent_id'],
  PostToolUseFailure: ['tool_name', 'tool_input'],
};
const rulesEvents = ['SessionStart', 'SubagentStart', 'PreToolUse'];

/** Every hook handler of a host. Changing or moving one voids Codex's trust in it, so new ones go last. */
export function handlersOf(habits: HookHabits, { scope, via, backstop }: HookPlan): Handler[] {
  const handler = (event: string, job: Job): Handler => {
    const isCommand = job === 'guards' || via === 'command' || habits.commandEvents.includes(event);
    const how = isCommand
      ? ({
          type: 'command',
          command: hookCommand(habits, scope, job === 'main' ? '' : `--${job}`),
        } as const)
      : ({
          type: 'mcp_tool',
          server: serverName,
          tool: hookTool,
          input: inputOf(habits, event, scope, job),
        } as const);
    return {
      event,
      job,
      ...(event.includes('ToolUse') && { matcher: habits.watchedTools.join('|') }),
      entry: { ...how, timeout: 10, ...(!event.endsWith('Stop') && habits.contextKeys) },
    };
  };
  const watched = ['PreToolUse', 'PostToolUse', ...habits.moreEvents, 'Stop', 'SubagentStop'];
  const guardEvents = backstop.includes('require') ? watched : watched.slice(0, backstop.length);
  return [
    ...(via === 'none' ? [] : [...eventNames, ...habits.moreEvents]).map((event) =>
      handler(event, 'main'),
    ),
    ...(via === 'none' ? [] : rulesEvents).map((event) => handler(event, 'rules')),
    ...(via === 'command' ? [] : guardEvents).map((event) => handler(event, 'guards')),
  ];
}

function inputOf(
  { key, alwaysNamesAgent }: HookHabits,
  event: string,
  scope: Scope,
  job: Job,
): Record<string, string> {
  const fields = [
    'hook_event_name',
    'session_id',
    'cwd',
    ...(fieldsOfEvent[event] ?? []),
    ...(alwaysNamesAgent ? ['agent_id'] : []),
  ];
  return {
    host: key,
    scope,
    ...(job === 'rules' && { job }),
    ...Object.fromEntries(fields.map((field) => [field, `\${${field}}`])),
  };
}
