import { bucketOf } from './segment.js';

/** Numbers keys in the order they are first met. Over millions of look-ups, a `Map` takes several times as long. */
export class TermNumbers {
  readonly keys: number[] = [];
  private bits = 10;
  /** Open addressing: a key, then its number plus one. */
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
    this.cells = new Int32Array(2 << ++this.bits);
    this.keys.forEach((key, number) => {
      const at = this.cellFor(key);
      this.cells[at] = key;
      this.cells[at + 1] = number + 1;
    });
  }
}
