import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, transform } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { bundlePage } from './bundle-page.js';

/**
 * Bundles the program into CommonJS files that load on demand, and returns the source files that went in.
 * esbuild splits only ES modules, whose loader adds 5 ms to every start, so each piece is converted afterwards.
 */
export async function bundleProgram(folder: string): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    entryPoints: { rrr: 'src/main.ts', library: 'src/index.ts' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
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
  for (const file of outputFiles) {
    const { code } = await transform(file.text, {
      format: 'cjs',
      target: 'node20',
      supported: { 'dynamic-import': false },
      minify: true,
    });
    writeFileSync(join(folder, basename(file.path)), code);
  }
  return Object.keys(metafile.inputs);
}
