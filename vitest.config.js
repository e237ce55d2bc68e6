import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { CHECK_HANDLES: 'true' },
  test: { include: ['test/**/*.test.js'], isolate: false, testTimeout: 120_000 },
});
