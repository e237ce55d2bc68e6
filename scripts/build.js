import { createRequire } from 'node:module';
import { build } from 'esbuild';

await build({
  entryPoints: {
    'tsmlir-opt': 'src/cli/opt-main.ts',
    'tsmlir-filecheck': 'src/cli/filecheck-main.ts',
    'tsmlir-lit': 'src/cli/lit-main.ts',
    'lit-worker': 'src/lit/runner/lit-worker.ts',
  },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  minifySyntax: true,
  // Its ES module reads import.meta.url, which a CommonJS bundle lacks.
  alias: { tinyglobby: createRequire(import.meta.url).resolve('tinyglobby') },
  define: { CHECK_HANDLES: 'false' },
});
