import { wordKey } from '../../text/words/keys.js';

// macOS may give a name with its accents as characters of their own, so names are composed first.

/** Held by what names exactly this path. */
export function citedKey(path: string): number {
  return wordKey(`=${path.normalize().toLowerCase()}`);
}

/** Held by what names a path that starts or ends with these whole parts. */
export function pathPartKey(parts: string): number {
  return wordKey(`/${parts.normalize().toLowerCase()}`);
}
