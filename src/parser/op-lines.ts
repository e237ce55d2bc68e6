import { locAtOffset, type Op, type Value } from '../ir/handles.ts';
import type { Blueprint } from '../ir/store/data-flow.ts';
import { ListTable } from '../ir/store/list-table.ts';
import type { Store } from '../ir/store/store.ts';
import { Char } from './characters.ts';
import type { NameScopes } from './name-scopes.ts';
import type { Scanner, Token } from './scanner.ts';
import { SPACE_LOC } from './span-ends.ts';
import { T } from './tokens.ts';

/** What a line came to. */
interface Outcome {
  readonly blueprint: Blueprint;
  /** For each operand, which of the line's names it is. */
  readonly nameIndices: readonly number[];
  /** The kinds of token before which the op is known to end: the next line may go on with optional syntax. */
  readonly followers: number[];
}

const MAX_LENGTH = 400;
const MAX_NAMES = 12;
/** Then it starts afresh, so that input which never repeats costs little memory. */
const MAX_SHAPES = 1 << 16;
/** The shape being read. Each byte of a line adds at most one word. */
const WORDS = new Int32Array(MAX_LENGTH + 8);
const SEEN_ONCE = 'seen once';

/**
 * Most ops fill one line that differs from an earlier one only in the names of values. The grammar reads the first two
 * lines of each such shape, and later ones are made from what the second came to. It declines whatever is unusual,
 * errors included, and leaves that to the grammar.
 */
export class OpLines {
  /** Whether an op had a trailing location, so that lines are worth searching for one. */
  hasLocations = false;
  private shapes = new ListTable();
  private outcomes: (Outcome | typeof SEEN_ONCE | undefined)[] = [undefined];
  // The line last looked at.
  private shape = 0;
  private start = 0;
  private end = 0;
  private readonly names: Token[] = [];
  private nameCount = 0;
  private namesResult = false;
  private opOffset = 0;

  constructor(
    private readonly ir: Store,
    private readonly scanner: Scanner,
    private readonly scopes: NameScopes,
  ) {}

  /** Makes the op that starts at the next token and moves past it, if it can. If not, call `learn` after the grammar. */
  replay(): Op | undefined {
    const { scanner, names, scopes } = this;
    this.start = scanner.token.start;
    this.shape = this.readShape();
    if (this.shape === 0) return undefined;
    if (this.shape === this.outcomes.length) this.outcomes.push(undefined);
    const outcome = this.outcomes[this.shape];
    if (typeof outcome !== 'object') return undefined;

    const { nameIndices, blueprint } = outcome;
    const operands = new Array<Value>(nameIndices.length);
    for (let i = 0; i < nameIndices.length; i++) {
      const value = scopes.definedValue(names[nameIndices[i]].key);
      if (!value || this.ir.typeOf(value) !== blueprint.operandTypes[i]) return undefined;
      operands[i] = value;
    }
    const first = scanner.token;
    const { previousEnd } = scanner;
    scanner.restartAt(this.end);
    if (!outcome.followers.includes(followerKind(scanner.token))) {
      scanner.token = first;
      scanner.previousEnd = previousEnd;
      return undefined;
    }
    const op = this.ir.createLike(blueprint, locAtOffset(this.opOffset), operands);
    if (this.namesResult) scopes.define(names[0], this.ir.result(op, 0), 1);
    return op;
  }

  /** The grammar has just made `op` from the text at `start`, and has not yet named its results. */
  learn(op: Op, start: number): void {
    const { scanner, shape, outcomes } = this;
    if (shape === 0 || start !== this.start || scanner.previousEnd !== this.end) return;
    const known = outcomes[shape];
    if (typeof known === 'object') {
      const follower = followerKind(scanner.token);
      if (!known.followers.includes(follower)) known.followers.push(follower);
    } else outcomes[shape] = known ? this.outcomeOf(op) : SEEN_ONCE;
    if (outcomes.length <= MAX_SHAPES) return;
    this.shapes = new ListTable();
    this.outcomes = [undefined];
  }

  private outcomeOf(op: Op): Outcome | undefined {
    const { ir, scanner, namesResult } = this;
    const definition = ir.definition(op);
    const isPlain = ir.regionCount(op) + ir.successorCount(op) === 0 && (!namesResult || ir.resultCount(op) === 1);
    // A name without its dialect means something else in another place.
    const isInFull =
      scanner.bytes[this.opOffset] === Char.Quote || scanner.tokenAt(this.opOffset).text === definition.name;
    if (!isPlain || !isInFull || ir.location(op) !== locAtOffset(this.opOffset)) return undefined;

    const names = this.names.slice(0, this.nameCount);
    const values = names.map(({ key }, i) => (namesResult && i === 0 ? undefined : this.scopes.definedValue(key)));
    const operands = ir.operands(op);
    const nameIndices = operands.map((operand) => values.indexOf(operand));
    // What looks like a name may lie in a string or an opaque body, so each must have been read as an operand.
    const areAllRead = names.slice(namesResult ? 1 : 0).every(({ start }) => this.scopes.recentUses.includes(start));
    if (nameIndices.includes(-1) || !areAllRead) return undefined;
    return { blueprint: ir.blueprintOf(op), nameIndices, followers: [followerKind(scanner.token)] };
  }

  /**
   * Numbers the line by its text, up to any ` loc(`, with each name replaced by the place where it first occurs.
   * Gives zero for a line that is not worth it.
   */
  private readShape(): number {
    const { scanner, names, hasLocations } = this;
    const { bytes, view } = scanner;
    const limit = Math.min(bytes.length - 8, this.start + MAX_LENGTH);
    let count = 0;
    let length = 0;
    let at = this.start;
    while (at < limit) {
      const word = view.getInt32(at, true);
      // The top bit of each byte that is `%`, `(` or a control character, and perhaps of some after the first.
      let marks = hasZeroByte(word ^ 0x25252525) | ((word - 0x0e0e0e0e) & ~word & 0x80808080);
      if (hasLocations) marks |= hasZeroByte(word ^ 0x28282828);
      if (marks === 0) {
        WORDS[length++] = word;
        at += 4;
        continue;
      }
      const plain = (31 - Math.clz32(marks & -marks)) >> 3;
      at += plain;
      const byte = bytes[at];
      const endsLine = byte === Char.Newline || byte === Char.Return;
      WORDS[length++] = (word & ((1 << (plain * 8)) - 1)) | ((endsLine ? Char.Newline : byte) << 24);
      if (endsLine) return this.finishShape(length, at, count);
      if (byte === Char.LeftParen && at >= 4 && view.getInt32(at - 4, true) === SPACE_LOC) {
        return this.finishShape(length, at - 4, count);
      }
      if (byte !== Char.Percent) {
        at++;
        continue;
      }
      if (count === MAX_NAMES || !scanner.startsValueName(at)) break;
      const name = at === this.start ? scanner.token : scanner.valueName(at);
      let first = 0;
      names[count] = name;
      while (names[first].key !== name.key) first++;
      WORDS[length++] = first;
      count++;
      at = name.end;
      if (bytes[at] === Char.Hash) break;
    }
    return 0;
  }

  private finishShape(length: number, end: number, nameCount: number): number {
    const { scanner, start } = this;
    const { bytes } = scanner;
    this.namesResult = bytes[start] === Char.Percent;
    this.opOffset = this.namesResult ? this.names[0].end + ' = '.length : start;
    const isUsual = !this.namesResult || (bytes[this.opOffset - 2] === Char.Equal && bytes[this.opOffset] > Char.Space);
    if (!isUsual || bytes[end - 1] === Char.LeftBrace) return 0;
    this.end = end;
    this.nameCount = nameCount;
    return this.shapes.numberOf(WORDS, length);
  }
}

function hasZeroByte(word: number): number {
  return (word - 0x01010101) & ~word & 0x80808080;
}

/** Syntax may look for a keyword, but not for the name of an op. */
function followerKind({ tokenTypeIdx, text, key }: Token): number {
  if (tokenTypeIdx !== T.Name.tokenTypeIdx && tokenTypeIdx !== T.ScalarType.tokenTypeIdx) return tokenTypeIdx;
  return text.includes('.') ? tokenTypeIdx : -1 - key;
}
