import { Console } from 'node:console';
import { statSync } from 'node:fs';
import { createRequire, SourceMap } from 'node:module';
import { relative, resolve } from 'node:path';
import { Writable } from 'node:stream';
import { compileFunction } from 'node:vm';
import type { BuildFailure, Message } from 'esbuild';
import type { Place, Report } from '../driver/report.ts';
import * as library from '../index.ts';
import { encodeUtf8 } from '../ir/byte-string.ts';
import { FileError } from './file-error.ts';
import type { CommandIo } from './io.ts';

/** What stack frames call the compiled plugins. */
const SCRIPT = 'tsmlir-plugins';
const ENTRY = 'tsmlir-plugin-list';

export class PluginError extends Error {
  constructor(readonly reports: readonly Report[]) {
    super(reports[0].message);
  }
}

/**
 * The plugins of one run and all that they import, compiled together so that a file which two of them import is
 * evaluated once. `tsmlir` is always the running copy. Nothing enters Node's module cache, so each run starts afresh.
 */
export class PluginBundle {
  private readonly sourceMap: string;
  private readonly loaders: (() => object)[] = [];

  /** Throws a `FileError` or a `PluginError`. */
  constructor(
    paths: readonly string[],
    private readonly io: CommandIo,
  ) {
    const files = paths.map((path) => existingFile(path, io));
    const [sourceMap, code] = compile(files, io.cwd);
    this.sourceMap = sourceMap;
    const nodeRequire = createRequire(files[0]);
    const scope = {
      loaders: this.loaders,
      require: (name: string): unknown => (name === 'tsmlir' ? library : nodeRequire(name)),
      console: new Console(streamTo(io.stdout), streamTo(io.stderr)),
    };
    compileFunction(code, Object.keys(scope), { filename: SCRIPT })(...Object.values(scope));
  }

  /** Evaluates the plugin at that position, and returns all that it exports. */
  exportsOf(index: number): unknown[] {
    const exported = this.loaders[index]();
    return [exported, ...Object.values(exported ?? {})];
  }

  /** The places in the plugins' own files on the stack of `error`, from the inside out. */
  placesOf(error: unknown): Place[] {
    const frames = `${(error as Error)?.stack}`.matchAll(new RegExp(`^ +at .*\\b${SCRIPT}:(\\d+):(\\d+)`, 'gm'));
    const map = new SourceMap(JSON.parse(this.sourceMap));
    return [...frames].flatMap(([, line, column]) => {
      const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
      // The bundler's own helpers have no entry on their lines.
      if (!('originalSource' in entry) || entry.generatedLine !== Number(line) - 1) return [];
      if (entry.originalSource.endsWith(ENTRY)) return [];
      const file = relative(this.io.cwd, resolve(this.io.cwd, decodeURIComponent(entry.originalSource)));
      return { file: encodeUtf8(file), line: entry.originalLine + 1, column: entry.originalColumn + 1 };
    });
  }
}

function existingFile(path: string, io: CommandIo): string {
  const file = resolve(io.cwd, path);
  try {
    if (!statSync(file).isFile()) throw 'Not a file';
    if (!/\.[cm]?[jt]s$/.test(file)) throw 'Not TypeScript or JavaScript';
  } catch (error) {
    throw new FileError(`cannot open plugin '${path}'`, error);
  }
  return file;
}

function streamTo(write: (bytes: Uint8Array) => void): Writable {
  return new Writable({
    write(bytes, _encoding, done) {
      write(bytes);
      done();
    },
  });
}

/** Returns the source map and the code. */
function compile(files: readonly string[], cwd: string): string[] {
  const esbuild: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');
  const contents = files.map((file) => `loaders.push(() => require(${JSON.stringify(file)}));`).join('\n');
  try {
    const { outputFiles } = esbuild.buildSync({
      stdin: { contents, sourcefile: ENTRY, resolveDir: cwd },
      absWorkingDir: cwd,
      outfile: SCRIPT,
      write: false,
      bundle: true,
      external: ['tsmlir'],
      platform: 'node',
      target: `node${process.versions.node}`,
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
      logOverride: { 'empty-import-meta': 'error' },
    });
    return outputFiles.map(({ text }) => text);
  } catch (error) {
    const { errors } = error as BuildFailure;
    throw errors?.length ? new PluginError(errors.map(compileReport)) : error;
  }
}

function compileReport({ text, location }: Message): Report {
  const isInPlugin = location && !location.file.endsWith(ENTRY);
  return {
    severity: 'error',
    message: encodeUtf8(text),
    ...(isInPlugin && {
      place: { file: encodeUtf8(location.file), line: location.line, column: location.column + 1 },
      length: location.length,
    }),
  };
}
