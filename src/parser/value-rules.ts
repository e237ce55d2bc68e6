import { locOf } from '../ir/builder.ts';
import { type Block, type Loc, locAtOffset, type Op, type Value } from '../ir/handles.ts';
import { LocationAttr } from '../ir/locations.ts';
import type { ArgumentDeclaration, OperandName, PendingLocation } from '../ir/op-syntax.ts';
import type { SourceNames } from '../ir/source-names.ts';
import type { Store } from '../ir/store/store.ts';
import { AttributeRules } from './attribute-rules.ts';
import { NameScopes } from './name-scopes.ts';
import type { Token } from './scanner.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';

/** The small parts of operations: operands, successors, block arguments and trailing locations. */
export abstract class ValueRules extends AttributeRules {
  ir!: Store;
  names!: NameScopes;
  /** Locations whose alias is defined further down: the alias's key and offset, and the op or the negated argument. */
  private pendingLocations: number[] = [];

  /** Starts on the part of `ir`'s source that ends at `end`. */
  beginProgram(ir: Store, end: number, recorded: SourceNames | undefined): void {
    this.begin(ir.context, ir.source.bytes.subarray(0, end));
    this.ir = ir;
    this.names = new NameScopes(ir, recorded);
    this.pendingLocations = [];
  }

  readonly operandRule: Rule<OperandName> = this.RULE('operandRule', () => {
    const name = this.take(T.ValueName, 'expected SSA operand');
    return this.optional(T.HashName, this.resultNumberRule, 0, name) ?? name;
  });

  private readonly resultNumberRule: Rule<OperandName, [Token]> = this.RULE('resultNumberRule', (name: Token) => {
    const number = this.take(T.HashName);
    return this.ACTION(() => {
      const resultNumber = Number(this.scanner.spelling(number).slice(1));
      if (!(resultNumber >= 0 && resultNumber < 2 ** 32)) this.fail('invalid SSA value result number', number.start);
      return { key: name.key, start: name.start, end: name.end, resultNumber };
    });
  });

  /** At least one, with commas between. */
  readonly operandsRule: Rule<OperandName[]> = this.RULE('operandsRule', () => this.separated(this.operandRule));

  readonly successorRule: Rule<Block> = this.RULE('successorRule', () => {
    const name = this.take(T.BlockName, 'expected block name');
    if (this.RECORDING_PHASE) return 0 as Block;
    this.names.mention(name);
    return this.names.blockNamed(name);
  });

  /** The `%x` that declares a block argument. */
  readonly argumentNameRule: Rule<OperandName> = this.RULE('argumentNameRule', () => {
    const name = this.take(T.ValueName, 'expected SSA operand');
    if (!this.RECORDING_PHASE && this.atToken(T.HashName)) this.fail('result number not allowed in argument list');
    return name;
  });

  readonly trailingLocationRule: Rule<Loc | PendingLocation> = this.RULE('trailingLocationRule', () => {
    this.take(T.Loc);
    this.take(T.LeftParen, "expected '(' in location");
    const alias = this.RECORDING_PHASE ? undefined : this.locationAlias();
    const location = alias ?? locOf(this.call(this.locationRule));
    this.take(T.RightParen, "expected ')' in location");
    return location;
  });

  addArgument(block: Block, { name, type, location }: ArgumentDeclaration): Value {
    const { ir } = this;
    const argument = ir.addArgument(block, type!, typeof location === 'number' ? location : locAtOffset(name.start));
    if (typeof location === 'object') this.pendingLocations.push(location.key, location.start, -argument);
    return argument;
  }

  protected setOpLocation(op: Op, location: Loc | PendingLocation): void {
    if (typeof location === 'number') this.ir.setLocation(op, location);
    else this.pendingLocations.push(location.key, location.start, op);
  }

  protected settleLocations(): void {
    const { ir, pendingLocations: pending } = this;
    for (let i = 0; i < pending.length; i += 3) {
      const alias = { key: pending[i], start: pending[i + 1] };
      const location =
        this.aliasedLocation(alias) ?? this.fail('operation location alias was never defined', alias.start);
      if (pending[i + 2] > 0) ir.setLocation(pending[i + 2] as Op, location);
      else ir.setArgumentLocation(-pending[i + 2] as Value, location);
    }
  }

  /** Takes `#alias`, which only here may come before its definition. */
  private locationAlias(): Loc | PendingLocation | undefined {
    const { token } = this;
    if (!this.atToken(T.HashName) || !this.isAliasUse(token)) return undefined;
    this.scanner.advance();
    return this.aliasedLocation(token) ?? token;
  }

  private aliasedLocation(alias: PendingLocation): Loc | undefined {
    const attribute = this.aliasValue(alias);
    if (!attribute) return undefined;
    if (attribute instanceof LocationAttr) return locOf(attribute);
    return this.fail(`expected location, but found '${attribute}'`, alias.start);
  }
}
