import { randomName } from '../text/random-name.js';
import { shortHash } from '../text/short-hash.js';

/** The writes of one command, which one `undo` takes back together. */
export interface Run {
  id: string;
  verb: Verb;
}

export type Verb =
  | 'record'
  | 'maintain'
  | 'migrate'
  | 'backfill'
  | 'restore'
  | 'undo'
  | 'forget'
  | 'sync'
  | 'resolve'
  /** Text that reached the file some other way, such as through an editor. */
  | 'outside';

export function newRun(verb: Verb): Run {
  return { id: shortHash(randomName()), verb };
}
