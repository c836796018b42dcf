import { shortHash } from '../text/short-hash.js';
import { wording } from '../text/wording.js';

/** An id for where two things share the short one. It goes on with a hash of the exact `name`. */
export function longId(shortId: string, name: string): string {
  return shortId + shortHash(`=${wording(name)}`).slice(0, 4);
}

/** The same things, with a long id for each one whose short id another name has too. */
export function withDistinctIds<Thing extends { id: string }>(
  things: Thing[],
  nameOf: (thing: Thing) => string,
): Thing[] {
  const byId = Map.groupBy(things, ({ id }) => id);
  if (byId.size === things.length) return things;
  return things.map((thing) => {
    const name = wording(nameOf(thing));
    const collides = byId.get(thing.id)?.some((other) => wording(nameOf(other)) !== name);
    return collides ? { ...thing, id: longId(thing.id, name) } : thing;
  });
}

/** Whether a reference is this thing's id, short or long, or at least the first four digits. */
export function isIdOf(reference: string, id: string, name: string): boolean {
  const digits = reference.trim().toLowerCase();
  return /^[0-9a-f]{4,12}$/.test(digits) && longId(id.slice(0, 8), name).startsWith(digits);
}
