import type { ByteString } from '../byte-string.ts';
import { Automaton } from './automaton.ts';
import { readNumber, SubstitutionError, spellNumber, wildcard } from './number-format.ts';
import { type NumericBlock, parseLineBlock, parseNumericBlock } from './numeric-block.ts';
import { parseRegex, type Regex } from './regex-syntax.ts';
import type { Step } from './search.ts';
import { Cursor, Source } from './source.ts';
import { parseVariableName, type Variables } from './variables.ts';

/** Text that is only known when the pattern is tried. */
export interface Substitution {
  kind: 'substitution';
  /** The variable or expression, as written. */
  label: ByteString;
  /** Throws a `SubstitutionError`. */
  text(): ByteString;
}

/** Gives a variable the text between two boundaries of a match. */
interface Capture {
  from: number;
  to: number;
  assign(text: ByteString): void;
}

export interface Pattern {
  parts: (Step | Substitution)[];
  captures: Capture[];
  /** Whether it substitutes anything or defines a string variable, which a label may not. */
  hasVariables: boolean;
}

export interface PatternContext {
  variables: Variables;
  ignoreCase: boolean;
  /** The value of `@LINE`. */
  line?: number;
  /** Regexes to match before and after the pattern. */
  margins?: readonly [string, string];
}

export function literalPattern(text: ByteString): Pattern {
  return { parts: [{ kind: 'text', text }], captures: [], hasVariables: false };
}

/** Parses all of `cursor`: text, `{{regexes}}` and `[[variables]]`. */
export function parsePattern(cursor: Cursor, context: PatternContext): Pattern {
  return new PatternParser(context).parse(cursor);
}

/** Tests repeat a few regexes many times. Steps hold nothing of any run, so all runs share them. */
const stepsOfRegex = new Map<string, Step[]>();
const MAX_CACHED_REGEXES = 500;

/** POSIX lets each item of a sequence take all it can in turn, so each is a step of its own. */
function toSteps(regex: Regex): Step[] {
  return regex.kind === 'sequence'
    ? regex.items.flatMap(toSteps)
    : [{ kind: 'regex', automaton: new Automaton(regex) }];
}

class PatternParser {
  private readonly context: PatternContext;
  private readonly pattern: Pattern = { parts: [], captures: [], hasVariables: false };
  private readonly definedHere = new Map<string, Capture>();

  constructor(context: PatternContext) {
    this.context = context;
  }

  parse(cursor: Cursor): Pattern {
    const { margins } = this.context;
    if (margins) this.builtInRegex(margins[0]);
    while (!cursor.atEnd) {
      if (cursor.rest.startsWith('{{')) {
        const end = cursor.rest.indexOf('}}');
        if (end < 0) cursor.fail("found start of regex string with no end '}}'");
        cursor.eat('{{');
        this.regex(cursor.take(end - 2, 2));
      } else if (cursor.read(/^\[\[(?!\[)/)) {
        this.block(cursor.take(blockLength(cursor), 2));
      } else {
        const length = cursor.rest.slice(1).search(/\{\{|\[\[|$/) + 1;
        this.pattern.parts.push({ kind: 'text', text: cursor.take(length).rest });
      }
    }
    if (margins) this.builtInRegex(margins[1]);
    return this.pattern;
  }

  private regex(cursor: Cursor): void {
    const { ignoreCase } = this.context;
    const key = `${ignoreCase} ${cursor.rest}`;
    const steps = stepsOfRegex.get(key) ?? toSteps(parseRegex(cursor, ignoreCase));
    if (stepsOfRegex.size > MAX_CACHED_REGEXES) stepsOfRegex.clear();
    stepsOfRegex.set(key, steps);
    for (const step of steps) this.pattern.parts.push(step);
  }

  private builtInRegex(text: string): void {
    this.regex(new Cursor(new Source('regex', text, true)));
  }

  private block(cursor: Cursor): void {
    const { variables, line } = this.context;
    if (cursor.eat('#')) {
      this.numeric(cursor.rest, parseNumericBlock(cursor, variables, line));
    } else if (/^[^:]*[ \t]/.test(cursor.rest)) {
      cursor.fail('unexpected whitespace');
    } else if (cursor.rest.startsWith('@')) {
      this.numeric(cursor.rest, parseLineBlock(cursor, line));
    } else {
      const name = parseVariableName(cursor);
      if (cursor.eat(':')) this.defineString(name, cursor);
      else if (cursor.atEnd) this.useString(name);
      else cursor.fail('invalid name in string variable');
    }
  }

  private defineString(name: string, regex: Cursor): void {
    const { strings, numbers } = this.context.variables;
    if (numbers.has(name)) regex.fail(`numeric variable with name '${name}' already exists`);
    strings.getOrInsert(name, undefined);
    const from = this.pattern.parts.length;
    if (!regex.atEnd) this.regex(regex);
    this.definedHere.set(
      name,
      this.capture(from, (text) => strings.set(name, text)),
    );
    this.pattern.hasVariables = true;
  }

  private useString(name: string): void {
    const capture = this.definedHere.get(name);
    if (capture) {
      this.pattern.parts.push({ kind: 'echo', from: capture.from, to: capture.to });
      return;
    }
    const { strings } = this.context.variables;
    this.substitute(name, () => {
      const value = strings.get(name);
      if (value === undefined) throw new SubstitutionError(`undefined variable: ${name}`);
      return value;
    });
  }

  private numeric(label: ByteString, { format, variable, evaluate }: NumericBlock): void {
    const from = this.pattern.parts.length;
    if (evaluate) this.substitute(label, () => spellNumber(evaluate(), format));
    else this.builtInRegex(wildcard(format));
    if (!variable) return;
    this.capture(from, (text) => {
      variable.value = readNumber(text, format);
    });
  }

  private substitute(label: ByteString, text: () => ByteString): void {
    this.pattern.parts.push({ kind: 'substitution', label, text });
    this.pattern.hasVariables = true;
  }

  private capture(from: number, assign: Capture['assign']): Capture {
    const capture = { from, to: this.pattern.parts.length, assign };
    this.pattern.captures.push(capture);
    return capture;
  }
}

/** The distance to the `]]` that closes a block, past any brackets and escapes of a regex within. */
function blockLength(cursor: Cursor): number {
  const text = cursor.rest;
  for (let index = 0, depth = 0; index < text.length; index++) {
    if (depth === 0 && text.startsWith(']]', index)) return index;
    if (text[index] === '\\') index++;
    else if (text[index] === '[') depth++;
    // FileCheck's exit code for this one mistake is 1.
    else if (text[index] === ']' && depth-- === 0) cursor.fail('missing closing "]" for regex variable', 1);
  }
  return cursor.fail('invalid substitution block, no ]] found');
}
