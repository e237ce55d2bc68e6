import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, sep } from 'node:path';

/** The paths of one run of one test. Its temporary directory is new, and is only made when asked for. */
export class TestPaths {
  private readonly test: string;
  private temporary?: string;

  /** `test` is absolute. */
  constructor(test: string) {
    this.test = test;
  }

  get temporaryDirectory(): string {
    this.temporary ??= mkdtempSync(join(tmpdir(), 'tsmlir-lit-'));
    return this.temporary;
  }

  /** Replaces `%s`, `%t` and their kin, each by `quote` of its value. */
  substitute(text: string, quote: (value: string) => string = (value) => value): string {
    return text.replace(/%(?:%|basename_t|\{(?:pathsep|fs-sep)\}|\/?[sSptT])/g, (name) =>
      name === '%%' ? '%' : quote(this.lookUp(name)),
    );
  }

  dispose(): void {
    if (this.temporary) rmSync(this.temporary, { recursive: true, force: true });
  }

  private lookUp(name: string): string {
    if (name.startsWith('%/')) return this.lookUp(name.replace('/', '')).replaceAll(sep, '/');
    switch (name) {
      case '%s':
        return this.test;
      case '%t':
        return join(this.temporaryDirectory, `${basename(this.test)}.tmp`);
      case '%T':
        return this.temporaryDirectory;
      case '%basename_t':
        return basename(this.test);
      case '%{pathsep}':
        return delimiter;
      case '%{fs-sep}':
        return sep;
      default:
        return dirname(this.test);
    }
  }
}
