import { build } from 'esbuild';

await build({
  entryPoints: { 'tsmlir-opt': 'src/cli/opt-main.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  minifySyntax: true,
  define: { CHECK_HANDLES: 'false' },
});
