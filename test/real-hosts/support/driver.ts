import type { ServerEvent } from './mock-model.js';
import type { Step } from './steps.js';

export interface Launch {
  root: string;
  /** The host's own settings folder, in the throwaway home. */
  configFolder: string;
  modelUrl: string;
}

/** How one real host is started, and how its model's API is spoken. */
export interface Driver {
  /** The last part of the URL that the host posts to. */
  endpoint: string;
  configFolder: string;
  /** The folder that holds the host's program under its usual name. */
  binFolder: string;
  /** Writes the host's own settings, and returns its environment. */
  configure(launch: Launch): Record<string, string>;
  headless(prompt: string, extra: string[]): string[];
  /** Who is asking. A side call, such as for a title, takes no step of the script. */
  asker(request): 'main' | 'subagent' | 'side';
  /** The model's replies that make up a step. */
  replies(step: Step, root: string): ServerEvent[][];
  /** What the tools answered so far, as the model sees it. */
  toolResults(request): string[];
  outcome(stdout: string, stderr: string): { answer: string; hooks: HookRun[] };
}

export interface HookRun {
  event: string;
  failed: boolean;
}

/** Every text in a request, but for the tools' definitions. */
export function textIn(value: unknown): string {
  if (typeof value === 'string') return value;
  return Object.entries(value ?? {})
    .flatMap(([key, inner]) =>
      ['tools', 'type', 'cache_control'].includes(key) ? [] : textIn(inner) || [],
    )
    .join('\n');
}
