import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { CHECK_HANDLES: 'true', BUILT_LOOKAHEAD: 'null' },
  test: { include: ['test/**/*.test.js'], isolate: false, testTimeout: 120_000 },
});
