import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { importSource } from './import-source.js';
import { writeLicenses } from './licenses.js';

/** Commander's subcommands, chalk's colour detection and Chevrotain's lexer are unused, and slow to load. */
const leanLibraries = {
  name: 'lean-libraries',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(node:child_process|#supports-color|.*\/lexer_public\.js)$/ }, ({ path, importer }) =>
      /node_modules.(commander|chalk|chevrotain)\b/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'unused' }, () => ({
      contents: 'export default {}; export const Lexer = {}, LexerDefinitionErrorType = {};',
    }));
  },
};

// Chevrotain analyses the grammar now, and the bundles start from its lookahead tables.
const { FileRules } = await importSource('src/parser/file-rules.ts');

const common = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node26',
  minifySyntax: true,
  minifyWhitespace: true,
  // Short names load faster. Keep the long ones to read a profile or a stack trace.
  minifyIdentifiers: !process.env.KEEP_NAMES,
  lineLimit: 200,
  legalComments: 'none',
  metafile: true,
  define: { CHECK_HANDLES: 'false', BUILT_LOOKAHEAD: JSON.stringify(new FileRules().analyze()) },
  plugins: [leanLibraries],
};

/** One file to a command, which starts fastest. */
const commands = {
  entryPoints: {
    'tsmlir-opt': 'src/cli/opt-main.ts',
    'opt-launcher': 'src/cli/opt-launcher.ts',
    'tsmlir-filecheck': 'src/cli/filecheck-main.ts',
    'tsmlir-lit': 'src/cli/lit-main.ts',
  },
  outExtension: { '.js': '.cjs' },
  // Its ES module reads import.meta.url, which a CommonJS bundle lacks.
  alias: { tinyglobby: createRequire(import.meta.url).resolve('tinyglobby') },
};

/** The library and all that loads plugins, around one shared copy of the compiler. */
const library = {
  entryPoints: {
    index: 'src/index.ts',
    'opt-with-plugins': 'src/cli/opt-plugins-main.ts',
    'lit-worker': 'src/lit/runner/lit-worker.ts',
  },
  format: 'esm',
  splitting: true,
};

for (const file of globSync('dist/*')) rmSync(file);
const results = await Promise.all([commands, library].map((each) => build({ ...common, ...each })));
writeLicenses(results.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
copyFileSync('scripts/warm-up.mlir', 'dist/warm-up.mlir');
// The first run saves the bytecode.
execFileSync(process.execPath, ['bin/tsmlir-opt', '--version']);
