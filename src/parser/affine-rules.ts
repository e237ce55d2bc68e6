import type { TokenType } from 'chevrotain';
import { AFFINE_OPERATORS, add, negate, subtract } from '../ir/affine/arithmetic.ts';
import { type AffineExpr, affineConstant, affineDim, affineSymbol } from '../ir/affine/expr.ts';
import { AffineMapAttr } from '../ir/affine/map.ts';
import { IntegerSetAttr } from '../ir/affine/set.ts';
import type { Context } from '../ir/context.ts';
import { fitsSigned } from '../ir/numbers/integer.ts';
import type { Token } from './scanner.ts';
import { endBeforeArrow } from './span-ends.ts';
import { SpanCache } from './span-table.ts';
import { type Rule, TokenParser } from './token-parser.ts';
import { T, tokenSet } from './tokens.ts';

/** Called with `%x` as the next token. Takes it, and answers with the dimension or symbol that stands for it. */
export type AffineOperandHandler = (isSymbol: boolean) => AffineExpr;

/** What the `(i, j)[n]` of a map or a set declares. */
interface Variables {
  readonly byKey: Map<number, AffineExpr>;
  dimCount: number;
  symbolCount: number;
}

const OPERATORS = [T.Plus, T.Minus, T.Star, T.FloorDiv, T.CeilDiv, T.Mod];
const IS_OPERATOR = tokenSet(...OPERATORS);
const STARTS_OPERAND = tokenSet(T.Integer, T.LeftParen, T.Minus, T.ValueName);

/** An expression being read: `terms + product` or `terms - product`. */
class Sum {
  terms: AffineExpr | undefined = undefined;
  isSubtracted = false;

  constructor(public product: AffineExpr) {}

  total(): AffineExpr {
    const { terms, product } = this;
    if (terms === undefined) return product;
    return this.isSubtracted ? subtract(terms, product) : add(terms, product);
  }
}

/** Affine expressions, maps and sets. */
export abstract class AffineRules extends TokenParser {
  /** How the expression being read names its variables: by one of these two. */
  private affineVariables: Variables | undefined = undefined;
  private onAffineOperand: AffineOperandHandler | undefined = undefined;
  private variableLists!: SpanCache<Variables>;

  override begin(context: Context, bytes: Uint8Array): void {
    super.begin(context, bytes);
    this.affineVariables = undefined;
    this.onAffineOperand = undefined;
    this.variableLists = new SpanCache(bytes);
  }

  readonly affineMapRule: Rule<AffineMapAttr> = this.RULE('affineMapRule', () => {
    this.take(T.AffineMap);
    this.take(T.Less, "expected '<' in affine map");
    const map = this.call(this.bareAffineMapRule);
    this.take(T.Greater, "expected '>' in affine map");
    return map;
  });

  readonly bareAffineMapRule: Rule<AffineMapAttr> = this.RULE('bareAffineMapRule', () => {
    const { offset } = this;
    const map = this.call(this.mapOrSetRule);
    if (map instanceof IntegerSetAttr) this.fail('expected AffineMap, but got IntegerSet', offset);
    return map;
  });

  readonly integerSetRule: Rule<IntegerSetAttr> = this.RULE('integerSetRule', () => {
    this.take(T.AffineSet);
    this.take(T.Less, "expected '<' in integer set");
    const { offset } = this;
    const set = this.call(this.mapOrSetRule);
    if (set instanceof AffineMapAttr) this.fail('expected IntegerSet, but got AffineMap', offset);
    this.take(T.Greater, "expected '>' in integer set");
    return set;
  });

  /** One expression over `%x` and `symbol(%y)`. */
  readonly affineExprOfOperandsRule: Rule<AffineExpr, [AffineOperandHandler]> = this.RULE(
    'affineExprOfOperandsRule',
    (onOperand: AffineOperandHandler) => {
      this.affineVariables = undefined;
      this.onAffineOperand = onOperand;
      return this.call(this.affineExprRule);
    },
  );

  private readonly mapOrSet = this.choice<AffineMapAttr | IntegerSetAttr>(
    [() => this.call(this.mapResultsRule), () => this.call(this.setConstraintsRule)],
    "expected '->' or ':'",
  );

  private readonly mapOrSetRule: Rule<AffineMapAttr | IntegerSetAttr> = this.RULE('mapOrSetRule', () => {
    const end = endBeforeArrow(this.scanner.bytes, this.offset);
    this.affineVariables = this.remembered(this.variableLists, end, this.affineVariablesRule);
    this.onAffineOperand = undefined;
    return this.choose(this.mapOrSet);
  });

  private readonly affineVariablesRule: Rule<Variables> = this.RULE('affineVariablesRule', () => {
    const variables: Variables = { byKey: new Map(), dimCount: 0, symbolCount: 0 };
    this.take(T.LeftParen, "expected '(' in dimensional identifier list");
    this.SUBRULE(this.affineNamesRule, { ARGS: [variables, T.RightParen] });
    this.take(T.RightParen, "expected ')' in dimensional identifier list");
    this.OPTION(() => {
      this.take(T.LeftSquare);
      this.SUBRULE1(this.affineNamesRule, { ARGS: [variables, T.RightSquare] });
      this.take(T.RightSquare, "expected ']' in symbol list");
    });
    return variables;
  });

  private readonly affineNamesRule: Rule<void, [Variables, TokenType]> = this.RULE(
    'affineNamesRule',
    (variables: Variables, closer: TokenType) => {
      const complaint = 'expected bare identifier';
      this.ACTION(() => this.atToken(closer) || this.atIdentifier() || this.failExpected(complaint));
      this.MANY_SEP({
        SEP: T.Comma,
        DEF: () => {
          const name = this.take(T.Identifier, complaint);
          this.ACTION(() => this.declareVariable(variables, name, closer === T.RightSquare));
        },
      });
    },
  );

  private readonly mapResultsRule: Rule<AffineMapAttr> = this.RULE('mapResultsRule', () => {
    this.take(T.Arrow);
    this.take(T.LeftParen, "expected '(' in affine map range");
    const results = this.listUntil(T.RightParen, "expected ')' in affine map range", this.affineExprRule);
    if (this.RECORDING_PHASE) return undefined!;
    const { dimCount, symbolCount } = this.affineVariables!;
    return AffineMapAttr.get(this.context, dimCount, symbolCount, results);
  });

  private readonly setConstraintsRule: Rule<IntegerSetAttr> = this.RULE('setConstraintsRule', () => {
    this.take(T.Colon);
    this.take(T.LeftParen, "expected '(' in integer set constraint list");
    const items = this.listUntil(T.RightParen, "expected ')' in integer set constraint list", this.constraintRule);
    if (this.RECORDING_PHASE) return undefined!;
    const { dimCount, symbolCount } = this.affineVariables!;
    const constraints = items.map(({ expr }) => expr);
    return IntegerSetAttr.get(
      this.context,
      dimCount,
      symbolCount,
      constraints,
      items.map(({ isEquality }) => isEquality),
    );
  });

  private readonly constraintRule: Rule<{ expr: AffineExpr; isEquality: boolean }> = this.RULE('constraintRule', () => {
    const lhs = this.call(this.affineExprRule);
    const relation = this.call(this.affineRelationRule);
    const rhs = this.call(this.affineExprRule, undefined, 1);
    if (this.RECORDING_PHASE) return undefined!;
    return { expr: relation === T.Less ? subtract(rhs, lhs) : subtract(lhs, rhs), isEquality: relation === T.Equal };
  });

  /** `>=`, `<=` or `==`, which are two tokens each. Answers with the first. */
  private readonly affineRelationRule: Rule<TokenType> = this.RULE('affineRelationRule', () => {
    const complaint = "expected '== affine-expr' or '>= affine-expr' at end of affine constraint";
    const relation = this.OR({
      DEF: [T.Greater, T.Less, T.Equal].map((type) => ({ ALT: () => this.take(type) && type })),
      ERR_MSG: complaint,
    });
    this.ACTION(() => this.atToken(T.Equal) || this.fail(complaint));
    this.take(T.Equal, complaint, 1);
    return relation;
  });

  /** Both levels of precedence in one loop, which keeps the stack flat. */
  private readonly affineExprRule: Rule<AffineExpr> = this.RULE('affineExprRule', () => {
    this.requireAffineOperand(false);
    const sum = new Sum(this.call(this.affineOperandRule));
    this.repeated(this.atAffineOperator, this.affineOperationRule, 0, sum);
    return sum.total();
  });

  private readonly atAffineOperator = (): boolean => IS_OPERATOR[this.scanner.token.tokenTypeIdx] === 1;
  private readonly affineOperator = this.choice(OPERATORS.map((type) => () => this.take(type)));

  private readonly affineOperationRule: Rule<void, [Sum]> = this.RULE('affineOperationRule', (sum: Sum) => {
    const operator = this.choose(this.affineOperator);
    this.requireAffineOperand(true);
    const operand = this.call(this.affineOperandRule);
    if (this.RECORDING_PHASE) return;
    if (operator.text === '+' || operator.text === '-') {
      sum.terms = sum.total();
      sum.isSubtracted = operator.text === '-';
      sum.product = operand;
    } else sum.product = this.extendProduct(sum.product, operator, operand);
  });

  private readonly affineOperand = this.choice<AffineExpr>([
    () => {
      const name = this.take(T.Identifier);
      if (this.RECORDING_PHASE) return undefined!;
      return this.affineVariables?.byKey.get(name.key) ?? this.undeclaredVariable(name);
    },
    () => {
      const literal = this.take(T.Integer);
      if (this.RECORDING_PHASE) return undefined!;
      if (literal.key >= 0) return affineConstant(this.context, literal.key);
      const value = this.scanner.integerValue(literal);
      if (!fitsSigned(value, 64)) this.fail('constant too large for index', literal.start);
      return affineConstant(this.context, value);
    },
    () => {
      this.enterNesting();
      this.take(T.LeftParen);
      if (!this.RECORDING_PHASE && this.atToken(T.RightParen)) this.fail('no expression inside parentheses');
      const inner = this.call(this.affineExprRule);
      this.take(T.RightParen);
      this.leaveNesting();
      return inner;
    },
    () => {
      this.enterNesting();
      this.take(T.Minus);
      this.requireAffineOperand(false);
      const operand = this.call(this.affineOperandRule);
      this.leaveNesting();
      return this.RECORDING_PHASE ? operand : negate(operand);
    },
    // The handler takes the token that the grammar records here.
    () => (this.RECORDING_PHASE ? (this.take(T.ValueName) as never) : this.valueOperand(false)),
  ]);

  private readonly affineOperandRule: Rule<AffineExpr> = this.RULE('affineOperandRule', () =>
    this.choose(this.affineOperand),
  );

  private requireAffineOperand(followsOperator: boolean): void {
    if (this.RECORDING_PHASE || this.atIdentifier() || STARTS_OPERAND[this.token.tokenTypeIdx] === 1) return;
    if (followsOperator) this.fail('missing right operand of binary operator');
    const atOperator = this.atToken(T.Plus) || this.atToken(T.Star);
    this.fail(atOperator ? 'missing left operand of binary operator' : 'expected affine expression');
  }

  private declareVariable(variables: Variables, name: Token, isSymbol: boolean): void {
    if (variables.byKey.has(name.key)) this.fail(`redefinition of identifier '${name.text}'`, name.start);
    const { context } = this;
    const variable = isSymbol
      ? affineSymbol(context, variables.symbolCount++)
      : affineDim(context, variables.dimCount++);
    variables.byKey.set(name.key, variable);
  }

  /** The one name that needs no declaration is the `symbol` of `symbol(%x)`. */
  private undeclaredVariable(name: Token): AffineExpr {
    if (name.text !== 'symbol') this.fail('use of undeclared identifier', name.start);
    this.take(T.LeftParen, "expected '(' at start of SSA symbol");
    const symbol = this.valueOperand(true);
    this.take(T.RightParen, "expected ')' at end of SSA symbol");
    return symbol;
  }

  private valueOperand(isSymbol: boolean): AffineExpr {
    if (!this.onAffineOperand) return this.failExpected('unexpected ssa identifier');
    if (!this.atToken(T.ValueName)) this.failExpected('expected ssa identifier');
    return this.onAffineOperand(isSymbol);
  }

  private extendProduct(lhs: AffineExpr, operator: Token, rhs: AffineExpr): AffineExpr {
    const kind = operator.text === '*' ? 'mul' : (operator.text as 'floordiv' | 'ceildiv' | 'mod');
    if (!rhs.isSymbolic && !(kind === 'mul' && lhs.isSymbolic)) {
      const culprit = kind === 'mul' ? 'at least one of the multiply operands' : `right operand of ${kind}`;
      this.fail(`non-affine expression: ${culprit} has to be either a constant or symbolic`, operator.start);
    }
    return AFFINE_OPERATORS[kind](lhs, rhs);
  }
}
