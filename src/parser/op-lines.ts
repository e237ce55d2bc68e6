import type { AffineMapAttr } from '../ir/affine/map.ts';
import { type Block, locAtOffset, type Op, type Region, type Signature, type Value } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { ArgumentDeclaration } from '../ir/op-syntax.ts';
import type { Store } from '../ir/store/store.ts';
import { Char, Class } from './characters.ts';
import { LabelLines } from './label-lines.ts';
import { Ending, LineOutcomes, type ReadRegion, type ResultGroup } from './line-outcomes.ts';
import { isDottedName, Line, LineShapes } from './line-shapes.ts';
import type { NameScopes } from './name-scopes.ts';
import type { Scanner } from './scanner.ts';

/** What replaying needs of the grammar. */
export interface RegionReader {
  /** The innermost op whose custom syntax is being read. */
  openSyntax: OpDefinition | undefined;
  /** The regions of the open ops, in the order of the text. */
  readonly readRegions: ReadRegion[];
  regionOf(opOffset: number, entryArguments?: readonly ArgumentDeclaration[], terminator?: OpDefinition): Region;
}

/** The common things after an op, which are told apart without a token. */
const enum Follower {
  Other = 0,
  ValueName = 1,
  String = 2,
  OpName = 4,
  RegionEnd = 8,
  Label = 16,
  StartsOp = ValueName | String | OpName,
}

/** Then it starts afresh, so that input which never repeats costs little memory. */
const MAX_SHAPES = 1 << 17;
/** After this many lines in a row that were like no earlier one, only every so many is looked at, until one is. */
const MAX_MISSES = 500;
const SAMPLE_INTERVAL = 17;
const NONE: readonly never[] = [];

/**
 * Most ops differ from an earlier one only in the names of values and blocks, and in what their regions hold. The
 * grammar reads the first of each such kind, and later ones are made from what it came to. This declines whatever is
 * unusual, errors included, and leaves that to the grammar.
 */
export class OpLines {
  readonly shapes: LineShapes;
  labels: LabelLines;
  private outcomes: LineOutcomes;
  /** By depth, the first line of the op being read there. */
  private readonly firstLines: Line[] = [];
  private readonly laterLine = new Line();
  private readonly operands: Value[] = [];
  private misses = 0;
  /** Where the op last made ends, what follows it, and where that starts. */
  private end = 0;
  private follower = Follower.Other;
  private followerStart = 0;

  constructor(
    private readonly ir: Store,
    private readonly scanner: Scanner,
    private readonly scopes: NameScopes,
    private readonly grammar: RegionReader,
  ) {
    this.shapes = new LineShapes(ir, scanner, scopes);
    this.labels = new LabelLines(ir, scanner, scopes, this.shapes);
    this.outcomes = new LineOutcomes(ir, scopes);
  }

  /**
   * Adds ops from the next token on to `block`, for as long as it can, and gives the last. With none, the grammar must
   * read one and call `learn`. Some regions of the op that it stopped at may be in `readRegions` already.
   */
  replay(block: Block): Op | undefined {
    const { scanner, firstLines, scopes } = this;
    while (firstLines.length <= scopes.depth) firstLines.push(new Line());
    const line = firstLines[scopes.depth];
    if (line.start === scanner.token.start) return undefined;
    if (++this.misses > MAX_MISSES && this.misses % SAMPLE_INTERVAL !== 0) {
      line.shape = 0;
      return undefined;
    }
    const outerId = (this.grammar.openSyntax?.id ?? 0) + 1;
    const first = scanner.token;
    let { previousEnd } = scanner;
    let last: Op | undefined;
    for (let start = first.start; ; start = this.followerStart) {
      this.shapes.readFirst(line, start, outerId);
      const outcome = this.outcomes.byShape.get(line.shape);
      if (outcome === 0) break;
      this.misses = 0;
      const op = outcome > 0 ? this.finish(line, outcome, line.end, NONE) : this.withRegions(line, outcome);
      if (op === undefined) break;
      this.ir.insertOp(op, block);
      last = op;
      previousEnd = this.end;
      if ((this.follower & Follower.StartsOp) === 0) break;
    }
    if (last === undefined) scanner.token = first;
    else scanner.restartAt(previousEnd);
    scanner.previousEnd = previousEnd;
    return last;
  }

  /** The grammar has just made `op`, which `replay` declined, and has not yet named its results. */
  learn(op: Op, groups: readonly ResultGroup[], regions: readonly ReadRegion[], firstMention: number): void {
    const { ir, scanner, outcomes, laterLine } = this;
    const line = this.firstLines[this.scopes.depth];
    if (line.shape === 0 || ir.location(op) !== locAtOffset(line.opOffset)) return;
    if (line.shape !== line.looseShape && regions.length === 0) this.loosen(line, op);
    const shapes = regions.length === 0 ? NONE : this.openerShapes(line, regions);
    const last = regions.length === 0 ? line : laterLine;
    if (shapes === undefined || last.shape === 0 || last.end !== scanner.previousEnd) return;
    let ending = outcomes.byShape.get(last.shape);
    if (ending === 0 && scanner.bytes[last.end - 1] !== Char.LeftBrace) {
      if (!outcomes.isPlain(op, line, groups.length, regions, firstMention)) return;
      ending = outcomes.addEnding(last.shape, line, op, groups);
      const syntax = scanner.bytes[line.opOffset] === Char.Quote ? undefined : ir.definition(op);
      for (let i = 0; ending > 0 && i < shapes.length; i++) outcomes.addOpening(shapes[i], line, syntax, regions[i]);
    }
    if (ending > 0) {
      this.findFollower(last.end);
      outcomes.endings[ending + Ending.Followers] |= this.follower;
      if (this.follower === Follower.Other) outcomes.endings[ending + Ending.OtherFollower] = this.otherFollower();
    }
    if (last.shape > MAX_SHAPES) this.forget();
  }

  private loosen(line: Line, op: Op): void {
    const { ir, scanner } = this;
    if (scanner.bytes[line.opOffset] !== Char.Quote && !ir.definition(op).hooks.parsesMapsByCounts) return;
    if (line.end !== scanner.previousEnd) return;
    const map = ir.context.elements[line.mapId] as AffineMapAttr;
    if (this.shapes.maps.observe(line.looseShape, op, map)) line.shape = line.looseShape;
  }

  private forget(): void {
    this.shapes.clear();
    this.labels = new LabelLines(this.ir, this.scanner, this.scopes, this.shapes);
    this.outcomes = new LineOutcomes(this.ir, this.scopes);
    for (const line of this.firstLines) line.shape = 0;
  }

  /** The shape of the line before each region, if one line lies between each two. It leaves the last in `laterLine`. */
  private openerShapes(first: Line, regions: readonly ReadRegion[]): number[] | undefined {
    const shapes: number[] = [];
    for (let i = 0, line = first; i < regions.length; i++, line = this.laterLine) {
      if (line.shape === 0 || line.end !== regions[i].start + 1 || !this.hasText(regions[i])) return undefined;
      shapes.push(line.shape);
      this.shapes.readNext(this.laterLine, regions[i].end, line.shape);
    }
    return shapes;
  }

  /** Syntax may treat an empty region apart. A comment is not worth telling from nothing. */
  private hasText({ start }: ReadRegion): boolean {
    const first = this.scanner.bytes[this.scanner.skip(start + 1, Class.Blank)];
    return first !== Char.RightBrace && first !== Char.Slash;
  }

  private withRegions(line: Line, firstOutcome: number): Op | undefined {
    const { grammar, scanner, laterLine } = this;
    const { readRegions, openSyntax } = grammar;
    const firstRegion = readRegions.length;
    let regions: readonly Region[] = NONE;
    let outcome = firstOutcome;
    for (let { shape, end } = line; outcome < 0; { shape, end } = laterLine) {
      const { syntax, entryArguments, terminator } = this.outcomes.openings[-outcome];
      const declarations = new Array<ArgumentDeclaration>(entryArguments.length);
      for (let i = 0; i < entryArguments.length; i++) {
        declarations[i] = { name: line.names[entryArguments[i].place], type: entryArguments[i].type };
      }
      scanner.restartAt(end - 1);
      grammar.openSyntax = syntax ?? openSyntax;
      const region = grammar.regionOf(line.opOffset, declarations, terminator);
      regions = regions === NONE ? [region] : [...regions, region];
      grammar.openSyntax = openSyntax;
      // All shapes may have been forgotten meanwhile.
      if (line.shape === 0 || !this.hasText(readRegions[readRegions.length - 1])) return undefined;
      this.shapes.readNext(laterLine, scanner.previousEnd, shape);
      outcome = this.outcomes.byShape.get(laterLine.shape);
    }
    const op = outcome > 0 ? this.finish(line, outcome, laterLine.end, regions) : undefined;
    while (op !== undefined && readRegions.length > firstRegion) readRegions.pop();
    return op;
  }

  /** Makes the op whose first line is `line` and whose last, which came to `ending`, ends at `end`. */
  private finish(line: Line, ending: number, end: number, regions: readonly Region[]): Op | undefined {
    const { ir, scopes, operands } = this;
    const { endings } = this.outcomes;
    const { names } = line;
    const groupCount = endings[ending + Ending.GroupCount];
    const operandCount = endings[ending + Ending.OperandCount];
    const operandPlaces = ending + Ending.Lists + groupCount;
    for (let i = 0; i < operandCount; i++) {
      const value = scopes.definedValue(names[endings[operandPlaces + i]]);
      if (value === undefined) return undefined;
      operands[i] = value;
    }
    const hasGap = line.mapId !== 0 && line.shape === line.looseShape;
    const signature = hasGap
      ? this.shapes.maps.signatureFor(line.shape, line.mapKey)
      : (endings[ending + Ending.Signature] as Signature);
    if (!ir.suitsSignature(signature, operands)) return undefined;
    this.findFollower(end);
    if ((endings[ending + Ending.Followers] & this.follower) === 0) {
      if (this.follower !== Follower.Other || endings[ending + Ending.OtherFollower] !== this.otherFollower()) {
        return undefined;
      }
    }
    const op =
      endings[ending + Ending.SuccessorCount] + endings[ending + Ending.RegionCount] === 0
        ? ir.createLike(signature, locAtOffset(line.opOffset), operands)
        : this.createBranching(line, ending, signature, regions);
    for (let group = 0, first = 0; group < groupCount; group++) {
      const count = endings[ending + Ending.Lists + group];
      scopes.define(names[group], ir.result(op, first), count);
      first += count;
    }
    return op;
  }

  private createBranching(
    { names, opOffset }: Line,
    ending: number,
    signature: Signature,
    given: readonly Region[],
  ): Op {
    const { ir } = this;
    const { endings } = this.outcomes;
    const places = ending + Ending.Lists + endings[ending + Ending.GroupCount] + endings[ending + Ending.OperandCount];
    const successors: Block[] = [];
    for (let i = 0; i < endings[ending + Ending.SuccessorCount]; i++) {
      successors.push(this.scopes.blockNamed(names[endings[places + i]]));
    }
    let regions = given;
    while (regions.length < endings[ending + Ending.RegionCount]) regions = [...regions, ir.createRegion()];
    return ir.createLike(signature, locAtOffset(opOffset), this.operands, successors, regions);
  }

  private findFollower(end: number): void {
    const { bytes } = this.scanner;
    const start = this.scanner.skip(end, Class.Blank);
    const first = start < bytes.length ? bytes[start] : Char.Nul;
    this.end = end;
    this.followerStart = start;
    if (first === Char.Percent) this.follower = Follower.ValueName;
    else if (first === Char.Quote) this.follower = Follower.String;
    else if (first === Char.RightBrace) this.follower = Follower.RegionEnd;
    else if (first === Char.Caret) this.follower = Follower.Label;
    else this.follower = isDottedName(bytes, start) ? Follower.OpName : Follower.Other;
  }

  /** Never zero. Syntax may look for a keyword, but not for the name of an op. */
  private otherFollower(): number {
    const { tokenTypeIdx, start, text, key } = this.scanner.tokenAt(this.followerStart);
    const isKeyword = text !== '' && this.scanner.skip(start, Class.IdentifierStart) > start && !text.includes('.');
    return isKeyword ? -2 - key : tokenTypeIdx + 1;
  }
}
