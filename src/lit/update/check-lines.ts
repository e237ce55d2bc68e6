import { basename } from 'node:path';
import type { ByteString } from '../byte-string.ts';
import { LIT_KEYWORD } from '../test-script.ts';
import { SymbolFinder } from './symbols.ts';

export interface CheckLine {
  suffix: '' | '-LABEL' | '-SAME' | '-NEXT' | '-NOT';
  /** Indented as the output is. */
  pattern: ByteString;
}

/** The checks from one symbol's definition up to the next one's. The first section may belong to none. */
export interface Section {
  symbol?: ByteString;
  lines: CheckLine[];
}

export interface OutputStyle {
  /** The test's absolute path, whose directory and line numbers no check may depend on. */
  path: ByteString;
  /** Whether each check must cover a whole line, so that none can be split in two. */
  isFullLines: boolean;
}

/** A piece of a line: text, or the pattern that stands for some. */
interface Piece {
  text: ByteString;
  kind: 'text' | 'regex' | 'variable';
}

/** Turns one chunk of a tool's output into checks, with variables for the names of values and aliases. */
export function describeOutput(output: readonly ByteString[], style: OutputStyle): Section[] {
  const sections: Section[] = [];
  const symbols = new SymbolFinder();
  const names = new Names();
  const wrapper = implicitModule(output);
  let isAdjacent = false;
  for (const [index, line] of output.entries()) {
    const symbol = symbols.definedBy(line);
    if (line.trim() === '' || index === wrapper?.first || index === wrapper?.last) {
      isAdjacent = false;
      continue;
    }
    const isWrapped = wrapper && index > wrapper.first && index < wrapper.last;
    const pieces = splitLine(isWrapped ? line.replace(/^ {2}/, '') : line, names, style);
    if (symbol !== undefined || sections.length === 0) sections.push({ symbol, lines: [] });
    const { lines } = sections.at(-1)!;
    const firstVariable = pieces.findIndex((piece) => piece.kind === 'variable');
    if (symbol === undefined || (firstVariable >= 0 && style.isFullLines)) {
      lines.push({ suffix: isAdjacent ? '-NEXT' : '', pattern: toPattern(pieces) });
    } else if (firstVariable < 0) {
      lines.push({ suffix: '-LABEL', pattern: toPattern(pieces) });
    } else {
      const indent = ' '.repeat(pieces[0].text.search(/\S/) + 4);
      lines.push({ suffix: '-LABEL', pattern: toPattern(pieces.slice(0, firstVariable)) });
      lines.push({ suffix: '-SAME', pattern: indent + toPattern(pieces.slice(firstVariable)) });
    }
    isAdjacent = true;
  }
  return sections;
}

/** The lines of a plain `module {` and `}` around everything, which are not worth checking unless it is empty. */
function implicitModule(output: readonly ByteString[]): { first: number; last: number } | undefined {
  const first = output.indexOf('module {');
  const last = output.findIndex((line, index) => index > first && line.startsWith('}'));
  return first >= 0 && last > first + 1 && output[last] === '}' ? { first, last } : undefined;
}

/** The variables for the names that are in scope. The printer reuses a name once its region has closed. */
class Names {
  private readonly variables = new Map<string, string>();
  private readonly inUse = new Set<string>();
  private readonly values: { name: string; depth: number }[] = [];

  leaveDeeperThan(depth: number): void {
    while (this.values.length > 0 && this.values.at(-1)!.depth > depth) {
      const { name } = this.values.pop()!;
      this.inUse.delete(this.variables.get(name)!);
      this.variables.delete(name);
    }
  }

  use(name: string): string | undefined {
    return this.variables.has(name) ? `${name[0]}[[${this.variables.get(name)}]]` : undefined;
  }

  /** An alias has no depth: it is global, and so outlasts labels. */
  define(name: string, depth?: number): string {
    const spelling = name.slice(1).replace(/^\d/, 'V$&').replaceAll('-', 'M').replace(/\W/g, '_').toUpperCase();
    let variable = depth === undefined ? `$${spelling}` : spelling;
    while (this.inUse.has(variable)) variable += '_';
    this.inUse.add(variable);
    this.variables.set(name, variable);
    if (depth !== undefined) this.values.push({ name, depth });
    return `${name[0]}[[${variable}:.*]]`;
  }
}

function splitLine(line: ByteString, names: Names, style: OutputStyle): Piece[] {
  // A block's label is printed one level out from its operations.
  const depth = line.search(/\S/) + (/^\s*\^/.test(line) ? 2 : 0);
  const resultsEnd = /^\s*%[^=]*=/.exec(line)?.[0].length ?? 0;
  const argumentDepth = line.endsWith('{') ? depth + 1 : depth;
  names.leaveDeeperThan(depth);

  const pieces: Piece[] = [];
  let done = 0;
  const addText = (end: number): void => {
    pieces.push(...hidePlaces(line.slice(done, end), style.path));
  };
  for (const { 0: token, index } of line.matchAll(/"(?:[^"\\]|\\.)*"|%[\w$.-]+|[#!][A-Za-z_][\w$.]*/g)) {
    let text = names.use(token);
    if (token[0] === '%') text ??= names.define(token, index < resultsEnd ? depth : argumentDepth);
    else if (index === 0 && /^[#!]\S+ = /.test(line)) text = names.define(token);
    if (text === undefined) continue;
    addText(index);
    pieces.push({ kind: 'variable', text });
    done = index + token.length;
  }
  addText(line.length);
  return pieces;
}

/** Replaces the test's directory and line numbers, which change when the test is moved or updated. */
function hidePlaces(text: ByteString, path: ByteString): Piece[] {
  const name = basename(path);
  const lineNumber = new RegExp(`(?<=(?:${RegExp.escape(name)}|<stdin>)(?:"?|:\\d+ offset "?):)\\d+`, 'g');
  // No line holds a newline, so a pair of them can mark each regex.
  const marked = text.replaceAll(path, () => `\n.*\n${name}`).replace(lineNumber, '\n[0-9]+\n');
  return marked.split('\n').map((part, index) => ({ kind: index % 2 === 0 ? 'text' : 'regex', text: part }));
}

/** Text that FileCheck, lit or `--verify-diagnostics` would take for its own syntax. */
const SPECIAL_TEXT = new RegExp(
  `\\[{2,}|\\{{2,}|\\r|expected-(?=error|warning|note|remark)|// -----|${LIT_KEYWORD.source}`,
  'g',
);

function toPattern(pieces: readonly Piece[]): ByteString {
  const quote = (text: string): string => {
    if (text === '\r') return '{{.}}';
    return /^[[{]/.test(text) ? `{{${text.replace(/./g, '\\$&')}}}` : `{{${text[0]}}}${text.slice(1)}`;
  };
  return pieces
    .map(({ kind, text }) =>
      kind === 'text' ? text.replace(SPECIAL_TEXT, quote) : kind === 'regex' ? `{{${text}}}` : text,
    )
    .join('')
    .trimEnd();
}
