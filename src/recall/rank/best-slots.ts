import { cell } from '../../text/cell.js';

/** The first `count` of the slots that are offered, in the given order, without sorting them all. */
export class BestSlots {
  readonly slots: number[] = [];

  constructor(
    private readonly count: number,
    private readonly order: (a: number, b: number) => number,
  ) {}

  /** The slot that a newcomer must beat, once there are enough. */
  get last(): number | undefined {
    return this.slots[this.count - 1];
  }

  offer(slot: number): void {
    let low = 0;
    for (let high = this.slots.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.order(cell(this.slots, middle), slot) <= 0) low = middle + 1;
      else high = middle;
    }
    this.slots.splice(low, 0, slot);
    if (this.slots.length > this.count) this.slots.pop();
  }
}
