import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { analyzeGrammar } from './analyze-grammar.js';
import { saveBytecode } from './save-bytecode.js';

/** Commander's subcommands and chalk's colour detection are unused, and the Node modules behind them load slowly. */
const leanLibraries = {
  name: 'lean-libraries',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(node:child_process|#supports-color)$/ }, ({ path, importer }) =>
      /node_modules.(commander|chalk)\b/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'export default {};' }));
  },
};

await build({
  entryPoints: {
    'tsmlir-opt': 'src/cli/opt-main.ts',
    'cached-script': 'src/cli/cached-script.ts',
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
  define: { CHECK_HANDLES: 'false', BUILT_LOOKAHEAD: JSON.stringify(await analyzeGrammar()) },
  plugins: [leanLibraries],
});

saveBytecode('dist/tsmlir-opt.cjs');
