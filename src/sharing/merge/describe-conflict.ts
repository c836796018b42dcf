import type { Conflict } from './block-merger.js';

export function describeConflict({ name, cause }: Conflict): string {
  return `${name} (${cause === 'both-changed' ? 'both sides changed it' : 'one side changed it, the other deleted it'})`;
}
