import { optionName } from '../passes/options.ts';
import type { Pass } from '../passes/pass.ts';

const EXAMPLES = `Examples:
  tsmlir-opt input.mlir --lower-affine-apply -o output.mlir
  tsmlir-opt input.mlir --canonicalize="max-iterations=3 top-down=false" --cse
  tsmlir-opt input.mlir --pass-pipeline='builtin.module(func.func(cse),symbol-dce)'
  tsmlir-opt test.mlir --split-input-file --verify-diagnostics

Exit code: 0 on success, 1 for an error in the input or the flags, 70 for a bug in tsmlir-opt.`;

function row(term: string, description: string): string {
  return `  ${term.padEnd(38)}  ${description}\n`;
}

function sorted(passes: readonly Pass[]): Pass[] {
  return passes.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

export function helpEnding(passes: readonly Pass[]): string {
  const rows = sorted(passes).map(({ name, summary }) => row(`--${name}`, summary));
  return `\nPasses, which run in the order given (--list-passes shows their options):\n${rows.join('')}\n${EXAMPLES}`;
}

export function passList(passes: readonly Pass[]): string {
  const rows = sorted(passes).flatMap(({ name, summary, options = {} }) => [
    row(`--${name}`, `-   ${summary}`),
    ...Object.entries(options).map(([key, option]) => {
      const usual = `${option.defaultValue}` && ` Default: ${option.defaultValue}.`;
      return row(`  --${optionName(key)}=<${option.placeholder}>`, `- ${option.summary}${usual}`);
    }),
  ]);
  return `Passes:\n${rows.join('')}`;
}
