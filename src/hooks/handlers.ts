import type { HookEvent } from '../hosts/events/hook-event.js';
import type { Reply } from '../hosts/events/reply.js';
import type { EventName } from '../hosts/hook-payload.js';

export interface Handler {
  /** A `bridge` handler runs for the hook that hands over rules. `RRR_OFF=1` leaves only the guards. */
  role: 'guard' | 'history' | 'bridge';
  events: EventName[];
  load(): Promise<{ handle: (event: HookEvent) => Reply | undefined | Promise<Reply | undefined> }>;
}

/** In the order they run; a denial ends the list. Each loads only for its own events. */
export const handlers: Handler[] = [
  {
    role: 'guard',
    events: ['SessionStart', 'PreToolUse', 'PostToolUse', 'Stop', 'SubagentStop'],
    load: () => import('../guards/hooks/guard.js'),
  },
  { role: 'guard', events: ['PreToolUse'], load: () => import('./deny-own-commands.js') },
  { role: 'history', events: ['PreToolUse'], load: () => import('./deny-direct-edit.js') },
  { role: 'history', events: ['SessionStart'], load: () => import('./tell-user.js') },
  { role: 'history', events: ['SessionStart', 'SubagentStart'], load: () => import('./brief.js') },
  { role: 'history', events: ['SessionStart'], load: () => import('../conversations/hooks.js') },
  { role: 'history', events: ['UserPromptSubmit'], load: () => import('./answer-prompt.js') },
  {
    role: 'history',
    events: ['PreToolUse', 'PostToolUse'],
    load: () => import('./cite-touched.js'),
  },
  { role: 'history', events: ['PostToolUse'], load: () => import('./remind.js') },
  {
    role: 'history',
    events: ['UserPromptSubmit'],
    load: () => import('../instructions/hooks/offer-note.js'),
  },
  {
    role: 'bridge',
    events: ['SessionStart', 'SubagentStart', 'PreToolUse'],
    load: () => import('../instructions/hooks/bridge-rules.js'),
  },
];
