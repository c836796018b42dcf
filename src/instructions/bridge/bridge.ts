import { hostOf, type HostKey } from '../../hosts/registry.js';
import type { Reader } from '../chain/reader.js';
import { passageOf } from '../chain/render-rules.js';
import { activeEntries, entriesOf, type Standpoint } from '../chain/select-entries.js';
import type { ChainEntry } from '../chain/slots.js';
import { handOver } from './hand-over.js';
import { bridgedShare } from './host-share.js';
import { roleMemories } from './role-memory.js';

interface Occasion {
  /** The entries that have just come to apply. Without this, it is the start. */
  due?: ChainEntry[];
  /** That of a subagent which is starting. */
  role?: string;
  isNew: (text: string) => boolean;
}

/** One delivery to a host: the words for the model and the user, and the texts that it has now had. */
export async function bridge(
  reader: Reader,
  host: HostKey,
  standpoint: Standpoint,
  { due, role, isNew }: Occasion,
): Promise<{ context: string; notice: string; texts: string[] }> {
  const active = await activeEntries(reader, entriesOf(standpoint), standpoint.touched);
  const { files, skipped } = await bridgedShare(reader, host, standpoint, active, due);
  const needsMemory = role && !hostOf(host).instructions.memory;
  const memories = needsMemory ? roleMemories(standpoint.root, role) : [];
  const passages = [...files.map(passageOf), ...memories].filter(({ text }) => isNew(text));
  return {
    ...handOver(standpoint.root, passages, skipped),
    texts: passages.map(({ text }) => text),
  };
}
