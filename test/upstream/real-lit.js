import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { LLVM_BIN, temporaryDirectory } from './support.js';

/** Copies a folder of tests and configures LLVM's lit for it, with our tools' names meaning LLVM's. Returns the copy. */
export function copyForRealLit(tests) {
  const root = temporaryDirectory();
  const [copy, aliases] = [join(root, 'lit'), join(root, 'bin')];
  cpSync(tests, copy, { recursive: true });
  mkdirSync(aliases);
  symlinkSync(join(LLVM_BIN, 'mlir-opt'), join(aliases, 'tsmlir-opt'));
  symlinkSync(join(LLVM_BIN, 'FileCheck'), join(aliases, 'tsmlir-filecheck'));
  const config = `import lit.formats
config.name = "tsmlir"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".mlir"]
config.excludes = ["Inputs"]
config.environment["PATH"] = ${JSON.stringify([aliases, LLVM_BIN, process.env.PATH].join(delimiter))}
`;
  writeFileSync(join(copy, 'lit.cfg.py'), config);
  return copy;
}
