import type { Cursor } from './source.ts';

export type Assertion = 'line-start' | 'line-end' | 'word-start' | 'word-end';

/** A POSIX extended regular expression over bytes. */
export type Regex =
  | { kind: 'set'; members: Uint8Array }
  | { kind: 'assertion'; assertion: Assertion }
  | { kind: 'sequence'; items: Regex[] }
  | { kind: 'choice'; branches: Regex[] }
  | { kind: 'repeat'; body: Regex; min: number; max: number };

const NEWLINE = 10;
const MAX_COUNT = 255;
const MAX_DEPTH = 256;
const MAX_EXPANDED_SIZE = 100_000;
const REPETITION = /^(?:[*+?]|\{\d)/;

const CLASSES = new Map([
  ['alnum', /[0-9A-Za-z]/],
  ['alpha', /[A-Za-z]/],
  ['blank', /[ \t]/],
  ['cntrl', /[^\0 -~\x80-\xff]/],
  ['digit', /[0-9]/],
  ['graph', /[!-~]/],
  ['lower', /[a-z]/],
  ['print', /[ -~]/],
  ['punct', /[!-/:-@[-`{-~]/],
  ['space', /[ \t-\r]/],
  ['upper', /[A-Z]/],
  ['xdigit', /[0-9A-Fa-f]/],
]);

/** Parses all that is left in `cursor`. As in FileCheck, `.` and negated brackets never match a newline. */
export function parseRegex(cursor: Cursor, ignoreCase: boolean): Regex {
  const parser = new RegexParser(cursor, ignoreCase);
  const regex = parser.choice(0);
  if (!cursor.atEnd) parser.fail('parentheses not balanced');
  if (expandedSize(regex) > MAX_EXPANDED_SIZE) parser.fail(`its repetitions expand past ${MAX_EXPANDED_SIZE} items`);
  return regex;
}

function expandedSize(regex: Regex): number {
  if (regex.kind === 'repeat')
    return 1 + expandedSize(regex.body) * (regex.max === Infinity ? regex.min + 1 : regex.max);
  const parts = regex.kind === 'sequence' ? regex.items : regex.kind === 'choice' ? regex.branches : [];
  return parts.reduce((size, part) => size + expandedSize(part), 1);
}

class RegexParser {
  private readonly cursor: Cursor;
  private readonly ignoreCase: boolean;

  constructor(cursor: Cursor, ignoreCase: boolean) {
    this.cursor = cursor;
    this.ignoreCase = ignoreCase;
  }

  fail(reason: string): never {
    this.cursor.fail(`invalid regex: ${reason}`);
  }

  choice(depth: number): Regex {
    if (depth > MAX_DEPTH) this.fail(`groups nest deeper than ${MAX_DEPTH}`);
    const branches: Regex[] = [];
    do {
      const items: Regex[] = [];
      while (/^[^|)]/.test(this.cursor.rest)) items.push(this.repetition(this.atom(depth)));
      if (items.length === 0) this.fail('empty (sub)expression');
      branches.push({ kind: 'sequence', items });
    } while (this.cursor.eat('|'));
    return branches.length === 1 ? branches[0] : { kind: 'choice', branches };
  }

  private atom(depth: number): Regex {
    const { cursor } = this;
    if (/^\^?(?:[*+?]|\{\d)/.test(cursor.rest)) this.fail('repetition-operator operand invalid');
    if (cursor.eat('()')) return { kind: 'sequence', items: [] };
    if (cursor.eat('(')) {
      const group = this.choice(depth + 1);
      return cursor.eat(')') ? group : this.fail('parentheses not balanced');
    }
    if (cursor.eat('^')) return { kind: 'assertion', assertion: 'line-start' };
    if (cursor.eat('$')) return { kind: 'assertion', assertion: 'line-end' };
    if (cursor.eat('[[:<:]]')) return { kind: 'assertion', assertion: 'word-start' };
    if (cursor.eat('[[:>:]]')) return { kind: 'assertion', assertion: 'word-end' };
    if (cursor.eat('[')) return this.bracket();
    const members = new Uint8Array(256);
    if (cursor.eat('.')) return this.set(members, true);
    if (/^\\[1-9]/.test(cursor.rest)) this.fail('back-references are not supported; use [[NAME:...]] and [[NAME]]');
    if (cursor.eat('\\') && cursor.atEnd) this.fail('trailing backslash (\\)');
    members[cursor.take(1).rest.charCodeAt(0)] = 1;
    return this.set(members, false);
  }

  private repetition(body: Regex): Regex {
    const { cursor } = this;
    if (!REPETITION.test(cursor.rest)) return body;
    if (cursor.eat('*')) return { kind: 'repeat', body, min: 0, max: Infinity };
    if (cursor.eat('+')) return { kind: 'repeat', body, min: 1, max: Infinity };
    if (cursor.eat('?')) return { kind: 'repeat', body, min: 0, max: 1 };
    const [, low, high = low] = cursor.read(/^\{(\d+)(?:,(\d*))?\}/) ?? this.fail('braces not balanced');
    const [min, max] = [Number(low), high === '' ? Infinity : Number(high)];
    if (min > max || min > MAX_COUNT || Number(high) > MAX_COUNT) this.fail('invalid repetition count(s)');
    return { kind: 'repeat', body, min, max };
  }

  private bracket(): Regex {
    const { cursor } = this;
    const members = new Uint8Array(256);
    const isNegated = cursor.eat('^');
    const first = cursor.read(/^[\]-]/);
    if (first) members[first[0].charCodeAt(0)] = 1;
    while (!/^-?\]/.test(cursor.rest)) this.bracketTerm(members);
    if (cursor.eat('-')) members['-'.charCodeAt(0)] = 1;
    cursor.eat(']');
    return this.set(members, isNegated);
  }

  private bracketTerm(members: Uint8Array): void {
    const { cursor } = this;
    if (cursor.eat('-')) this.fail('invalid character range');
    if (cursor.eat('[:')) {
      const test = CLASSES.get(cursor.read(/^(\w+):\]/)?.[1] ?? '') ?? this.fail('invalid character class');
      for (let byte = 0; byte < 128; byte++) if (test.test(String.fromCharCode(byte))) members[byte] = 1;
    } else if (cursor.eat('[=')) {
      members[(cursor.read(/^([^\]-])=\]/) ?? this.fail('invalid collating element'))[1].charCodeAt(0)] = 1;
    } else {
      const low = this.bracketByte();
      const high = cursor.read(/^-(?!\])/) ? this.bracketByte() : low;
      if (low > high) this.fail('invalid character range');
      members.fill(1, low, high + 1);
    }
  }

  private bracketByte(): number {
    const { cursor } = this;
    if (cursor.atEnd) this.fail('brackets ([ ]) not balanced');
    if (!cursor.eat('[.')) return cursor.take(1).rest.charCodeAt(0);
    return (cursor.read(/^(.)\.\]/) ?? this.fail('invalid collating element'))[1].charCodeAt(0);
  }

  private set(members: Uint8Array, isNegated: boolean): Regex {
    if (this.ignoreCase) {
      for (let upper = 65; upper <= 90; upper++) members[upper] = members[upper + 32] |= members[upper];
    }
    if (isNegated) {
      for (let byte = 0; byte < 256; byte++) members[byte] ^= 1;
      members[NEWLINE] = 0;
    }
    return { kind: 'set', members };
  }
}
