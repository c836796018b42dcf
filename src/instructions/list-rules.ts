import { hostKeys, type HostKey } from '../hosts/registry.js';
import { globsOf } from './chain/globs.js';
import { loadFiles } from './chain/load-files.js';
import { nameOf, type RuleFile, type Skipped } from './chain/rule-file.js';
import { withReader, type Reader } from './chain/reader.js';
import { slotsOf, type Standpoint } from './chain/select-entries.js';
import type { Scope } from './chain/slots.js';
import { bridgedShare, nativeShare } from './bridge/host-share.js';
import { withoutImportLines } from './bridge/rival-files.js';

/** `native`: the host loads it by itself. `bridge`: a hook hands it over. */
type Delivery = 'native' | 'bridge' | 'none';

export interface ListedFile {
  path: string;
  scope: Scope;
  bytes: number;
  importedBy?: string;
  /** It loads once a tool touches a path that matches one of these. */
  paths?: string[];
  hiddenBy?: string;
  hosts: Record<HostKey, Delivery>;
}

export interface Listing {
  files: ListedFile[];
  /** Files that another one keeps out of the chain. A host may still load them by itself. */
  hidden: ListedFile[];
  skipped: Skipped[];
  /** What was read for each listed path. */
  contents: Map<string, RuleFile>;
}

/** Every file of a place's chain, also the rules that wait for a path, and how it reaches each host. */
export function listRules(standpoint: Standpoint): Promise<Listing> {
  return withReader(standpoint.root, (reader) => listWith(reader, standpoint));
}

async function listWith(reader: Reader, standpoint: Standpoint): Promise<Listing> {
  const slots = slotsOf(standpoint);
  const entries = slots.map(([first]) => first);
  const { files, skipped } = await loadFiles(reader, entries);
  const inChain = new Set(files.map(({ real }) => real));
  const hiders = new Map(
    slots.flatMap(([first, ...rest]) => rest.map((entry) => [entry, first] as const)),
  );
  const hidden = await loadFiles(reader, [...hiders.keys()], ({ real }) => inChain.has(real));

  const shares = await Promise.all(
    hostKeys.map(async (host) => ({
      native: await nativeShare(reader, host, standpoint, entries),
      bridged: await bridgedShare(reader, host, standpoint, entries),
    })),
  );
  const deliveries = ({ real, text }: RuleFile): ListedFile['hosts'] => {
    const among = (others: RuleFile[]): boolean =>
      others.some((other) => other.real === real || (text !== '' && other.text === text));
    // A file that only imports arrives as what it imports.
    const arrives = (others: RuleFile[]): boolean =>
      among(others) ||
      (!withoutImportLines(text) && others.some(({ importer }) => importer?.real === real));
    const ways = shares.map(({ native, bridged }): Delivery => {
      if (among(native)) return 'native';
      return arrives(bridged.files) ? 'bridge' : 'none';
    });
    return Object.fromEntries(
      hostKeys.map((host, index) => [host, ways[index]]),
    ) as ListedFile['hosts'];
  };
  const list = async (file: RuleFile): Promise<ListedFile> => {
    const globs = await globsOf(reader, file.entry);
    const hider = hiders.get(file.entry);
    return {
      path: file.name,
      scope: file.entry.scope,
      bytes: file.bytes,
      ...(file.importer && { importedBy: file.importer.name }),
      ...(globs.length > 0 && { paths: globs.map(({ text }) => text) }),
      ...(hider && { hiddenBy: nameOf(standpoint.root, hider.path) }),
      hosts: deliveries(file),
    };
  };
  return {
    files: await Promise.all(files.map(list)),
    hidden: await Promise.all(hidden.files.map(list)),
    skipped: [...skipped, ...hidden.skipped],
    contents: new Map([...files, ...hidden.files].map((file) => [file.name, file])),
  };
}
