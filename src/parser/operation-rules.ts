import { AffineMapAttr } from '../ir/affine/map.ts';
import type { Element } from '../ir/element.ts';
import { type Block, locAtOffset, type Op, type Region } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { ArgumentDeclaration } from '../ir/op-syntax.ts';
import type { SourceNames } from '../ir/source-names.ts';
import type { Store } from '../ir/store/store.ts';
import { ensureTerminator } from '../ir/traits.ts';
import { GenericOpRules } from './generic-op-rules.ts';
import type { ReadRegion, ResultGroup } from './line-outcomes.ts';
import { OpLines } from './op-lines.ts';
import { type CustomOp, customOpNamed } from './op-names.ts';
import { CustomOpParser } from './op-parser.ts';
import type { Token } from './scanner.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';

const NONE: readonly never[] = [];

export const EXPECTED_OP = 'expected operation name in quotes';

/** Operations, blocks and regions. */
export abstract class OperationRules extends GenericOpRules {
  private readonly opParser = new CustomOpParser(this);
  /** By the key of the name. */
  private customOps: (CustomOp | undefined)[] = [];
  private lines!: OpLines;
  /** The innermost op whose custom syntax is being read. */
  openSyntax: OpDefinition | undefined = undefined;
  /** The regions of the open ops, in the order of the text. */
  readRegions: ReadRegion[] = [];

  override beginProgram(ir: Store, end: number, recorded: SourceNames | undefined): void {
    super.beginProgram(ir, end, recorded);
    this.lines = new OpLines(ir, this.scanner, this.names, this);
    this.customOps = [];
    this.openSyntax = undefined;
    this.readRegions = [];
  }

  protected override defineAlias(name: Token, value: Element): void {
    super.defineAlias(name, value);
    if (value instanceof AffineMapAttr) this.lines.shapes.mapAliases.define(name.key, value);
  }

  /** Reads one op to the end of `block`, or several that are like earlier ones. */
  protected readonly operationRule: Rule<void, [Block]> = this.RULE('operationRule', (block: Block) => {
    let op = this.RECORDING_PHASE ? undefined : this.lines.replay(block);
    if (op === undefined) {
      const { offset } = this;
      const firstMention = this.RECORDING_PHASE ? 0 : this.names.mentionCount;
      const results = this.optional(T.ValueName, this.resultsRule, 0) ?? NONE;
      op = this.either(T.String, this.genericOpRule, this.customOpRule);
      if (!this.RECORDING_PHASE) this.finishOp(op, block, results, offset, firstMention);
    }
    const location = this.optional(T.Loc, this.trailingLocationRule, 1);
    if (location === undefined) return;
    this.setOpLocation(op, location);
    this.lines.shapes.hasLocations = true;
  });

  private readonly resultsRule: Rule<ResultGroup[]> = this.RULE('resultsRule', () => {
    const groups = this.separated(this.resultGroupRule);
    this.take(T.Equal, "expected '=' after SSA name");
    return groups;
  });

  private readonly resultGroupRule: Rule<ResultGroup> = this.RULE('resultGroupRule', () => {
    const name = this.take(T.ValueName, 'expected valid ssa identifier');
    return { name, count: this.optional(T.Colon, this.resultCountRule, 0) ?? 1 };
  });

  private readonly resultCountRule: Rule<number> = this.RULE('resultCountRule', () => {
    this.take(T.Colon);
    const literal = this.take(T.Integer, 'expected integer number of results');
    return this.ACTION(() => {
      const count = Number(this.scanner.integerValue(literal));
      return count > 0 ? count : this.fail('expected named operation to have at least 1 result', literal.start);
    });
  });

  /** The name. What follows it is read by the op's own syntax, which calls back into these rules. */
  private readonly customOpRule: Rule<Op> = this.RULE('customOpRule', () => {
    if (!this.RECORDING_PHASE && this.atToken(T.ScalarType) && /i\d/.test(this.token.text))
      this.failExpected(EXPECTED_OP);
    const name = this.take(T.Identifier, EXPECTED_OP);
    return this.RECORDING_PHASE ? (0 as Op) : this.customOp(name);
  });

  readonly regionRule: Rule<Region, [entryArguments?: readonly ArgumentDeclaration[]]> = this.RULE(
    'regionRule',
    (entryArguments?: readonly ArgumentDeclaration[]) => {
      this.enterNesting();
      this.take(T.LeftBrace, "expected '{' to begin a region");
      const region = this.RECORDING_PHASE ? (0 as Region) : this.ir.createRegion();
      const entry = this.RECORDING_PHASE ? (1 as Block) : this.openRegion(region, entryArguments);
      if (entry) this.repeated(this.atOperation, this.operationRule, 0, entry);
      this.repeated(this.atBlock, this.blockRule, 1, region);
      this.take(T.RightBrace, EXPECTED_OP);
      if (!this.RECORDING_PHASE) this.names.leaveRegion();
      this.leaveNesting();
      return region;
    },
  );

  /** `regionRule` for the op whose name is at `opOffset`. It skips a region that `OpLines` read before giving up. */
  regionOf(opOffset: number, entryArguments?: readonly ArgumentDeclaration[], terminator?: OpDefinition): Region {
    const { readRegions, offset: start } = this;
    for (let i = readRegions.length - 1; i >= 0 && readRegions[i].start >= start; i--) {
      if (readRegions[i].start !== start) continue;
      this.scanner.restartAt(readRegions[i].end);
      return readRegions[i].region;
    }
    const region = this.invoke(this.regionRule, entryArguments);
    if (terminator) ensureTerminator(this.ir, region, terminator, locAtOffset(opOffset));
    readRegions.push({ region, start, end: this.scanner.previousEnd, entryArguments, terminator });
    return region;
  }

  private readonly blockRule: Rule<void, [Region]> = this.RULE('blockRule', (region: Region) => {
    const block = (this.RECORDING_PHASE ? undefined : this.lines.labels.replay()) ?? this.call(this.labelRule);
    if (!this.RECORDING_PHASE) this.ir.insertBlock(block, region);
    this.repeated(this.atOperation, this.operationRule, 0, block);
  });

  private readonly labelRule: Rule<Block> = this.RULE('labelRule', () => {
    const name = this.take(T.BlockName);
    const block = this.RECORDING_PHASE ? (0 as Block) : this.names.defineBlock(name);
    this.optional(T.LeftParen, this.blockArgumentsRule, 0, block);
    this.take(T.Colon, "expected ':' after block name");
    if (!this.RECORDING_PHASE) this.lines.labels.learn(block);
    return block;
  });

  private readonly blockArgumentsRule: Rule<void, [Block]> = this.RULE('blockArgumentsRule', (block: Block) => {
    this.take(T.LeftParen);
    const isBare = this.optional(T.ValueName, this.blockArgumentListRule, 0, block) === undefined;
    this.take(T.RightParen, isBare ? 'expected SSA operand' : "expected ')'");
  });

  private readonly blockArgumentListRule: Rule<unknown, [Block]> = this.RULE('blockArgumentListRule', (block: Block) =>
    this.separated(this.blockArgumentRule, block),
  );

  private readonly blockArgumentRule: Rule<void, [Block]> = this.RULE('blockArgumentRule', (block: Block) => {
    const name = this.call(this.operandRule);
    this.take(T.Colon, "expected ':' and type for SSA operand");
    const type = this.call(this.typeRule);
    const location = this.optional(T.Loc, this.trailingLocationRule, 0);
    if (!this.RECORDING_PHASE) this.names.define(name, this.addArgument(block, { name, type, location }), 1);
  });

  private readonly atBlock = (): boolean => this.atToken(T.BlockName);
  private readonly atOperation = (): boolean =>
    this.atToken(T.ValueName) || this.atToken(T.String) || this.atIdentifier();

  /** Gives the entry block, unless the text labels it or has none. */
  private openRegion(region: Region, entryArguments: readonly ArgumentDeclaration[] = NONE): Block | undefined {
    this.names.enterRegion();
    if (entryArguments.length === 0 && (this.atToken(T.RightBrace) || this.atToken(T.BlockName))) return undefined;
    if (this.atToken(T.BlockName)) this.fail('invalid block name in region with named arguments');
    const block = this.ir.createBlock();
    this.ir.insertBlock(block, region);
    for (let i = 0; i < entryArguments.length; i++) {
      this.names.defineEntryArgument(entryArguments[i].name, this.addArgument(block, entryArguments[i]));
    }
    return block;
  }

  private customOp(name: Token): Op {
    const { opParser, customOps, openSyntax: outer } = this;
    const { nameOffset: outerOffset } = opParser;
    let kind = name.key < customOps.length ? customOps[name.key] : undefined;
    if (kind === undefined || kind.impliedDialect !== undefined) {
      const defaultDialect = outer?.defaultDialect ?? 'builtin';
      if (kind?.impliedDialect !== defaultDialect)
        kind = customOpNamed(this.context, name.text, defaultDialect, name.start);
      customOps[name.key] = kind;
    }
    this.openSyntax = kind.definition;
    opParser.nameOffset = name.start;
    const op = kind.syntax.parse(opParser, this.ir, locAtOffset(name.start));
    this.openSyntax = outer;
    opParser.nameOffset = outerOffset;
    return op;
  }

  private finishOp(op: Op, block: Block, groups: readonly ResultGroup[], offset: number, firstMention: number): void {
    const { readRegions } = this;
    let firstRegion = readRegions.length;
    while (firstRegion > 0 && readRegions[firstRegion - 1].start > offset) firstRegion--;
    this.lines.learn(
      op,
      groups,
      firstRegion < readRegions.length ? readRegions.splice(firstRegion) : NONE,
      firstMention,
    );
    this.names.mentionCount = firstMention;
    if (groups.length > 0) this.nameResults(op, groups, offset);
    this.ir.insertOp(op, block);
  }

  private nameResults(op: Op, groups: readonly ResultGroup[], offset: number): void {
    const { ir } = this;
    const resultCount = ir.resultCount(op);
    let named = 0;
    for (let i = 0; i < groups.length; i++) named += groups[i].count;
    if (resultCount === 0) this.fail('cannot name an operation with no results', offset);
    if (named !== resultCount)
      this.fail(`operation defines ${resultCount} results but was provided ${named} to bind`, offset);
    for (let i = 0, first = 0; i < groups.length; first += groups[i++].count) {
      this.names.define(groups[i].name, ir.result(op, first), groups[i].count);
    }
  }
}
