import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Chalk } from 'chalk';
import type { Report } from '../driver/report.ts';
import { reportToGitHub, reportToJson, reportToText, type Style } from '../driver/report-formats.ts';
import { decodeUtf8, encodeUtf8 } from '../ir/byte-string.ts';
import { Source } from '../ir/source.ts';
import type { CommandIo } from './io.ts';
import type { OptFlags } from './opt-flags.ts';

/** Writes diagnostics to standard error, in the format that the flags choose. */
export class Reporter {
  private readonly sources = new Map<string, Source | undefined>();
  private readonly format: NonNullable<OptFlags['diagnosticsFormat']>;

  constructor(
    private readonly flags: Pick<OptFlags, 'diagnosticsFormat' | 'color'>,
    private readonly io: CommandIo,
  ) {
    this.format = flags.diagnosticsFormat ?? 'text';
  }

  addSource(source: Source): void {
    this.sources.set(source.name, source);
  }

  /** `text` is a byte string. */
  log(text: string): void {
    this.io.stderr(Buffer.from(text, 'latin1'));
  }

  report(report: Report): void {
    if (this.format !== 'text') this.log(this.format === 'json' ? reportToJson(report) : reportToGitHub(report));
    else {
      const paint = (this.flags.color ?? this.io.color) ? painter() : undefined;
      this.log(reportToText(report, { paint, sourceNamed: (file) => this.sourceNamed(file) }));
    }
  }

  /** An error that is about the run, not about a place in the input. */
  fail(message: string): void {
    if (this.format === 'text') this.log(`${encodeUtf8(message)}\n`);
    else this.report({ severity: 'error', message: encodeUtf8(message) });
  }

  private sourceNamed(file: string): Source | undefined {
    return this.sources.getOrInsertComputed(file, () => readQuotedFile(file, this.io));
  }
}

function painter(): (style: Style, text: string) => string {
  const { bold } = new Chalk({ level: 1 });
  const styles = {
    headline: bold,
    caret: bold.green,
    error: bold.red,
    warning: bold.magenta,
    remark: bold.blue,
    note: bold.cyan,
  };
  return (style, text) => styles[style](text);
}

/** A location may name any path, so only a regular file with a size is read: a pipe or a device could block. */
function readQuotedFile(file: string, io: CommandIo): Source | undefined {
  try {
    const path = resolve(io.cwd, decodeUtf8(file));
    const stats = statSync(path);
    return stats.isFile() && stats.size > 0 ? new Source(file, readFileSync(path)) : undefined;
  } catch {
    return undefined;
  }
}
