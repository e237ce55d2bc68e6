import { accessSync, constants, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/**
 * Runs the opt command's CommonJS bundle from saved bytecode, which spares most of the time that V8 takes to start it.
 * Bytecode only suits the Node and the options that made it, so the first such run saves its own beside the bundle.
 */
export function runCachedScript(path: string, require: NodeJS.Require): void {
  const options = process.execArgv.length > 0 ? '-options' : '';
  const cache = `${path}.${process.version}-${process.arch}${options}.cache`;
  const cachedData = unlessRefused(() => readFileSync(cache));
  const text = `(function (require, __dirname) {${readFileSync(path, 'latin1')}\n})`;
  const script = new Script(text, { filename: path, cachedData });
  const run = (): void => script.runInThisContext()(require, dirname(path));
  if (!cachedData || script.cachedDataRejected) {
    unlessRefused(() => {
      accessSync(dirname(path), constants.W_OK);
      // V8 compiles a function when it is first called, so the bundle runs on a sample before it is saved.
      withArguments(
        [join(dirname(path), 'warm-up.mlir'), '--lower-affine-apply', '-o', require('node:os').devNull],
        run,
      );
      writeInOneStep(cache, script.createCachedData());
    });
  }
  run();
  // All output is written by now. Ending here skips the teardown of the heap.
  process.exit();
}

/** A missing cache, a read-only folder or a full disk only costs time. */
function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function withArguments(args: readonly string[], run: () => void): void {
  const { argv } = process;
  process.argv = [...argv.slice(0, 2), ...args];
  try {
    run();
  } finally {
    process.argv = argv;
  }
}

/** Other runs may be reading `path`. */
function writeInOneStep(path: string, bytes: Uint8Array): void {
  const draft = `${path}.${process.pid}.cache`;
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
