import type { IOrAlt } from 'chevrotain';
import type { Context } from '../ir/context.ts';
import type { Attribute, Type } from '../ir/element.ts';
import type { DenseAttr, DenseElementsAttr } from '../ir/elements/dense.ts';
import { DenseArrayAttr } from '../ir/elements/dense-array.ts';
import { DenseResourceElementsAttr } from '../ir/elements/resources.ts';
import { isOneBit, isScalarType, type ScalarType } from '../ir/elements/scalars.ts';
import { SparseElementsAttr } from '../ir/elements/sparse.ts';
import { RankedTensorType, ShapedType } from '../ir/shaped-types.ts';
import { FloatType, i64 } from '../ir/types.ts';
import { ResourceRules } from './resource-rules.ts';
import { isBooleanToken, ScalarPacker } from './scalar-packer.ts';
import type { Token } from './scanner.ts';
import { TensorLiteral } from './tensor-literal.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';

type LiteralShape = readonly number[];

const SCALAR: LiteralShape = [];
const EXPECTED_ELEMENT = 'expected element literal of primitive type';
const SCALAR_TOKENS = [T.Float, T.Integer, T.True, T.False, T.String];
const ELEMENT_STARTS = [...SCALAR_TOKENS, T.Minus, T.LeftParen];

/**
 * `dense`, `sparse`, `dense_resource` and `array` attributes. The first three take the type that the caller already
 * knows, and otherwise read `: type`.
 */
export abstract class ElementsRules extends ResourceRules {
  abstract readonly typeRule: Rule<Type>;

  /** The literal being read. They don't nest: a type, which could hold another, comes only after its end. */
  private literal: TensorLiteral = undefined!;

  override begin(context: Context, bytes: Uint8Array): void {
    super.begin(context, bytes);
    this.beginLiteral();
  }

  readonly denseRule: Rule<DenseAttr, [Type?]> = this.RULE('denseRule', (knownType?: Type) => {
    const { start } = this.take(T.Dense);
    this.take(T.Less, "expected '<' after 'dense'");
    const literal = this.beginLiteral();
    this.ACTION(() => this.atToken(T.Greater) || this.requireItem());
    this.OPTION(() => this.SUBRULE(this.tensorLiteralRule));
    this.take(T.Greater);
    const type = this.SUBRULE(this.trailingTypeRule, { ARGS: [knownType] });
    return this.ACTION(() => literal.toAttribute(this.context, this.staticType(type, start), start));
  });

  readonly sparseRule: Rule<SparseElementsAttr, [Type?]> = this.RULE('sparseRule', (knownType?: Type) => {
    const { start } = this.take(T.Sparse);
    this.take(T.Less, "Expected '<' after 'sparse'");
    const indices = this.beginLiteral();
    let values = indices;
    this.ACTION(() => this.atToken(T.Greater) || this.requireItem());
    this.OPTION(() => {
      this.SUBRULE(this.tensorLiteralRule);
      this.take(T.Comma);
      values = this.beginLiteral();
      this.SUBRULE1(this.tensorLiteralRule);
    });
    this.take(T.Greater);
    const type = this.SUBRULE(this.trailingTypeRule, { ARGS: [knownType] });
    return this.ACTION(() => this.sparseAttribute(this.staticType(type, start), indices, values, start));
  });

  readonly denseResourceRule: Rule<Attribute, [Type?]> = this.RULE('denseResourceRule', (knownType?: Type) => {
    this.take(T.DenseResource);
    this.take(T.Less, "expected '<' after 'dense_resource'");
    const key = this.SUBRULE(this.resourceKeyRule);
    this.take(T.Greater);
    const { offset } = this;
    const type = this.SUBRULE(this.trailingTypeRule, { ARGS: [knownType] });
    return this.ACTION(() => {
      if (!(type instanceof ShapedType)) return this.fail('`dense_resource` expected a shaped type', offset);
      return DenseResourceElementsAttr.get(this.context, type, key);
    });
  });

  readonly denseArrayRule: Rule<DenseArrayAttr> = this.RULE('denseArrayRule', () => {
    this.take(T.Array);
    this.take(T.Less, "expected '<' after 'array'");
    const { offset } = this;
    const parsedType = this.SUBRULE(this.typeRule);
    const type = this.ACTION(() => this.arrayElementType(parsedType, offset));
    const packer = this.ACTION(() => new ScalarPacker(this.scanner, type, 4));
    this.ACTION(() => {
      if (!this.atToken(T.Greater) && !this.atToken(T.Colon)) this.failExpected("expected ':' after dense array type");
    });
    this.OPTION(() => {
      this.take(T.Colon);
      this.SUBRULE(this.arrayElementRule, { ARGS: [packer, type] });
      this.MANY(() => {
        this.take(T.Comma);
        this.SUBRULE1(this.arrayElementRule, { ARGS: [packer, type] });
      });
    });
    this.take(T.Greater, "expected '>' to close an array attribute");
    return this.ACTION(() => DenseArrayAttr.fromBytes(this.context, type, packer.length, packer.finish()));
  });

  private readonly arrayLiteralAlternatives = [T.Integer, T.Float, T.True, T.False].map((type) => ({
    ALT: () => this.take(type),
  }));

  private readonly arrayElementRule: Rule<void, [ScalarPacker, ScalarType]> = this.RULE(
    'arrayElementRule',
    (packer: ScalarPacker, type: ScalarType) => {
      const negative = this.OPTION(() => this.take(T.Minus)) !== undefined;
      const isInteger = this.atToken(T.Integer);
      if (!this.RECORDING_PHASE) {
        if (type instanceof FloatType) packer.addFloat(this.token, negative);
        else if (isBooleanToken(this.token)) packer.addBoolean(this.token);
        else if (!isInteger) this.fail('expected integer literal');
      }
      const token = this.OR(this.arrayLiteralAlternatives);
      if (this.RECORDING_PHASE || !isInteger || type instanceof FloatType) return;
      if (isOneBit(type)) this.fail("expected 'true' or 'false' values for i1 type");
      if (!packer.addInteger(token, negative)) this.fail('integer constant out of range');
    },
  );

  private readonly trailingTypeRule: Rule<Type, [Type?]> = this.RULE('trailingTypeRule', (knownType?: Type) => {
    if (knownType && !this.RECORDING_PHASE) return knownType;
    this.take(T.Colon);
    return this.SUBRULE(this.typeRule);
  });

  private readonly negativeAlternatives: IOrAlt<LiteralShape>[] = [T.Float, T.Integer].map((type) => ({
    ALT: () => this.scalarElement(this.take(type, undefined, 1), true),
  }));

  /** Each alternative adds its scalars to the literal, and answers with its shape. */
  private readonly elementAlternatives: IOrAlt<LiteralShape>[] = [
    ...SCALAR_TOKENS.map((type) => ({ ALT: () => this.scalarElement(this.take(type), false) })),
    {
      ALT: () => {
        this.take(T.Minus);
        if (!this.RECORDING_PHASE && !this.atToken(T.Float) && !this.atToken(T.Integer)) {
          this.fail('expected integer or floating point literal');
        }
        return this.OR1(this.negativeAlternatives);
      },
    },
    { ALT: () => this.SUBRULE(this.complexElementRule) },
  ];

  private readonly itemAlternatives: IOrAlt<LiteralShape>[] = [
    ...this.elementAlternatives,
    { ALT: () => this.SUBRULE(this.literalListRule) },
  ];

  private readonly tensorLiteralRule: Rule<void> = this.RULE('tensorLiteralRule', () => {
    const shape = this.SUBRULE(this.literalItemRule);
    if (!this.RECORDING_PHASE) this.literal.shape = shape;
  });

  private readonly literalItemRule: Rule<LiteralShape> = this.RULE('literalItemRule', () => {
    if (!this.RECORDING_PHASE) this.requireItem();
    return this.OR(this.itemAlternatives);
  });

  private readonly literalListRule: Rule<LiteralShape> = this.RULE('literalListRule', () => {
    let itemShape = SCALAR;
    let count = 0;
    this.enterNesting();
    this.take(T.LeftSquare);
    if (!this.RECORDING_PHASE && !this.atToken(T.RightSquare)) this.requireItem();
    this.MANY_SEP({
      SEP: T.Comma,
      DEF: () => {
        const shape = this.SUBRULE(this.literalItemRule);
        if (this.RECORDING_PHASE) return;
        if (count++ > 0 && !isSameShape(shape, itemShape)) {
          this.fail('tensor literal is invalid; ranks are not consistent between elements');
        }
        itemShape = shape;
        if (shape === SCALAR) count += this.literal.addNumberRun();
      },
    });
    this.take(T.RightSquare);
    this.leaveNesting();
    return [count, ...itemShape];
  });

  private readonly complexElementRule: Rule<LiteralShape> = this.RULE('complexElementRule', () => {
    this.enterNesting();
    this.take(T.LeftParen);
    this.SUBRULE(this.complexPartRule);
    this.take(T.Comma, "expected ',' between complex elements");
    this.SUBRULE1(this.complexPartRule);
    this.take(T.RightParen, "expected ')' after complex elements");
    this.leaveNesting();
    return SCALAR;
  });

  private readonly complexPartRule: Rule<void> = this.RULE('complexPartRule', () => {
    if (!this.RECORDING_PHASE) this.requireElement();
    this.OR(this.elementAlternatives);
  });

  private beginLiteral(): TensorLiteral {
    this.literal = new TensorLiteral(this.scanner);
    return this.literal;
  }

  private scalarElement(token: Token, negative: boolean): LiteralShape {
    if (!this.RECORDING_PHASE) this.literal.add(token, negative);
    return SCALAR;
  }

  private requireElement(): void {
    for (const type of ELEMENT_STARTS) if (this.atToken(type)) return;
    this.fail(EXPECTED_ELEMENT);
  }

  private requireItem(): void {
    if (!this.atToken(T.LeftSquare)) this.requireElement();
  }

  private staticType(type: Type, offset: number): ShapedType {
    if (!(type instanceof ShapedType)) return this.fail('elements literal must be a shaped type', offset);
    if (!type.hasStaticShape()) this.fail('elements literal type must have static shape', offset);
    return type;
  }

  private arrayElementType(type: Type, offset: number): ScalarType {
    if (!isScalarType(type)) return this.fail(`expected integer or float type, got: '${type}'`, offset);
    if (!isOneBit(type) && type.width % 8 !== 0) this.fail('element type bitwidth must be a multiple of 8', offset);
    return type;
  }

  /** `sparse<>` comes as one empty literal for both. A lone index is one row, and a lone value serves every row. */
  private sparseAttribute(
    type: ShapedType,
    indexLiteral: TensorLiteral,
    valueLiteral: TensorLiteral,
    offset: number,
  ): SparseElementsAttr {
    const { context } = this;
    const tensorOf = (shape: LiteralShape, elementType: Type): ShapedType =>
      RankedTensorType.get(context, shape.map(BigInt), elementType);
    const oneOrNoRow = [indexLiteral === valueLiteral ? 0 : 1, type.shape!.length];
    const indexShape = indexLiteral.shape.length > 0 ? indexLiteral.shape : oneOrNoRow;
    const valueShape = valueLiteral.shape.length > 0 ? valueLiteral.shape : [indexShape[0]];
    const indices = indexLiteral.toAttribute(context, tensorOf(indexShape, i64), offset, false) as DenseElementsAttr;
    const values = valueLiteral.toAttribute(context, tensorOf(valueShape, type.elementType), offset);
    const problem = SparseElementsAttr.problem(type, indices, values);
    if (problem) this.fail(problem, offset);
    return SparseElementsAttr.get(context, type, indices, values);
  }
}

function isSameShape(a: LiteralShape, b: LiteralShape): boolean {
  return a === b || (a.length === b.length && a.every((size, i) => size === b[i]));
}
