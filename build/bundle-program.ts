import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { bundlePage } from './bundle-page.js';
import { toCommonJs } from './to-common-js.js';

/**
 * Bundles the program into CommonJS files that load on demand, and returns the source files that went in.
 * esbuild splits only ES modules, whose loader adds 5 ms to every start, so each piece is converted afterwards.
 */
export async function bundleProgram(folder: string): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    entryPoints: { main: 'src/main.ts', 'save-code': 'src/start/save-code.ts', library: 'src/index.ts' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    alias: { debug: './build/no-diagnostics.ts', '@secretlint/profiler': './build/no-diagnostics.ts' },
    define: {
      'import.meta.dirname': '__dirname',
      RRR_VERSION: JSON.stringify(manifest.version),
      RRR_PAGE: JSON.stringify(JSON.stringify(await bundlePage())),
    },
    outdir: folder,
    outExtension: { '.js': '.cjs' },
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const hash = createHash('sha256');
  for (const file of outputFiles) {
    const code = await toCommonJs(file.text);
    hash.update(code);
    writeFileSync(join(folder, basename(file.path)), code);
  }
  await build({
    entryPoints: ['src/start/start.ts'],
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    define: { 'import.meta.dirname': '__dirname', RRR_BUILD: JSON.stringify(hash.digest('hex').slice(0, 16)) },
    outfile: join(folder, 'rrr.cjs'),
  });
  return Object.keys(metafile.inputs);
}
