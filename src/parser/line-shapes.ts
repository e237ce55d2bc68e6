import type { OperandName } from '../ir/op-syntax.ts';
import { ListTable } from '../ir/store/list-table.ts';
import type { Store } from '../ir/store/store.ts';
import { Char, CLASSES, Class } from './characters.ts';
import { LineMaps } from './line-maps.ts';
import { MapAliases } from './map-aliases.ts';
import type { NameScopes } from './name-scopes.ts';
import type { Scanner } from './scanner.ts';
import { SPACE_LOC } from './span-ends.ts';

const MAX_LENGTH = 600;
const MAX_NAMES = 32;
/** The shape being read. Each byte of a line adds at most one word, and each name one more. */
const WORDS = new Int32Array(MAX_LENGTH + MAX_NAMES + 8);

class LineName implements OperandName {
  key = 0;
  resultNumber = 0;
  start = 0;
  end = 0;
}

/** Text up to the end of its line, or to a ` loc(`. */
export class Line {
  /** Equal for lines that differ only in the names of values and blocks. Zero where the line is not worth a number. */
  shape = 0;
  start = -1;
  end = 0;
  /** Where the op's name starts. */
  opOffset = 0;
  readonly names: LineName[] = [];
  nameCount = 0;
  /** The id of the first affine map that it names by an alias, or zero. */
  mapId = 0;
  /** The key of that alias. */
  mapKey = 0;
  /** With a map, the shape that it shares with lines whose maps have as many dimensions, symbols and results. */
  looseShape = 0;
}

/** Numbers lines by their text, with each name replaced by the place where it first occurs. */
export class LineShapes {
  /** Whether an op had a trailing location, so that lines are worth searching for one. */
  hasLocations = false;
  readonly mapAliases = new MapAliases();
  maps: LineMaps;
  private table = new ListTable();

  constructor(
    private readonly ir: Store,
    private readonly scanner: Scanner,
    private readonly scopes: NameScopes,
  ) {
    this.maps = new LineMaps(ir, this.mapAliases);
  }

  clear(): void {
    this.maps = new LineMaps(this.ir, this.mapAliases);
    this.table = new ListTable();
  }

  /** Reads the line on which an op starts. `outerId` stands for what gives its dialect to a name without one. */
  readFirst(line: Line, start: number, outerId: number): void {
    line.shape = 0;
    let length = this.readWords(line, start);
    if (length === 0) return;
    const { bytes } = this.scanner;
    let opOffset = start;
    if (bytes[start] === Char.Percent) {
      for (opOffset = line.names[0].end; opOffset < line.end && bytes[opOffset] !== Char.Equal;) opOffset++;
      opOffset += '= '.length;
    }
    line.opOffset = opOffset;
    WORDS[length++] = bytes[opOffset] === Char.Quote || isDottedName(bytes, opOffset) ? -1 : ~outerId;
    if (bytes[line.end - 1] === Char.LeftBrace) {
      // An error in these names must come before any in the region, and so only lines that had none are alike.
      for (let i = 0; i < line.nameCount; i++) {
        const value = this.scopes.definedValue(line.names[i]);
        WORDS[length++] = value ? ~this.ir.typeId(value) : -1;
      }
    }
    line.shape = this.table.numberOf(WORDS, length);
    line.looseShape = line.shape;
    if (line.mapId === 0 || this.maps.isProven(line.shape)) return;
    WORDS[0] = line.shape;
    WORDS[1] = line.mapId;
    WORDS[2] = 0;
    line.shape = this.table.numberOf(WORDS, 3);
  }

  /** Reads what follows a region, which the line of shape `opener` opened. */
  readNext(line: Line, start: number, opener: number): void {
    let length = this.readWords(line, start);
    const isPlain = length > 0 && line.nameCount === 0 && line.mapId === 0;
    WORDS[length++] = opener;
    line.shape = isPlain ? this.table.numberOf(WORDS, length) : 0;
  }

  readLabel(line: Line, start: number): void {
    const length = this.readWords(line, start);
    line.shape = length > 0 && line.mapId === 0 ? this.table.numberOf(WORDS, length) : 0;
  }

  /** Fills `WORDS` and gives their number, or zero. */
  private readWords(line: Line, start: number): number {
    const { scanner, hasLocations } = this;
    const { bytes, view } = scanner;
    const limit = Math.min(bytes.length - 8, start + MAX_LENGTH);
    line.start = start;
    line.nameCount = 0;
    line.mapId = 0;
    let length = 0;
    for (let at = start; at < limit;) {
      const word = view.getInt32(at, true);
      // The top bit of each byte that is `%`, `^`, `#`, `(` or a control character, and perhaps of some after the first.
      let marks = ((word ^ 0x25252525) - 0x01010101) | ((word ^ 0x5e5e5e5e) - 0x01010101);
      marks |= ((word ^ 0x23232323) - 0x01010101) | (word - 0x0e0e0e0e);
      if (hasLocations) marks |= (word ^ 0x28282828) - 0x01010101;
      marks &= ~word & 0x80808080;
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
      if (byte === Char.Percent || byte === Char.Caret) {
        if (line.nameCount === MAX_NAMES || !scanner.startsName(at)) return 0;
        WORDS[length++] = this.addName(line, at);
        at = scanner.nameEnd;
      } else if (byte === Char.Hash && line.mapId === 0 && startsAlias(bytes, at)) {
        const key = scanner.nameKey(at);
        line.mapKey = key;
        line.mapId = this.mapAliases.mapId(key);
        WORDS[length++] = line.mapId === 0 ? ~key : this.mapAliases.counts(key);
        at = scanner.nameEnd;
      } else if (endsLine || (byte === Char.LeftParen && at >= 4 && view.getInt32(at - 4, true) === SPACE_LOC)) {
        line.end = endsLine ? at : at - 4;
        return length;
      } else at++;
    }
    return 0;
  }

  /** Gives the place of the name's first occurrence. */
  private addName(line: Line, start: number): number {
    const { scanner } = this;
    const { names } = line;
    if (line.nameCount === names.length) names.push(new LineName());
    const name = names[line.nameCount++];
    const key = scanner.nameKey(start);
    name.key = key;
    name.start = start;
    name.end = scanner.nameEnd;
    name.resultNumber = scanner.bytes[name.end] === Char.Hash ? this.resultNumberAt(name.end + 1) : 0;
    let first = 0;
    while (names[first].key !== key) first++;
    return first;
  }

  private resultNumberAt(start: number): number {
    const { bytes } = this.scanner;
    let number = 0;
    for (let at = start; at < start + 6 && CLASSES[bytes[at]] & Class.Digit; at++) {
      number = number * 10 + bytes[at] - Char.Zero;
    }
    return number;
  }
}

function startsAlias(bytes: Uint8Array, hash: number): boolean {
  return (CLASSES[bytes[hash + 1]] & Class.IdentifierStart) !== 0 && !isDottedName(bytes, hash + 1);
}

/** Whether an identifier with a dot in it starts at `start`, as the full name of an op does and no keyword. */
export function isDottedName(bytes: Uint8Array, start: number): boolean {
  if (start >= bytes.length || (CLASSES[bytes[start]] & Class.IdentifierStart) === 0) return false;
  for (let at = start + 1; at < bytes.length && CLASSES[bytes[at]] & Class.Identifier; at++) {
    if (bytes[at] === Char.Dot) return true;
  }
  return false;
}
