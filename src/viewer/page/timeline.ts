import type { PageRecord } from '../page-data.js';
import type { Place } from './address.js';
import { button, element } from './dom.js';
import { labels } from './labels.js';
import { recordCard, type CardContext } from './record-card.js';

const pageSize = 30;
const monthName = new Intl.DateTimeFormat(labels.language, {
  year: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

export interface Listing {
  records: PageRecord[];
  /** Whether they are in order of relevance, not of time. */
  ranked: boolean;
  sought?: RegExp;
}

/** The list of records. Only a stretch of it is in the document, and the stretch grows as the reader scrolls. */
export class Timeline {
  private readonly cards = element('div', { class: 'cards' });
  private readonly newer = button(
    'more',
    () => {
      // The reader stays with the card that was first.
      const [first] = this.shown;
      const top = topOf(first);
      this.showNewer();
      first?.focus({ preventScroll: true });
      scrollBy(0, topOf(first) - top);
    },
    labels.newer,
  );
  private readonly older = button(
    'more',
    () => {
      const count = this.shown.length;
      this.showOlder();
      this.shown[count]?.focus({ preventScroll: true });
    },
    labels.older,
  );
  readonly node = element('div', {}, this.newer, this.cards, this.older);
  private listing: Listing = { records: [], ranked: false };
  private start = 0;
  private end = 0;

  constructor(private readonly context: CardContext) {
    // Ranked lists have a long tail of weak matches, which the reader must ask for.
    new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting) && !this.listing.ranked)
          this.showOlder();
      },
      { rootMargin: '1200px' },
    ).observe(this.older);
  }

  show(listing: Listing, from = 0): void {
    this.listing = listing;
    this.start = from;
    this.end = from;
    this.cards.replaceChildren();
    this.showOlder();
  }

  /** Moves to a place, if its record is listed. */
  moveTo({ at, top, focus }: Place): boolean {
    const index = this.listing.records.findIndex(({ id }) => id === at);
    if (index < 0) return false;
    // Near the start, all that lies above is laid out too.
    const from = index < 3 * pageSize ? 0 : index - 2;
    if (index < this.start || index >= this.end) this.show(this.listing, from);
    while (this.end < Math.min(index + 5, this.listing.records.length)) this.showOlder();
    const card = document.getElementById(at);
    if (top === undefined) focusCard(card);
    else scrollBy(0, topOf(card) - top);
    if (focus) document.getElementById(focus)?.focus({ preventScroll: true });
    return true;
  }

  /** Where the reader is: at the focused card if that is in view, or else at the first that is. */
  get place(): Place | undefined {
    const inView = this.shown.filter((card) => card.getBoundingClientRect().bottom > 0);
    const focused = document.activeElement?.closest('article');
    const card = inView.find((each) => each === focused && topOf(each) < innerHeight) ?? inView[0];
    return card && { at: card.id, top: topOf(card), focus: focused?.id };
  }

  private get shown(): HTMLElement[] {
    return [...this.cards.querySelectorAll('article')];
  }

  /** Moves to the next or the previous record, or else to the first in view. */
  step(direction: 1 | -1): void {
    const current = document.activeElement?.closest('article');
    if (!current) {
      focusCard(this.shown.find((card) => topOf(card) > 0) ?? this.shown.at(-1));
      return;
    }
    if (direction > 0 && current === this.shown.at(-1)) this.showOlder();
    if (direction < 0 && current === this.shown[0]) this.showNewer();
    focusCard(this.shown[this.shown.indexOf(current) + direction]);
  }

  private showOlder(): void {
    const end = Math.min(this.listing.records.length, this.end + pageSize);
    this.cards.append(...this.nodes(this.end, end));
    this.end = end;
    this.updateButtons();
  }

  private showNewer(): void {
    const start = Math.max(0, this.start - pageSize);
    this.cards.prepend(...this.nodes(start, this.start));
    this.start = start;
    this.updateButtons();
  }

  private updateButtons(): void {
    this.newer.hidden = this.start === 0;
    this.older.hidden = this.end === this.listing.records.length;
  }

  private nodes(start: number, end: number): HTMLElement[] {
    const { records, ranked, sought } = this.listing;
    return records.slice(start, end).flatMap((record, offset) => {
      const above = records[start + offset - 1];
      const card = recordCard(record, { ...this.context, sought });
      return ranked || (above && groupOf(above) === groupOf(record))
        ? card
        : [element('h3', {}, groupOf(record)), card];
    });
  }
}

function groupOf({ other, date }: PageRecord): string {
  if (other) return labels.other;
  return date ? monthName.format(new Date(date)) : labels.undated;
}

function topOf(card: HTMLElement | null | undefined): number {
  return card?.getBoundingClientRect().top ?? 0;
}

function focusCard(card: HTMLElement | null | undefined): void {
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: 'nearest' });
}
