import { build } from 'esbuild';

/** Runs Chevrotain's analysis of the grammar, and returns the lookahead tables for the bundles to start from. */
export async function analyzeGrammar() {
  const { outputFiles } = await build({
    entryPoints: ['src/parser/file-rules.ts'],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const { FileRules } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return new FileRules().analyze();
}
