import { basename } from 'node:path';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { bundlePage } from './bundle-page.js';
import { groupPieces } from './group-pieces.js';
import { toCommonJs } from './to-common-js.js';
import { writePack } from './write-pack.js';

/**
 * Bundles the program into CommonJS pieces that load on demand, and returns the source files that went in.
 * esbuild splits only ES modules, whose loader adds 5 ms to every start, so each piece is converted afterwards.
 */
export async function bundleProgram(folder: string): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    entryPoints: {
      main: 'src/main.ts',
      'save-code': 'src/start/save-code.ts',
      library: 'src/index.ts',
    },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    alias: {
      debug: './build/no-diagnostics.ts',
      '@secretlint/profiler': './build/no-diagnostics.ts',
    },
    define: {
      'import.meta.dirname': '__dirname',
      RRR_PAGE: JSON.stringify(JSON.stringify(await bundlePage())),
    },
    outdir: folder,
    outExtension: { '.js': '.cjs' },
    chunkNames: '[hash]',
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const pieces = new Map<string, string>();
  for (const { path, text } of outputFiles)
    pieces.set(`./${basename(path)}`, await toCommonJs(text));
  const pack = writePack(folder, pieces, groupPieces(metafile));

  await build({
    entryPoints: { rrr: 'src/start/start.ts', library: 'src/start/start-library.ts' },
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    define: {
      'import.meta.dirname': '__dirname',
      RRR_VERSION: JSON.stringify(manifest.version),
      RRR_PACK: JSON.stringify(JSON.stringify(pack)),
    },
    outdir: folder,
    outExtension: { '.js': '.cjs' },
  });
  return Object.keys(metafile.inputs);
}
