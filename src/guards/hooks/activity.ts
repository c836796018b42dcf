import { clockLagMs } from '../config.js';
import type { Span } from '../changed-files.js';
import { openConversation } from '../../hosts/events/hook-state.js';
import type { HookEvent } from '../../hosts/events/hook-event.js';

export interface Step {
  /**
   * A shell command `start`s and `end`s; its line may be `removing` a path that is there, or have `named` a file to
   * write. An edit tool `edited` one. A `stop` ends every command, as a host reports no end for one that failed.
   */
  kind: 'start' | 'end' | 'removing' | 'named' | 'edited' | 'stop';
  /** From the root. */
  file?: string;
}

export interface PastStep extends Step {
  /** Empty for the main agent. */
  agent: string;
  at: number;
}

// One log serves a conversation and its subagents, because the main agent answers for their edits too.
const topic = 'steps';
const logName = 'guards';

export function logSteps({ sessionId, agentId }: HookEvent, root: string, steps: Step[]): void {
  // What has ended had ended when this process started, and what starts waits for it to exit.
  const timeOf = ({ kind }: Step): number =>
    Date.now() - (kind === 'end' ? Math.floor(process.uptime() * 1000) : 0);
  const entries = steps.map((step) =>
    JSON.stringify({ at: timeOf(step), agent: agentId, ...step }),
  );
  openConversation(root, sessionId, logName).add(topic, ...entries);
}

/** The steps that an agent answers for, oldest first. */
export function readSteps({ sessionId, agentId }: HookEvent, root: string): PastStep[] {
  const steps = openConversation(root, sessionId, logName)
    .list(topic)
    .map((entry) => JSON.parse(entry) as PastStep);
  return steps.filter(({ agent }) => !agentId || agent === agentId);
}

/** The times in which a shell command was running. */
export function busySpans(steps: PastStep[]): Span[] {
  const spans: Span[] = [];
  const running = new Map<string, { span: Span; commands: number }>();
  for (const { kind, agent, at } of steps) {
    const own = running.get(agent);
    if (kind === 'start' && own) own.commands++;
    else if (kind === 'start') {
      const span: Span = [at - clockLagMs, Infinity];
      spans.push(span);
      running.set(agent, { span, commands: 1 });
    } else if (kind === 'stop' || (kind === 'end' && own && --own.commands === 0)) {
      for (const [name, { span }] of running) {
        if (name !== agent && (agent || kind === 'end')) continue;
        span[1] = at + 1;
        running.delete(name);
      }
    }
  }
  return spans;
}
