import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { FileError } from '../cli/file-error.ts';
import { toByteString, toBytes } from './byte-string.ts';
import { TestPaths } from './path-substitutions.ts';
import { atLine, ScriptError } from './script-error.ts';
import { Deadline, TimeoutError } from './shell/deadline.ts';
import { Log } from './shell/log.ts';
import { Shell, type ShellOptions } from './shell/shell.ts';
import { parseCommandLine, quoteWord } from './shell/syntax.ts';
import type { TestResult } from './test-result.ts';
import { parseTestScript, type RunLine } from './test-script.ts';

export interface TestOptions extends Pick<ShellOptions, 'tools' | 'onProcess'> {
  /** Features besides `tsmlir` and the system's. */
  features?: readonly string[];
  /** Seconds for the whole test; 0 or none is no limit. A tool that was stopped may be left in any state. */
  timeout?: number;
  color?: boolean;
}

const BUILT_IN_FEATURES = ['tsmlir', `system-${process.platform.replace('win32', 'windows')}`];

/** Runs one test file by its `RUN` lines, in the test's directory. */
export async function runTest(path: string, options: TestOptions): Promise<TestResult> {
  try {
    const features = [...BUILT_IN_FEATURES, ...(options.features ?? [])];
    const { runLines, skipReason, isExpectedToFail } = parseTestScript(readTest(path), features);
    if (skipReason) return { status: 'UNSUPPORTED', report: `${skipReason}\n` };
    const result = await runScript(resolve(path), runLines, options);
    if (!isExpectedToFail || result.status === 'TIMEOUT') return result;
    if (result.status === 'FAIL') return { ...result, status: 'XFAIL' };
    return { status: 'XPASS', report: 'The test passed, but is marked XFAIL.\n' };
  } catch (error) {
    if (error instanceof FileError) return { status: 'UNRESOLVED', report: `error: ${error.message}\n` };
    if (!(error instanceof ScriptError)) throw error;
    return { status: 'UNRESOLVED', report: `${path}${error.line ? `:${error.line}` : ''}: error: ${error.message}\n` };
  }
}

function readTest(path: string): string {
  try {
    return toBytes(toByteString(readFileSync(path))).toString();
  } catch (error) {
    throw new FileError(`cannot read '${path}'`, error);
  }
}

async function runScript(path: string, runLines: readonly RunLine[], options: TestOptions): Promise<TestResult> {
  const { tools, onProcess, timeout = 0, color = false } = options;
  const parsed = runLines.map(({ line, command }) => atLine(line, () => parseCommandLine(command)));
  const [paths, log, deadline] = [new TestPaths(path), new Log(), new Deadline(timeout)];
  const shell = new Shell({ cwd: dirname(path), tools, paths, log, deadline, color, onProcess });
  try {
    for (const [index, { line, command }] of runLines.entries()) {
      const failure = (status: TestResult['status'], ending: string): TestResult => ({
        status,
        report: `RUN at line ${line}: ${paths.substitute(command, quoteWord)}\n${log.take()}${ending}\n`,
      });
      try {
        const code = await shell.run(parsed[index]);
        if (code !== 0) return failure('FAIL', `Exit code: ${code}`);
        log.take();
      } catch (error) {
        if (error instanceof TimeoutError) return failure('TIMEOUT', `Stopped at the timeout of ${timeout} s.`);
        throw error;
      }
    }
    return { status: 'PASS', report: '' };
  } finally {
    paths.dispose();
  }
}
