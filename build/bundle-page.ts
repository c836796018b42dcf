import { build } from 'esbuild';
import type { PageAssets } from '../src/viewer/page-html.js';

/** The viewer's script, worker and style, ready to stand inside an HTML file. */
export async function bundlePage(): Promise<PageAssets> {
  const [script, worker, style] = await Promise.all([
    bundle('main.ts'),
    bundle('search-worker.ts'),
    bundle('style.css'),
  ]);
  return { script, worker, style };
}

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`src/viewer/page/${entry}`],
    bundle: true,
    charset: 'utf8',
    target: ['chrome145', 'firefox144', 'safari26.2'],
    legalComments: 'none',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
