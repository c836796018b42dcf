import { hostOf, type HostKey } from '../../hosts/registry.js';
import type { Reader } from '../chain/reader.js';
import { passageOf } from '../chain/render-rules.js';
import { activeEntries, entriesOf, type Place } from '../chain/select-entries.js';
import type { Entry } from '../chain/slots.js';
import { handOver } from './hand-over.js';
import { bridgedShare } from './host-share.js';

interface Occasion {
  /** The entries that have just come to apply. Without this, it is the start. */
  due?: Entry[];
  /** That of a subagent which is starting. */
  role?: string;
  isNew: (text: string) => boolean;
}

/** One delivery to a host: the words for the model and the user, and the texts that it has now had. */
export async function bridge(
  reader: Reader,
  host: HostKey,
  place: Place,
  { due, role, isNew }: Occasion,
): Promise<{ context: string; notice: string; texts: string[] }> {
  const active = await activeEntries(reader, entriesOf(place), place.touched);
  const { files, skipped } = await bridgedShare(reader, host, place, active, due);
  const needsMemory = role && !hostOf(host).instructions.loadsEverything;
  const memory = needsMemory
    ? (await import('./role-memory.js')).roleMemory(place.root, role)
    : undefined;
  const passages = [...files.map(passageOf), ...(memory ? [memory] : [])].filter(({ text }) =>
    isNew(text),
  );
  return { ...handOver(place.root, passages, skipped), texts: passages.map(({ text }) => text) };
}
