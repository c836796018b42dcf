import { wordKey } from '../../text/words/keys.js';

/** Held by what names exactly this path. */
export function citedKey(path: string): number {
  return wordKey(`=${path.toLowerCase()}`);
}

/** Held by what names a path that starts or ends with these whole parts. */
export function pathPartKey(parts: string): number {
  return wordKey(`/${parts.toLowerCase()}`);
}
