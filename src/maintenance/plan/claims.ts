import type { Block } from '../../history/outline.js';
import type { Renames } from '../../history/relink.js';
import type { Fact } from '../../history/facts.js';
import type { PrivateData } from './private-data.js';

/**
 * What a plan says became of things. A claim only tells the loss check where to look, so a false
 * one shows as a loss.
 */
export interface Claims {
  /** The `headingKey` of the record that now says what a record said, where that is not its own. */
  heirs: ReadonlyMap<Block, string>;
  renames: Renames;
  masked: PrivateData;
  /** What each record may lose under an allowed reason. */
  excused: ReadonlyMap<Block, Fact[]>;
  /** The records that are gone, for any reason. */
  removed: ReadonlySet<Block>;
  /** The records deleted for another reason than being a duplicate. Their headings may go too. */
  discarded: ReadonlySet<Block>;
  /** The ids of knowledge items that were only placeholders. */
  excusedItems: ReadonlySet<string>;
}

export interface Loss {
  /** Where the record, item or section stood before. */
  line: number;
  text: string;
}

/** A block's text before the plan, less what the plan masked. */
export type ReadMasked = (block: Block) => string;
