import { isNarrowed, type Criteria } from './criteria.js';

/** Where the reader is. */
export interface Place {
  /** A record's id. */
  at: string;
  /** How far below the window's top its card starts. Without this, the card is brought into view and focused. */
  top?: number;
  /** The record that has the focus. */
  focus?: string;
}

export interface View {
  criteria: Criteria;
  place?: Place;
}

/** The view that the address names: `#ID` alone, or `#query=…&host=…&at=ID`. The browser's history knows the place exactly. */
export function readAddress(): View {
  const hash = location.hash.slice(1);
  const given = new URLSearchParams(hash.includes('=') ? hash : { at: hash });
  const text = (name: string): string => given.get(name) ?? '';
  return {
    criteria: {
      query: text('query'),
      host: text('host'),
      since: text('since'),
      until: text('until'),
      file: text('file'),
      unfinished: given.has('unfinished'),
    },
    place: (history.state as Place | null) ?? (text('at') ? { at: text('at') } : undefined),
  };
}

/** `linked` is the record for the address to name, if any. */
export function writeAddress({ criteria, place }: View, linked = ''): void {
  const given = Object.entries({ ...criteria, at: linked }).filter(([, value]) => value);
  const parameters = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const hash = isNarrowed(criteria) ? parameters.toString() : linked;
  history.replaceState(place ?? null, '', hash ? `#${hash}` : location.href.replace(/#.*/, ''));
}

/** Starts a new entry in the browser's history, so that Back returns to the view as it is now. */
export function keepForBack(): void {
  history.pushState(null, '');
}
