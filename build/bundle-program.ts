import { resolve } from 'node:path';
import { transform } from 'esbuild';
import { build, type Plugin } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { bundlePage } from './bundle-page.js';

/**
 * Node reads and parses the whole of a file that it loads, so what runs often must not share a file
 * with what runs seldom. Each bundle takes the modules named here and all that they import, less
 * what an earlier bundle has.
 */
const bundles: Record<string, RegExp> = {
  hooks:
    /src.(hooks.(run-hook|brief|tell-user|deny-.*)|guards.hooks.guard|conversations.hooks|hosts.(claude|codex).transcripts)\.ts$/,
  guards: /src.guards.hooks./,
  rules: /src.instructions.(hooks.bridge-rules|bridge.bridge|chain.ask-git)\.ts$/,
  reading:
    /src.(cli.run-cli|operations.(open-history|search|context|show|log|todo|knowledge|conversations)|recall.(citing|date-limits))\.ts$/,
  prompts: /src.(hooks.|triggers.|instructions.hooks.|operations.classify)/,
  indexing:
    /src.(recall.(cache.|warm-index|find-in-history)|keeping.describe-missing|operations.grep)/,
  secrets: /src.archive.secrets.|node_modules.@secretlint./,
  handoff: /src.(operations.handoff|conversations.(handoff|summarise-afresh|is-opted-out))\.ts$/,
  writing: /src.(operations.(record|done)\.ts$|archive.|history.|store.|recall.)/,
  page: /src.viewer.page-html/,
  commands: /^(?!.*(src.(main\.ts|index\.ts|mcp.)|node_modules.(@modelcontextprotocol|zod).))/,
  server: /src.mcp./,
};

const noDiagnostics = resolve('build/no-diagnostics.ts');

/** The libraries' comments are mostly type declarations, and would be a quarter of the program. */
const dropLibraryComments: Plugin = {
  name: 'drop-library-comments',
  transform: {
    filter: { id: /node_modules.*\.[cm]?js$/ },
    async handler(source) {
      const { code } = await transform(source, { charset: 'utf8', legalComments: 'none' });
      return code;
    },
  },
};

/** Bundles the program as readable CommonJS, and returns the source files that went in. */
export async function bundleProgram(folder: string): Promise<string[]> {
  const { output } = await build({
    input: { rrr: 'src/main.ts', library: 'src/index.ts' },
    platform: 'node',
    preserveEntrySignatures: 'allow-extension',
    plugins: [dropLibraryComments],
    checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
    resolve: {
      mainFields: ['module', 'main'],
      alias: { debug: noDiagnostics, '@secretlint/profiler': noDiagnostics },
    },
    transform: {
      target: 'node26',
      define: { RRR_VERSION: JSON.stringify(manifest.version), RRR_PAGE: await pageLiteral() },
    },
    output: {
      dir: folder,
      // Node's loader of ES modules would add half of Node's own start to each run.
      format: 'cjs',
      dynamicImportInCjs: false,
      postBanner: '/* eslint-disable */',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      minifyInternalExports: false,
      codeSplitting: { groups: Object.entries(bundles).map(([name, test]) => ({ name, test })) },
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** The page's files as template literals, which keep their lines. */
async function pageLiteral(): Promise<string> {
  const members = Object.entries(await bundlePage()).map(
    ([name, text]: [string, string]) => `${name}: \`${text.replace(/[\\`$]/g, '\\$&')}\``,
  );
  return `({ ${members.join(', ')} })`;
}
