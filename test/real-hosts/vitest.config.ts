import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

/** These files set up for themselves, and so run once. */
const ownSetUp = ['test/real-hosts/{handoff,backfill,upgrade}.test.ts'];

export default defineConfig({
  test: {
    globalSetup: base.test.globalSetup,
    maxWorkers: base.test.maxWorkers,
    projects: ['init', 'install', 'both'].map((name) => ({
      ...base,
      test: {
        ...base.test,
        name,
        globalSetup: [],
        isolate: true,
        include: ['test/real-hosts/*.test.ts'],
        exclude: name === 'init' ? [] : ownSetUp,
        // Codex's sandbox leaves /tmp writable, which would hide what it forbids in a project.
        env: { TMPDIR: '/var/tmp', TEST_SET_UP: name },
      },
    })),
  },
});
