import type { HostKey } from './host-name.js';
import { hookCommand } from './launcher.js';

export interface Handler {
  event: string;
  /** The tools that it runs for. */
  matcher?: string;
  /** As the host's settings hold it. */
  entry: { type: 'command'; command: string; timeout: number; additionalContextLimit?: number };
}

const watchedTools: Record<HostKey, string> = {
  claude: 'Bash|PowerShell|Read|Edit|MultiEdit|Write|NotebookEdit',
  codex: 'Bash|apply_patch',
};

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
export function handlersOf(host: HostKey): Handler[] {
  const handler = (event: string, rules: boolean): Handler => ({
    event,
    ...(event.endsWith('ToolUse') && { matcher: watchedTools[host] }),
    entry: {
      type: 'command',
      command: hookCommand(host, rules),
      timeout: 10,
      // In units of 4 bytes. By default Codex cuts at 10,000 bytes, a third of the Chinese that Claude Code takes.
      ...(host === 'codex' && !event.endsWith('Stop') && { additionalContextLimit: 10_000 }),
    },
  });
  return [
    ...historyEvents.map((event) => handler(event, false)),
    ...rulesEvents.map((event) => handler(event, true)),
  ];
}
