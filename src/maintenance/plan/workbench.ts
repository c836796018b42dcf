import type { Draft } from '../../history/draft.js';
import { formatHeading, headingIn } from '../../history/heading.js';
import type { Block } from '../../history/outline.js';
import { Refusal } from '../../errors.js';
import type { Fact } from '../../history/facts.js';

/** A draft while a plan is applied to it, with what has become of its records so far. */
export class Workbench {
  /** The records that are gone, each with the one that took its place, if any did. */
  readonly removed = new Map<Block, Block | undefined>();
  readonly excused = new Map<Block, Fact[]>();
  readonly discarded = new Set<Block>();
  /** The records whose heading gets a number if another has it too. */
  readonly toNumber = new Set<Block>();
  readonly excusedItems = new Set<string>();
  /** A line for each thing done. It may quote secrets. */
  readonly report: string[] = [];
  /** The same for each deletion that takes words away for good, which it quotes. */
  readonly quoted: string[] = [];

  constructor(
    readonly draft: Draft,
    /** The record that a plan's name stood for when the plan was made. */
    readonly original: (ref: string) => Block,
  ) {}

  /** The record that now stands for `block`, if any does. */
  heirOf(block: Block): Block | undefined {
    let heir: Block | undefined = block;
    while (heir && this.removed.has(heir)) heir = this.removed.get(heir);
    return heir;
  }

  /** The record that a step points to. One that was merged away leads to the record that took it in. */
  target(ref: string): Block {
    const heir = this.heirOf(this.original(ref));
    if (!heir)
      throw new Refusal(
        `The plan deletes ${ref} and also relies on it. Take one of these steps out.`,
      );
    return heir;
  }

  /** Takes a record out, and returns the text that it had. */
  remove(ref: string, heir: Block | undefined): string {
    const block = this.original(ref);
    if (this.removed.has(block))
      throw new Refusal(`The plan removes ${ref} twice. Take one of these steps out.`);
    if (heir === block)
      throw new Refusal(`${ref} cannot give way to itself. Name the record that stays.`);
    const text = this.draft.text(block);
    this.removed.set(block, heir);
    this.draft.edit(block, () => '');
    return text;
  }

  /** A record's heading as it now stands, in quotes. */
  name(block: Block): string {
    return `"${formatHeading(headingIn(this.draft.text(block)))}"`;
  }
}
