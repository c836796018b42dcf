import { clockLagMs } from '../config.js';
import type { Span } from '../changed-files.js';
import { openConversation } from '../../hosts/events/hook-state.js';
import type { HookEvent } from '../../hosts/events/hook-event.js';

export interface Activity {
  /**
   * A shell command `start`s and `end`s; its line may be `removing` a path that is there, or have `named` a file to
   * write. An edit tool `edited` one. A `stop` ends every command, as a host reports no end for one that failed.
   */
  kind: 'start' | 'end' | 'removing' | 'named' | 'edited' | 'stop';
  /** From the root. */
  file?: string;
}

export interface PastActivity extends Activity {
  /** Empty for the main agent. */
  agent: string;
  at: number;
}

// One log serves a conversation and its subagents, because the main agent answers for their edits too.
const topic = 'steps';
const logName = 'guards';

export function logSteps(
  { sessionId, agentId, sentAt }: HookEvent,
  root: string,
  steps: Activity[],
): void {
  // A command had ended by the time that the host sent the event. A later change is someone else's.
  const timeOf = ({ kind }: Activity): number => (kind === 'end' ? sentAt : Date.now());
  const entries = steps.map((step) =>
    JSON.stringify({ at: timeOf(step), agent: agentId, ...step }),
  );
  openConversation(root, sessionId, logName).add(topic, ...entries);
}

/** The steps that an agent answers for, oldest first. */
export function readSteps({ sessionId, agentId }: HookEvent, root: string): PastActivity[] {
  const steps = openConversation(root, sessionId, logName)
    .list(topic)
    .map((entry) => JSON.parse(entry) as PastActivity);
  return steps.filter(({ agent }) => !agentId || agent === agentId);
}

/** The times in which a shell command was running. An agent may run several at once. */
export function busySpans(steps: PastActivity[]): Span[] {
  const spans: Span[] = [];
  const running = new Map<string, { span: Span; commands: number }>();
  const finish = (agent: string, at: number): void => {
    const span = running.get(agent)?.span;
    if (span) span[1] = at + 1;
    running.delete(agent);
  };
  for (const { kind, agent, at } of steps) {
    const own = running.get(agent);
    if (kind === 'start' && own) {
      own.commands += 1;
    } else if (kind === 'start') {
      const span: Span = [at - clockLagMs, Infinity];
      spans.push(span);
      running.set(agent, { span, commands: 1 });
    } else if (kind === 'end' && own) {
      own.commands -= 1;
      if (own.commands === 0) finish(agent, at);
    } else if (kind === 'stop') {
      // When the main agent stops, so have its subagents.
      for (const stopped of agent ? [agent] : [...running.keys()]) finish(stopped, at);
    }
  }
  return spans;
}
