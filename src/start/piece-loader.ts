import { Script } from 'node:vm';
import { openCacheFile } from '../recall/cache/cache-files.js';
import { programCacheFolder } from '../store/user-folders.js';
import { version } from '../version.js';
import { openPack, type Pack, type Place } from './pack.js';
import type { CodeIndex, saveCode } from './save-code.js';

// The build fills this in. JSON is quicker to parse than an object literal.
declare const RRR_PACK: string;

type Load = (name: string) => unknown;
type Piece = (module: { exports: unknown }, require: Load, folder: string, version: string) => void;

/**
 * Stands in for `require` among the program's pieces, and keeps their compiled code between runs. Finding and
 * compiling them anew would cost a hook several times what its own work does.
 */
export function pieceLoader(folder: string, savesCode: boolean): Load {
  const pack = JSON.parse(RRR_PACK) as Pack;
  const readScript = openPack(folder, pack);
  const path = `${programCacheFolder()}/${pack.build}-${process.version}-${process.arch}`;
  const cache = openCacheFile(path);
  const index = (cache?.note() ?? {}) as CodeIndex;
  const modules = new Map<string, { exports: unknown }>();
  const pieces: Record<string, Piece | undefined> = {};
  const scripts = new Map<string, Script>();
  let maySave = savesCode;

  const codeOf = (name: string): Uint8Array | undefined => {
    const [start, bytes] = index[name] ?? [];
    const cells = bytes ? cache?.read(start ?? 0, Math.ceil(bytes / 4)) : undefined;
    return cells && new Uint8Array(cells.buffer, cells.byteOffset, bytes);
  };
  const compile = (place: Place, name: string): Record<string, Piece> => {
    const script = new Script(readScript(place), { filename: name, cachedData: codeOf(name) });
    scripts.set(name, script);
    if (script.cachedDataRejected !== false && maySave) {
      maySave = false;
      process.once('exit', () => {
        (load('./save-code.cjs') as { saveCode: typeof saveCode }).saveCode(
          path,
          scripts,
          Object.keys(index),
          codeOf,
        );
      });
    }
    return script.runInThisContext() as Record<string, Piece>;
  };
  const load: Load = (name) => {
    const place = pack.places[name];
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    if (!place) return require(name) as unknown;
    let module = modules.get(name);
    if (module) return module.exports;
    if (!pieces[name]) Object.assign(pieces, compile(place, `rrr-${place[0]}`));
    modules.set(name, (module = { exports: {} }));
    pieces[name]?.(module, load, folder, version);
    return module.exports;
  };
  return load;
}
