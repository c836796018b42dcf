import { defineConfig } from 'vitest/config';
import ordinary from '../../vitest.config.js';

export default defineConfig({
  ...ordinary,
  test: {
    ...ordinary.test,
    include: ['test/browser/*.test.ts'],
    exclude: [],
    expect: { poll: { timeout: 60_000 } },
  },
});
