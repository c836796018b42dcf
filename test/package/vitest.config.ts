import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

// These tests install from the npm registry, so `npm test` leaves them out.
export default defineConfig({
  ...base,
  test: { ...base.test, include: ['test/package/*.test.ts'], exclude: [] },
});
