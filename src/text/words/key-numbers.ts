import { bucketOf } from './keys.js';

/**
 * Numbers keys from 0, in the order they are first met. It is a hash table with open addressing:
 * over millions of look-ups, a `Map` takes several times as long.
 */
export class KeyNumbers {
  /** The key of each number. */
  readonly keys: number[] = [];
  private bits = 10;
  /** Two cells a bucket: a key, then its number plus one, so that 0 marks an empty bucket. */
  private cells = new Int32Array(2 << this.bits);

  numberOf(key: number): number {
    const at = this.cellFor(key);
    const known = this.cells[at + 1];
    if (known) return known - 1;
    this.cells[at] = key;
    this.cells[at + 1] = this.keys.push(key);
    if (this.keys.length > this.cells.length / 4) this.grow();
    return this.keys.length - 1;
  }

  private cellFor(key: number): number {
    const { cells } = this;
    let at = 2 * bucketOf(key, this.bits);
    while (cells[at + 1] && cells[at] !== key) at = (at + 2) & (cells.length - 1);
    return at;
  }

  private grow(): void {
    this.bits++;
    this.cells = new Int32Array(2 << this.bits);
    this.keys.forEach((key, number) => {
      const at = this.cellFor(key);
      this.cells[at] = key;
      this.cells[at + 1] = number + 1;
    });
  }
}
