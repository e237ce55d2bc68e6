import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { FileError } from '../../cli/file-error.ts';
import { readInputFile } from '../../cli/input-file.ts';
import type { Command, CommandIo } from '../../cli/io.ts';
import { openOutputFile } from '../../cli/output-file.ts';
import { encodeUtf8 } from '../../ir/byte-string.ts';
import { type ByteString, toByteString, toBytes } from '../byte-string.ts';
import { fileCheck, runFileCheck } from '../filecheck/command.ts';
import { parseFileCheckOptions } from '../filecheck/options.ts';
import { CheckSyntaxError } from '../filecheck/source.ts';
import { runTest, type TestOptions } from '../run-test.ts';
import { Log } from '../shell/log.ts';
import type { TestResult } from '../test-result.ts';
import { type CheckedOutput, rewriteChecks } from './rewrite.ts';

/** Rewrites a test's checks from what its tools print now. The file changes only if the test then passes. */
export async function updateTest(path: string, options: TestOptions): Promise<TestResult> {
  const outputs: CheckedOutput[] = [];
  const recorder = recordingFileCheck(resolve(path), outputs);
  const tools = Object.entries(options.tools).map(([name, tool]) => [name, tool === runFileCheck ? recorder : tool]);
  const recorded = await runTest(path, { ...options, tools: Object.fromEntries(tools) });
  if (recorded.status === 'XPASS') return runTest(path, options);
  if (recorded.status !== 'PASS' || outputs.length === 0) return recorded;
  try {
    return await replaceChecks(path, outputs, options);
  } catch (error) {
    if (error instanceof FileError || error instanceof CheckSyntaxError) return refusal(`error: ${error.message}\n`);
    throw error;
  }
}

/** A FileCheck that accepts and records whatever it should judge by the checks in `test`. */
function recordingFileCheck(test: string, outputs: CheckedOutput[]): Command {
  return (args, io) => {
    const options = parseFileCheckOptions(args, io);
    if (typeof options === 'number') return options;
    if (resolve(io.cwd, options.checkFile ?? '') !== test) return runFileCheck(args, io);
    outputs.push({ options, output: toByteString(readInputFile(options.inputFile, io)) });
    return 0;
  };
}

async function replaceChecks(path: string, outputs: CheckedOutput[], options: TestOptions): Promise<TestResult> {
  const log = new Log();
  const write = (bytes: Uint8Array): void => log.write(bytes);
  const io: CommandIo = { cwd: '.', color: false, readStdin: () => new Uint8Array(), stdout: write, stderr: write };
  const before = toByteString(readFileSync(path));
  const after = rewriteChecks(before, encodeUtf8(resolve(path)), outputs);
  for (const { options, output } of outputs) {
    const read = (file: string): Uint8Array => toBytes(file === options.checkFile ? after : output);
    if (fileCheck(options, io, read) === 0) continue;
    const hint = outputs.length > 1 ? 'RUN lines whose outputs differ each need a --check-prefix of their own.\n' : '';
    return refusal(`The new checks would fail:\n${log.take()}${hint}`);
  }
  if (after === before) return { status: 'PASS', report: '' };

  // Moving lines can change what a tool does, so only a real run can tell that the update holds.
  replaceFile(path, after, io);
  const result = await runTest(path, options);
  if (result.status === 'PASS') return { status: 'UPDATED', report: '' };
  replaceFile(path, before, io);
  return { ...refusal(`The updated test would fail:\n${result.report}`), status: result.status };
}

function replaceFile(path: string, contents: ByteString, io: CommandIo): void {
  const file = openOutputFile(resolve(path), io);
  file.write(toBytes(contents));
  file.commit();
}

function refusal(reason: string): TestResult {
  return { status: 'FAIL', report: `${reason}The test was left as it was.\n` };
}
