import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { openCacheFile } from '../recall/cache/cache-files.js';
import { programCacheFolder } from '../store/user-folders.js';
import type { CodeIndex, saveCode } from './save-code.js';

// The build fills this in with a hash of all the pieces.
declare const RRR_BUILD: string;

type Load = (name: string) => unknown;
type Piece = (module: { exports: unknown }, require: Load, folder: string) => void;

/**
 * Stands in for `require` among the program's pieces, and keeps their compiled code between runs. Finding and
 * compiling them anew would cost a hook several times what its own work does.
 */
export function pieceLoader(folder: string): Load {
  const path = `${programCacheFolder()}/${RRR_BUILD}-${process.version}-${process.arch}`;
  const cache = openCacheFile(path);
  const index = (cache?.note() ?? {}) as CodeIndex;
  const modules = new Map<string, { exports: unknown }>();
  const scripts = new Map<string, Script>();
  let isStale = false;

  const codeOf = (name: string): Uint8Array | undefined => {
    const [start, bytes] = index[name] ?? [];
    const cells = bytes ? cache?.read(start ?? 0, Math.ceil(bytes / 4)) : undefined;
    return cells && new Uint8Array(cells.buffer, cells.byteOffset, bytes);
  };
  const load: Load = (name) => {
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    if (!name.startsWith('./')) return require(name) as unknown;
    let module = modules.get(name);
    if (module) return module.exports;
    const filename = folder + name.slice(1);
    const source = `(function(module,require,__dirname){${readFileSync(filename, 'utf8')}\n})`;
    const script = new Script(source, { filename, cachedData: codeOf(name) });
    scripts.set(name, script);
    if (script.cachedDataRejected !== false && !isStale) {
      isStale = true;
      process.once('exit', () => {
        (load('./save-code.cjs') as { saveCode: typeof saveCode }).saveCode(path, scripts, Object.keys(index), codeOf);
      });
    }
    modules.set(name, (module = { exports: {} }));
    (script.runInThisContext() as Piece)(module, load, folder);
    return module.exports;
  };
  return load;
}
