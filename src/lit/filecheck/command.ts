import { Chalk } from 'chalk';
import { FileError } from '../../cli/file-error.ts';
import { readInputFile } from '../../cli/input-file.ts';
import type { Command, CommandIo } from '../../cli/io.ts';
import { encodeUtf8 } from '../../ir/byte-string.ts';
import { toBytes } from '../byte-string.ts';
import { parseCheckFile } from './check-file.ts';
import { checkInput } from './checker.ts';
import { DUMP_LEGEND, renderDump } from './input-dump.ts';
import { type FileCheckOptions, parseFileCheckOptions } from './options.ts';
import { renderFinding, renderMessage } from './report.ts';
import { CheckSyntaxError, Source } from './source.ts';
import { Variables } from './variables.ts';

export const runFileCheck: Command = (args, io) => {
  const options = parseFileCheckOptions(args, io);
  if (typeof options === 'number') return options;
  if (options.dumpInput !== 'help') return fileCheck(options, io, (path) => readInputFile(path, io));
  io.stdout(toBytes(DUMP_LEGEND));
  return 0;
};

/** Judges the input, reports on standard error and returns the exit code. */
export function fileCheck(options: FileCheckOptions, io: CommandIo, readFile: (path: string) => Uint8Array): number {
  const chalk = new Chalk({ level: options.color ? 1 : 0 });
  const read = (path: string): Source =>
    Source.fromBytes(path === '-' ? '<stdin>' : path, readFile(path), options.strictWhitespace);
  try {
    if (options.checkFile === undefined) throw new CheckSyntaxError('<check-file> not specified');
    validatePrefixes([...options.prefixes, ...options.commentPrefixes]);
    const variables = new Variables();
    const groups = parseCheckFile(read(options.checkFile), options, variables);
    const input = read(options.inputFile);
    if (input.text === '' && !options.allowEmpty) throw new CheckSyntaxError(`'${encodeUtf8(input.name)}' is empty.`);

    const findings = checkInput(groups, input.text, options, variables);
    const failed = findings.some((finding) => finding.failure);
    const dumps = options.dumpInput === 'always' || (options.dumpInput === 'fail' && failed);
    for (const finding of findings) {
      if (finding.failure || options.dumpInput === 'never') io.stderr(toBytes(renderFinding(finding, input, chalk)));
    }
    if (dumps) io.stderr(toBytes(renderDump(findings, input, options, chalk)));
    return failed ? 1 : 0;
  } catch (caught) {
    const error = caught instanceof FileError ? new CheckSyntaxError(encodeUtf8(caught.message)) : caught;
    if (!(error instanceof CheckSyntaxError)) throw error;
    io.stderr(toBytes(renderMessage('error', error.message, error.place, chalk)));
    return error.exitCode;
  }
}

function validatePrefixes(prefixes: readonly string[]): void {
  for (const [index, prefix] of prefixes.entries()) {
    const subject = `supplied prefix '${encodeUtf8(prefix)}'`;
    if (!/^[\w-]+$/.test(prefix)) {
      throw new CheckSyntaxError(`${subject} must be made of letters, digits, hyphens and underscores`);
    }
    if (prefixes.indexOf(prefix) < index) {
      throw new CheckSyntaxError(`${subject} must be unique among check and comment prefixes`);
    }
  }
}
