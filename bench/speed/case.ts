import type { Sample } from './time-process.js';
import type { Workspace } from './workspace.js';

/** One row of the table. Each file in cases/ exports some as `cases`, and they share one workspace for each size. */
export interface Case {
  name: string;
  /** The most that it should take at 10,000 records, in starts of Node. */
  target?: number;
  /** The only sizes of history that it runs at. */
  sizes?: number[];
  /** What the output must match, so that a fast failure cannot pass for speed. */
  expect: RegExp;
  /** Runs once, untimed. */
  prepare?(workspace: Workspace): unknown;
  /** Returns the one timed step. Whatever else it does is untimed. */
  trial(workspace: Workspace): Sample | Promise<Sample>;
}
