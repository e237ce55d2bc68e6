import { formatName, type NumberFormat, parseFormat, SubstitutionError, UNSIGNED } from './number-format.ts';
import type { Cursor } from './source.ts';
import { type NumericVariable, parseVariableName, VARIABLE_NAME, type Variables } from './variables.ts';

/** The parts of `[[#%FORMAT, VARIABLE: == EXPRESSION]]`. */
export interface NumericBlock {
  format: NumberFormat;
  variable?: NumericVariable;
  /** Throws a `SubstitutionError`. */
  evaluate?: () => bigint;
}

interface Expression {
  evaluate: () => bigint;
  /** The formats of its variables. */
  formats: NumberFormat[];
}

type Operator = (left: bigint, right: bigint) => bigint;

const MAX_OPERANDS = 256;

const FUNCTIONS = new Map<string, Operator>([
  ['add', (a, b) => a + b],
  ['sub', (a, b) => a - b],
  ['mul', (a, b) => a * b],
  ['div', divide],
  ['min', (a, b) => (a - b < 0n ? a : b)],
  ['max', (a, b) => (a - b > 0n ? a : b)],
]);

function divide(dividend: bigint, divisor: bigint): bigint {
  if (divisor === 0n) throw new SubstitutionError('unable to substitute: division by zero');
  return dividend / divisor;
}

/** Parses all of `cursor`, which follows the `#`. `line` is the value of `@LINE`; the command line has none. */
export function parseNumericBlock(cursor: Cursor, variables: Variables, line: number | undefined): NumericBlock {
  const formatLength = /^[^,(]*(?=,)/.exec(cursor.rest)?.[0].length;
  const written = formatLength === undefined ? undefined : parseFormat(cursor.take(formatLength, 1));
  const colon = cursor.rest.indexOf(':');
  const definition = colon < 0 ? undefined : cursor.take(colon, 1);

  const hasConstraint = cursor.read(/^[ \t]*==/) !== null;
  cursor.skipSpace();
  if (cursor.atEnd && hasConstraint) cursor.fail('empty numeric expression should not have a constraint');
  const expression = cursor.atEnd ? undefined : new ExpressionParser(cursor, variables, line).sum();
  if (!cursor.atEnd) cursor.fail(`unexpected characters at end of expression '${cursor.rest}'`);

  const format = written?.conversion
    ? (written as NumberFormat)
    : (implicitFormat(expression?.formats ?? [], cursor) ?? { ...UNSIGNED, precision: written?.precision ?? 0 });
  const variable = definition && defineVariable(definition, format, variables, line);
  return { format, variable, evaluate: expression?.evaluate };
}

/** Parses all of `cursor` as the older spelling `@LINE`, `@LINE+N` or `@LINE-N`. */
export function parseLineBlock(cursor: Cursor, line: number | undefined): NumericBlock {
  const [, sign, digits = '0'] = cursor.read(/^@LINE(?:([+-])(-?\d+))?$/) ?? cursor.fail('invalid @LINE expression');
  const { evaluate } = lineNumber(line);
  return { format: UNSIGNED, evaluate: () => evaluate() + (sign === '-' ? -1n : 1n) * BigInt(digits) };
}

function implicitFormat(formats: readonly NumberFormat[], cursor: Cursor): NumberFormat | undefined {
  const names = [...new Set(formats.map(formatName))];
  if (names.length > 1) {
    cursor.fail(`implicit format conflict between ${names.join(' and ')}, need an explicit format specifier`);
  }
  return formats[0];
}

function defineVariable(cursor: Cursor, format: NumberFormat, variables: Variables, line?: number): NumericVariable {
  cursor.skipSpace();
  const name = parseVariableName(cursor);
  if (name.startsWith('@')) cursor.fail('definition of pseudo numeric variable unsupported');
  if (variables.strings.has(name)) cursor.fail(`string variable with name '${name}' already exists`);
  cursor.skipSpace();
  if (!cursor.atEnd) cursor.fail('unexpected characters after numeric variable name');
  const variable = variables.numbers.get(name) ?? { name, format, line };
  if (formatName(variable.format) !== formatName(format)) {
    cursor.fail('format different from previous variable definition');
  }
  variables.numbers.set(name, variable);
  return variable;
}

function reference(variable: NumericVariable): Expression {
  const evaluate = (): bigint => {
    if (variable.value === undefined) throw new SubstitutionError(`undefined variable: ${variable.name}`);
    return variable.value;
  };
  return { evaluate, formats: [variable.format] };
}

function lineNumber(line: number | undefined): Expression {
  return reference({ name: '@LINE', format: UNSIGNED, value: line === undefined ? undefined : BigInt(line) });
}

function apply(name: string, left: Expression, right: Expression): Expression {
  const operator = FUNCTIONS.get(name)!;
  return { evaluate: () => operator(left.evaluate(), right.evaluate()), formats: [...left.formats, ...right.formats] };
}

class ExpressionParser {
  private readonly cursor: Cursor;
  private readonly variables: Variables;
  private readonly line: number | undefined;
  private operandCount = 0;

  constructor(cursor: Cursor, variables: Variables, line: number | undefined) {
    this.cursor = cursor;
    this.variables = variables;
    this.line = line;
  }

  sum(): Expression {
    let sum = this.operand();
    for (;;) {
      this.cursor.skipSpace();
      if (this.cursor.eat('+')) sum = apply('add', sum, this.operand());
      else if (this.cursor.eat('-')) sum = apply('sub', sum, this.operand());
      else return sum;
    }
  }

  private operand(): Expression {
    const { cursor } = this;
    if (++this.operandCount > MAX_OPERANDS) cursor.fail(`expression has more than ${MAX_OPERANDS} operands`);
    cursor.skipSpace();
    if (cursor.eat('(')) return this.sumBefore(')');
    const name = cursor.read(VARIABLE_NAME)?.[0];
    if (name === undefined) return this.literal();
    if (!cursor.read(/^[ \t]*\(/)) return this.use(name);
    if (!FUNCTIONS.has(name)) cursor.fail(`call to undefined function '${name}'`);
    return apply(name, this.sumBefore(','), this.sumBefore(')'));
  }

  private sumBefore(punctuation: string): Expression {
    const sum = this.sum();
    return this.cursor.eat(punctuation) ? sum : this.cursor.fail(`missing '${punctuation}' in expression`);
  }

  private literal(): Expression {
    const [, minus, digits] =
      this.cursor.read(/^(-?)(0[xX][\da-fA-F]+|0[bB][01]+|0o?[0-7]+|0(?!\d)|[1-9]\d*)/) ??
      this.cursor.fail('invalid operand format');
    const magnitude = BigInt(digits.replace(/^0(?=\d)/, '0o'));
    return { evaluate: () => (minus ? -magnitude : magnitude), formats: [] };
  }

  private use(name: string): Expression {
    const { cursor, line } = this;
    if (name === '@LINE') return lineNumber(line);
    if (name.startsWith('@')) cursor.fail(`invalid pseudo numeric variable '${name}'`);
    const variable = this.variables.numbers.get(name) ?? { name, format: UNSIGNED };
    this.variables.numbers.set(name, variable);
    if (line !== undefined && variable.line === line) {
      cursor.fail(`numeric variable '${name}' defined earlier in the same CHECK directive`);
    }
    return reference(variable);
  }
}
