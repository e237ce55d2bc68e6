import type { Type } from '../ir/element.ts';
import type { Block, Op, Region } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { ArgumentDeclaration } from '../ir/op-syntax.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import type { Line } from './line-shapes.ts';
import type { NameScopes } from './name-scopes.ts';
import type { Token } from './scanner.ts';

/** `%name` or `%name:count` in front of an op. */
export interface ResultGroup {
  readonly name: Token;
  readonly count: number;
}

/** A region of an op that is still being read, with what its syntax asked for. */
export interface ReadRegion {
  readonly region: Region;
  /** The offsets of its `{`, and after its `}`. */
  readonly start: number;
  readonly end: number;
  readonly entryArguments: readonly ArgumentDeclaration[] | undefined;
  readonly terminator: OpDefinition | undefined;
}

/** What a line that ends in `{` came to. Names go by their place in the op's first line. */
export interface Opening {
  /** Absent for the generic form. */
  readonly syntax: OpDefinition | undefined;
  readonly entryArguments: readonly { readonly place: number; readonly type: Type }[];
  readonly terminator: OpDefinition | undefined;
}

/**
 * The words of what an op's last line came to. Then come the size of each result group, and the place of the name of
 * each operand and of each successor.
 */
export const enum Ending {
  Signature,
  /** What the op is known to end before, as the next line could go on with optional syntax: a set of `Follower`s. */
  Followers,
  /** One more follower, such as a keyword. */
  OtherFollower,
  GroupCount,
  OperandCount,
  SuccessorCount,
  RegionCount,
  Lists,
}

/** What the grammar made of each shape of line. */
export class LineOutcomes {
  /** By shape: the start of its words in `endings`, or the negated place in `openings`. */
  readonly byShape = new SideTable<number>();
  readonly endings = [0];
  readonly openings: Opening[] = [undefined!];

  constructor(
    private readonly ir: Store,
    private readonly scopes: NameScopes,
  ) {}

  /** Whether the op is wholly made of the names in `line` and of `regions`. The mentions from that one on are its own. */
  isPlain(op: Op, line: Line, groupCount: number, regions: readonly ReadRegion[], firstMention: number): boolean {
    const { ir, scopes } = this;
    for (let i = 0; i < ir.regionCount(op); i++) {
      const region = ir.region(op, i);
      if (i < regions.length ? regions[i].region !== region : ir.firstBlock(region)) return false;
    }
    let unread = 0;
    for (let place = groupCount; place < line.nameCount; place++) unread |= 1 << place;
    for (let i = firstMention; i < scopes.mentionCount; i++) {
      const place = placeAt(line, scopes.mentions.get(i));
      if (place < 0) return false;
      unread &= ~(1 << place);
    }
    for (let i = 0; i < regions.length; i++) {
      for (const { name, location } of regions[i].entryArguments ?? []) {
        const place = placeAt(line, name.start);
        if (place < 0 || location !== undefined) return false;
        unread &= ~(1 << place);
      }
    }
    // What looks like a name may lie in a string or an opaque body.
    return unread === 0 && regions.length <= ir.regionCount(op);
  }

  addOpening(shape: number, line: Line, syntax: OpDefinition | undefined, read: ReadRegion): void {
    const entryArguments = (read.entryArguments ?? []).map(({ name, type }) => ({
      place: placeAt(line, name.start),
      type: type!,
    }));
    this.byShape.set(shape, -this.openings.length);
    this.openings.push({ syntax, entryArguments, terminator: read.terminator });
  }

  /** Gives the start of its words, or zero if an operand is used before its definition. */
  addEnding(shape: number, line: Line, op: Op, groups: readonly ResultGroup[]): number {
    const { ir, endings } = this;
    const start = endings.length;
    const operandCount = ir.operandCount(op);
    const successorCount = ir.successorCount(op);
    endings.push(ir.signature(op), 0, 0, groups.length, operandCount, successorCount, ir.regionCount(op));
    for (let i = 0; i < groups.length; i++) endings.push(groups[i].count);
    for (let i = 0; i < operandCount; i++) endings.push(this.placeOfOperand(line, op, i));
    for (let i = 0; i < successorCount; i++) endings.push(this.placeOfBlock(line, ir.successor(op, i)));
    if (endings.includes(-1, start)) {
      endings.length = start;
      return 0;
    }
    this.byShape.set(shape, start);
    return start;
  }

  private placeOfOperand({ names, nameCount }: Line, op: Op, index: number): number {
    const operand = this.ir.operand(op, index);
    for (let place = 0; place < nameCount; place++)
      if (this.scopes.definedValue(names[place]) === operand) return place;
    return -1;
  }

  private placeOfBlock({ names, nameCount }: Line, block: Block): number {
    for (let place = 0; place < nameCount; place++) if (this.scopes.knownBlock(names[place]) === block) return place;
    return -1;
  }
}

function placeAt({ names, nameCount }: Line, offset: number): number {
  for (let place = 0; place < nameCount; place++) if (names[place].start === offset) return place;
  return -1;
}
