import { term, type Term, type Wording } from './terms.js';

/** One way of asking for something. Gives the words that matched, or nothing. */
export interface Cue {
  when: Term[];
  unless: Term[];
}

export interface CueTable {
  optOut: Cue[];
  maintain: Cue[];
  'explicit-archive': Cue[];
  retrieve: Cue[];
  'auto-archive': Cue[];
  /** What the words after a command must hold to turn it from archiving to something else. */
  afterCommand: Record<'none' | 'explicit-archive' | 'maintain' | 'retrieve', Cue[]>;
  /** Talk of a command in mid-sentence that asks for it to be run. */
  runsCommand: Cue[];
}

/** Holds when all of `when` and none of `unless` is said. The rarest term goes first: the rest is then never compiled. */
export function cue(when: Wording[], unless: Wording[] = []): Cue {
  return { when: when.map(term), unless: unless.map(term) };
}

/** The words behind the first cue that holds. */
export function firstMatch(cues: Cue[], text: string): string[] | undefined {
  const isSaid = (find: Term): boolean => find(text).length > 0;
  return cues
    .find(({ when, unless }) => when.every(isSaid) && !unless.some(isSaid))
    ?.when.flatMap((find) => find(text).slice(0, 1))
    .map(({ start, end }) => text.slice(start, end).trim())
    .filter(Boolean);
}
