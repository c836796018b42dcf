import type { Check } from './check.js';
import type { Step } from './setup.js';

/** What an area of the program adds to `init`, `uninstall` and `doctor`. Each has a line in setup/features.ts. */
export interface Feature {
  /** Its heading in the output of `doctor`. */
  section: string;
  check: Check;
  /** Runs before the hosts are wired, and `install` after. */
  prepare?: Step;
  install?: Step;
  uninstall?: Step;
}
