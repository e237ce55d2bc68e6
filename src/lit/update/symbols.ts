import type { ByteString } from '../byte-string.ts';

const CUSTOM_FORM = /^\s*([\w.]+) +(?:(?:\w+|"\w+") +)*@(?:([\w$.-]+)|"((?:[^"\\]|\\.)*)")/;
const GENERIC_FORM = /^\s*"([\w.]+)"\(.*\bsym_name = "((?:[^"\\]|\\.)*)"/;
const MODULE = /^\s*"?(?:\w+\.)?module\b/;

/** The symbol that a line of MLIR seems to define, in custom or generic form. */
export function symbolOf(line: ByteString): ByteString | undefined {
  const [, operation, bare, quoted] = CUSTOM_FORM.exec(line) ?? GENERIC_FORM.exec(line) ?? [];
  return operation && !/call|launch/.test(operation) ? (bare ?? quoted) : undefined;
}

/** Reads printed MLIR line by line, and finds the symbols that only modules enclose. */
export class SymbolFinder {
  /** The indentation of the operation that is being read, if it is no module. */
  private depth = Infinity;

  definedBy(line: ByteString): ByteString | undefined {
    const depth = line.search(/\S/);
    if (depth < 0 || depth > this.depth || line[depth] === '^') return undefined;
    this.depth = MODULE.test(line) ? Infinity : depth;
    return symbolOf(line);
  }
}
