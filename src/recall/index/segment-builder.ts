import { addTo, cell } from '../../text/cell.js';
import { tokenise } from '../../text/words/tokenise.js';
import type { Document } from './document.js';
import { documentShift, zones, occurrence, segmentCapacity, type Zone } from './occurrence.js';
import { bucketOf } from '../../text/words/keys.js';
import { entryCells, headerCells } from './segment.js';
import { KeyNumbers } from '../../text/words/key-numbers.js';

/** Keeps the words of two fields from counting as neighbours. */
const fieldGap = 6;
/** Bounds the memory that building takes. */
const occurrenceCapacity = 1 << 23;

/** Gathers documents into the cells of one segment. */
export class SegmentBuilder {
  documents = 0;
  private readonly terms = new KeyNumbers();
  private readonly words = new Set<string>();
  /** A term's number, then its occurrence, in the order met. */
  private met = new Int32Array(1 << 12);
  private used = 0;
  private field: Zone = zones.body;

  get isFull(): boolean {
    return this.documents === segmentCapacity || this.used >= 2 * occurrenceCapacity;
  }

  /** Returns the document's length. */
  add({ texts, marks }: Document): number {
    let position = 0;
    this.field = zones.body;
    for (const key of marks) this.note(key, 0);
    for (const [field, text] of texts) {
      this.field = field;
      if (text) position = tokenise(text, this.note, position) + fieldGap;
    }
    this.documents++;
    return position;
  }

  private readonly note = (key: number, position: number, _kind?: unknown, word?: string): void => {
    if (this.used === this.met.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.met);
      this.met = larger;
    }
    const known = this.terms.keys.length;
    const term = this.terms.numberOf(key);
    if (term === known && word && /^[a-z][a-z\d]{3,39}$/.test(word)) this.words.add(word);
    this.met[this.used] = term;
    this.met[this.used + 1] = occurrence(this.documents, position, this.field);
    this.used += 2;
  };

  finish(): Int32Array {
    const { keys } = this.terms;
    const bits = Math.max(1, Math.ceil(Math.log2(keys.length / 32 + 1)));
    const entriesStart = headerCells + (1 << bits) + 1;
    const listsStart = entriesStart + keys.length * entryCells;
    const wordsStart = listsStart + this.used / 2;
    const words = new TextEncoder().encode(`\n${[...this.words].join('\n')}\n`);
    const cells = new Int32Array(wordsStart + Math.ceil(words.length / 4));
    cells.set([bits, wordsStart, cells.length - wordsStart]);
    new Uint8Array(cells.buffer).set(words, 4 * wordsStart);

    const { counts, documents } = countTerms(this.met, this.used, keys.length);
    const starts = runningTotals(counts, listsStart);
    const bucketSizes = new Int32Array(1 << bits);
    for (const key of keys) addTo(bucketSizes, bucketOf(key, bits), entryCells);
    const bounds = runningTotals(bucketSizes, entriesStart);
    cells.set(bounds, headerCells);
    keys.forEach((key, term) => {
      const at = addTo(bounds, bucketOf(key, bits), entryCells);
      cells[at] = key;
      cells[at + 1] = cell(documents, term);
      cells[at + 2] = cell(starts, term);
      cells[at + 3] = cell(counts, term);
    });
    for (let at = 0; at < this.used; at += 2)
      cells[addTo(starts, cell(this.met, at), 1)] = cell(this.met, at + 1);
    return cells;
  }
}

function countTerms(
  met: Int32Array,
  used: number,
  terms: number,
): { counts: Int32Array; documents: Int32Array } {
  const counts = new Int32Array(terms);
  const documents = new Int32Array(terms);
  const lastDocument = new Int32Array(terms).fill(-1);
  for (let at = 0; at < used; at += 2) {
    const term = cell(met, at);
    const document = cell(met, at + 1) >> documentShift;
    addTo(counts, term, 1);
    if (lastDocument[term] !== document) addTo(documents, term, 1);
    lastDocument[term] = document;
  }
  return { counts, documents };
}

/** Where each stretch starts if they follow one another from `start`, and where the last one ends. */
function runningTotals(sizes: Int32Array, start: number): Int32Array {
  const totals = new Int32Array(sizes.length + 1).fill(start);
  for (let at = 0; at < sizes.length; at++) totals[at + 1] = cell(totals, at) + cell(sizes, at);
  return totals;
}
