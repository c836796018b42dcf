import { defineConfig } from 'vitest/config';
import ordinary from '../../vitest.config.js';

export default defineConfig({
  test: {
    globalSetup: ordinary.test.globalSetup,
    projects: ['chromium', 'firefox'].map((name) => ({
      ...ordinary,
      test: {
        ...ordinary.test,
        name,
        globalSetup: [],
        include: ['test/browser/*.test.ts'],
        exclude: [],
        env: { TEST_BROWSER: name },
        expect: { poll: { timeout: 20_000 } },
      },
    })),
  },
});
