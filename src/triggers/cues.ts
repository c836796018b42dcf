import { term, type Wording } from './terms.js';
import type { Term } from './words.js';

/** One way of asking for something. */
export interface Cue {
  required: Term[];
  excluded: Term[];
}

/** What takes a record back, deletes one, or fills the history from past conversations. */
export const tools = ['undo', 'forget', 'catch-up'] as const;
export type Tool = (typeof tools)[number];

/** The questions that only a whole list answers. */
export const lists = ['branch', 'unfinished', 'period'] as const;
export type List = (typeof lists)[number];

export interface CueTable extends Record<Tool | List, Cue[]> {
  resumes: Cue[];
  bareContinue: Cue[];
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

/** Holds when all of the wordings are said. The rarest goes first, so that the rest are seldom looked for. */
export function cue(...wordings: Wording[]): Cue & { unless: (...spoilers: Wording[]) => Cue } {
  const required = wordings.map(term);
  return {
    required,
    excluded: [],
    unless: (...spoilers) => ({ required, excluded: spoilers.map(term) }),
  };
}

/** The cues, each spoilt by the same words besides its own spoilers. */
export function allUnless(spoilers: Wording[], ...cues: Cue[]): Cue[] {
  return cues.map((one) => ({ ...one, excluded: [...one.excluded, ...spoilers.map(term)] }));
}

/** The words behind the first cue that holds. */
export function firstMatch(cues: Cue[], text: string): string[] | undefined {
  const isSaid = (find: Term): boolean => find(text).length > 0;
  const found = cues.find(
    ({ required, excluded }) => required.every(isSaid) && !excluded.some(isSaid),
  );
  if (!found) return undefined;
  const said = found.required
    .flatMap((find) => find(text).slice(0, 1))
    .map(({ start, end }) => text.slice(start, end));
  return [...new Set(said)].filter(
    (part) => part && !said.some((other) => other !== part && other.includes(part)),
  );
}
