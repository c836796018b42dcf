import { hookCommand, type HookedHost } from '../launcher.js';

export interface Handler {
  event: string;
  /** The tools that it runs for. */
  matcher?: string;
  /** As the host's settings hold it. */
  entry: { type: 'command'; command: string; timeout: number };
}

interface HookHabits extends HookedHost {
  watchedTools: string[];
  /** More keys for a handler that gives the model context. */
  contextKeys?: object;
}

const historyEvents = [
  'SessionStart',
  'SubagentStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PostToolUse',
  'Stop',
  'SubagentStop',
];
const rulesEvents = ['SessionStart', 'SubagentStart', 'PreToolUse'];

/** Every hook handler of a host. Moving one voids Codex's trust in it, so new ones go last. */
export function handlersOf(habits: HookHabits): Handler[] {
  const handler = (event: string, rules: boolean): Handler => ({
    event,
    ...(event.endsWith('ToolUse') && { matcher: habits.watchedTools.join('|') }),
    entry: {
      type: 'command',
      command: hookCommand(habits, rules),
      timeout: 10,
      ...(!event.endsWith('Stop') && habits.contextKeys),
    },
  });
  return [
    ...historyEvents.map((event) => handler(event, false)),
    ...rulesEvents.map((event) => handler(event, true)),
  ];
}
