import { defineConfig } from 'vitest/config';
import ordinary from '../../vitest.config.js';

export default defineConfig({
  ...ordinary,
  test: {
    ...ordinary.test,
    include: ['test/browser/*.test.ts'],
    exclude: [],
    // Each file starts a browser when it loads open-page.ts.
    isolate: true,
    expect: { poll: { timeout: 60_000 } },
  },
});
