import type { Difference } from '../../history/difference.js';
import type { Marks } from '../marks.js';
import type { Run } from '../run.js';

/** Where a write was made. */
export interface Whereabouts {
  /** The project's root in that worktree. */
  root: string;
  branch?: string;
  isPrivate: boolean;
}

/** One write to a history. */
export interface JournalEntry extends Difference, Whereabouts, Notes {
  run: Run;
  /** How often the file then listed each id as removed. Only ids that the write concerns are given. */
  removals: [id: string, times: number][];
}

/** What `undo` needs beside the text. */
export interface Notes {
  /** The conversation marks that the write replaced. `null` stands for none. */
  marks?: Marks;
  /** The marks that it set. */
  newMarks?: Marks;
  /** The folder that holds the files as they were before. */
  backup?: string;
  /** The other files that the write replaced or removed, by their paths from the root. */
  retired?: string[];
  /** The run that this write took back. */
  undoes?: string;
}
