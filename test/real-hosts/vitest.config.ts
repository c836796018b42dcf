import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['test/real-hosts/*.test.ts'],
    exclude: [],
    // Codex's sandbox leaves /tmp writable, which would hide what it forbids in a project.
    env: { TMPDIR: '/var/tmp' },
  },
});
