import { encodeUtf8 } from '../../ir/byte-string.ts';
import { type Directive, type DirectiveKind, findDirectives } from './directives.ts';
import { SubstitutionError } from './number-format.ts';
import { parseNumericBlock } from './numeric-block.ts';
import type { FileCheckOptions } from './options.ts';
import { literalPattern, type Pattern, parsePattern } from './pattern.ts';
import { CheckSyntaxError, Cursor, type Place, Source } from './source.ts';
import { parseVariableName, type Variables } from './variables.ts';

export interface Check {
  kind: DirectiveKind;
  /** As in `CHECK-NEXT`. */
  name: string;
  count: number;
  place: Place;
  pattern: Pattern;
}

/** A check that must match in order, with the `-DAG` and `-NOT` checks that come before it. */
export interface CheckGroup {
  leading: Check[];
  /** The last group may have none, and then reaches to the end of the input. */
  check?: Check;
}

/** Reads the checks, and declares their variables and those of `-D`. Throws a `CheckSyntaxError`. */
export function parseCheckFile(source: Source, options: FileCheckOptions, variables: Variables): CheckGroup[] {
  for (const definition of options.definitions) define(optionCursor(definition), variables);
  const implicit = options.implicitCheckNot.map((text) => {
    const directive = { prefix: 'IMPLICIT-CHECK', kind: 'NOT', count: 1, isLiteral: false } as const;
    return parseCheck({ ...directive, pattern: optionCursor(text) }, options, variables);
  });

  const groups: CheckGroup[] = [];
  const unusedPrefixes = new Set(options.prefixes);
  let leading = [...implicit];
  for (const directive of findDirectives(source, options)) {
    unusedPrefixes.delete(directive.prefix);
    if (!(options.strictWhitespace && options.matchFullLines)) directive.pattern.skipSpace();
    const check = parseCheck(directive, options, variables);
    if (groups.length === 0 && ['NEXT', 'SAME', 'EMPTY'].includes(check.kind)) {
      throw new CheckSyntaxError(`found '${check.name}' without previous '${directive.prefix}: line`, check.place);
    }
    if (check.kind === 'DAG' || check.kind === 'NOT') {
      leading.push(check);
    } else {
      groups.push({ leading, check });
      leading = [...implicit];
    }
  }
  if (leading.length > 0) groups.push({ leading });

  const isMissing = options.allowUnusedPrefixes
    ? unusedPrefixes.size === options.prefixes.length
    : unusedPrefixes.size > 0;
  if (isMissing && (implicit.length === 0 || options.hasOwnPrefixes)) {
    const names = [...unusedPrefixes].map((prefix) => `'${prefix}:'`);
    throw new CheckSyntaxError(`no check strings found with prefix${names.length > 1 ? 'es' : ''} ${names.join(', ')}`);
  }
  return groups;
}

function optionCursor(value: string): Cursor {
  return new Cursor(new Source('command line', encodeUtf8(value), true));
}

function parseCheck(directive: Omit<Directive, 'offset'>, options: FileCheckOptions, variables: Variables): Check {
  const { prefix, kind, count, isLiteral, line } = directive;
  const { strictWhitespace, matchFullLines, ignoreCase } = options;
  const { source, offset } = directive.pattern;
  let { end } = directive.pattern;
  if (!(strictWhitespace && matchFullLines)) while (end > offset && ' \t'.includes(source.text[end - 1])) end--;
  const cursor = new Cursor(source, offset, end);
  const name = kind === 'PLAIN' ? prefix : `${prefix}-${kind}`;
  const check = { kind, name, count, place: { source, offset } };

  if (kind === 'EMPTY') {
    if (!cursor.atEnd) cursor.fail(`found non-empty check string for empty check with prefix '${prefix}:'`);
    return { ...check, pattern: parsePattern(optionCursor('\n{{$}}'), { variables, ignoreCase }) };
  }
  if (cursor.atEnd) cursor.fail(`found empty check string with prefix '${prefix}:'`);
  if (isLiteral) return { ...check, pattern: literalPattern(cursor.rest) };

  const fullLine = strictWhitespace ? (['^', '$'] as const) : (['^ *', ' *$'] as const);
  const margins = matchFullLines && kind !== 'NOT' ? fullLine : undefined;
  const pattern = parsePattern(cursor, { variables, ignoreCase, line, margins });
  if (kind === 'LABEL' && pattern.hasVariables) {
    throw new CheckSyntaxError(`found '${name}:' with variable definition or use`, check.place);
  }
  return { ...check, pattern };
}

/** Takes in `NAME=TEXT` or `#%FORMAT,NAME=EXPRESSION`. */
function define(cursor: Cursor, variables: Variables): void {
  if (!cursor.rest.includes('=')) cursor.fail('missing equal sign in global definition');
  if (cursor.eat('#')) {
    defineNumber(new Cursor(new Source(cursor.source.name, cursor.rest.replace('=', ':'), true)), variables);
    return;
  }
  const name = parseVariableName(cursor);
  if (name.startsWith('@') || !cursor.eat('=')) cursor.fail('invalid name in string variable definition');
  if (variables.numbers.has(name)) cursor.fail(`numeric variable with name '${name}' already exists`);
  variables.strings.getOrInsert(name, cursor.rest);
}

function defineNumber(cursor: Cursor, variables: Variables): void {
  const { variable, evaluate } = parseNumericBlock(cursor, variables, undefined);
  if (!variable || !evaluate) cursor.fail('expected a numeric definition such as #NAME=1');
  try {
    variable.value = evaluate();
  } catch (error) {
    if (!(error instanceof SubstitutionError)) throw error;
    cursor.fail(error.message);
  }
}
