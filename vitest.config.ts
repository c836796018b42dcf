import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

export default defineConfig({
  define: { RRR_VERSION: JSON.stringify(manifest.version) },
  // As in the bundle. With its profiler, each scan for secrets is slower than the last.
  resolve: { alias: { '@secretlint/profiler': resolve('build/no-diagnostics.ts') } },
  test: {
    server: { deps: { inline: ['@secretlint/core'] } },
    include: ['test/**/*.test.ts'],
    exclude: ['test/{real-hosts,browser,package,windows}/**', '**/node_modules/**'],
    globalSetup: ['test/support/build-first.ts'],
    // Vitest would leave one core free, which on two cores halves the speed.
    maxWorkers: '100%',
    // Loading the source anew for each file would take a quarter of the run.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
