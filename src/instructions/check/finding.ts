import type { Skipped } from '../chain/rule-file.js';

export interface RuleFinding {
  kind:
    Skipped['kind'] | 'hidden' | 'too-long' | 'duplicate' | 'override' | 'invisible' | 'candidate';
  path: string;
  line?: number;
  /** The rest of a sentence that starts with the path. */
  message: string;
}

/** One file of any layer, as it is on disk but for its BOM and line ends. */
export interface LayerFile {
  path: string;
  /** The folder that it speaks for, unless it applies everywhere. */
  folder?: string;
  text: string;
  bytes: number;
}
