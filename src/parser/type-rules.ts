import type { Context } from '../ir/context.ts';
import type { Attribute, Type } from '../ir/element.ts';
import { MAX_INTEGER_WIDTH } from '../ir/limits.ts';
import { FLOAT_FORMATS } from '../ir/numbers/float-format.ts';
import {
  DYNAMIC,
  MemRefType,
  RankedTensorType,
  type Shape,
  UnrankedMemRefType,
  UnrankedTensorType,
  VectorType,
} from '../ir/shaped-types.ts';
import {
  isBuiltinLayout,
  isComplexElement,
  isMemorySpace,
  isMemRefElement,
  isTensorElement,
  isUpstreamOpaque,
  isVectorElement,
  layoutProblem,
} from '../ir/type-checks.ts';
import { ComplexType, FloatType, FunctionType, IntegerType, indexType, noneType, TupleType } from '../ir/types.ts';
import { Char } from './characters.ts';
import { DialectRules } from './dialect-rules.ts';
import type { Token } from './scanner.ts';
import { endOfBrackets } from './span-ends.ts';
import { SpanCache } from './span-table.ts';
import type { Rule } from './token-parser.ts';
import { T, tokenSet } from './tokens.ts';

const STARTS_TYPE = tokenSet(T.ScalarType, T.MemRef, T.Tensor, T.Vector, T.Complex, T.Tuple, T.BangName, T.LeftParen);

interface MemRefParts {
  readonly shape: Shape | undefined;
  layout: Attribute | undefined;
  memorySpace: Attribute | undefined;
}

export abstract class TypeRules extends DialectRules {
  /** By the key of the token. */
  private scalarTypes: (Type | undefined)[] = [];
  private shapedTypes!: SpanCache<Type>;

  override begin(context: Context, bytes: Uint8Array): void {
    super.begin(context, bytes);
    this.scalarTypes = [];
    this.shapedTypes = new SpanCache(bytes);
  }

  atType(): boolean {
    return STARTS_TYPE[this.token.tokenTypeIdx] === 1;
  }

  /** Where the `keyword<...>` that starts at the next token seems to end, for `remembered`. */
  protected endOfAngles(): number {
    return endOfBrackets(this.scanner.bytes, this.token.end, Char.Less, Char.Greater);
  }

  private readonly types = this.choice<Type>(
    [
      () => this.scalarType(this.take(T.ScalarType)),
      () => this.remembered(this.shapedTypes, this.endOfAngles(), this.memRefTypeRule),
      () => this.remembered(this.shapedTypes, this.endOfAngles(), this.tensorTypeRule),
      () => this.remembered(this.shapedTypes, this.endOfAngles(), this.vectorTypeRule),
      () => this.call(this.complexTypeRule),
      () => this.call(this.tupleTypeRule),
      () => this.call(this.namedTypeRule),
      () => this.call(this.functionTypeRule),
    ],
    'expected non-function type',
  );

  readonly typeRule: Rule<Type> = this.RULE('typeRule', () => {
    this.enterNesting();
    const type = this.choose(this.types);
    this.leaveNesting();
    return type;
  });

  readonly functionTypeRule: Rule<FunctionType> = this.RULE('functionTypeRule', () => {
    const inputs = this.call(this.parenthesizedTypesRule);
    this.take(T.Arrow, "expected '->' in function type");
    const results = this.call(this.resultTypesRule);
    return this.RECORDING_PHASE ? undefined! : FunctionType.get(this.context, inputs, results);
  });

  /** What follows an arrow: types in parentheses, or one that is no function type. */
  readonly resultTypesRule: Rule<Type[]> = this.RULE('resultTypesRule', () =>
    this.either(T.LeftParen, this.parenthesizedTypesRule, this.loneTypeRule),
  );

  private readonly loneTypeRule: Rule<Type[]> = this.RULE('loneTypeRule', () => [this.call(this.typeRule)]);

  readonly parenthesizedTypesRule: Rule<Type[]> = this.RULE('parenthesizedTypesRule', () => {
    this.take(T.LeftParen);
    return this.listUntil(T.RightParen, "expected ')'", this.typeRule);
  });

  private readonly tupleTypeRule: Rule<Type> = this.RULE('tupleTypeRule', () => {
    this.take(T.Tuple);
    this.take(T.Less, "expected '<' in tuple type");
    const types = this.listUntil(T.Greater, "expected '>' in tuple type", this.typeRule);
    return this.ACTION(() => TupleType.get(this.context, types));
  });

  private readonly complexTypeRule: Rule<Type> = this.RULE('complexTypeRule', () => {
    this.take(T.Complex);
    this.take(T.Less, "expected '<' in complex type");
    const elementAt = this.offset;
    const elementType = this.SUBRULE(this.typeRule);
    this.take(T.Greater, "expected '>' in complex type");
    return this.ACTION(() => {
      if (!isComplexElement(elementType)) this.fail('invalid element type for complex', elementAt);
      return ComplexType.get(this.context, elementType);
    });
  });

  private readonly vectorTypeRule: Rule<Type> = this.RULE('vectorTypeRule', () => {
    const { start } = this.take(T.Vector);
    this.take(T.Less, "expected '<' in vector type");
    const scalableDims: boolean[] = [];
    const shape = this.ACTION(() => this.vectorShape(scalableDims));
    const elementType = this.SUBRULE(this.typeRule);
    this.take(T.Greater, "expected '>' in vector type");
    return this.ACTION(() => {
      if (!isVectorElement(elementType)) {
        this.fail("failed to verify 'elementType': VectorElementTypeInterface instance", start);
      }
      if (shape.includes(0n)) {
        this.fail(`vector types must have positive constant sizes but got ${shape.join(', ')}`, start);
      }
      return VectorType.get(this.context, shape, elementType, scalableDims.slice());
    });
  });

  private readonly tensorTypeRule: Rule<Type> = this.RULE('tensorTypeRule', () => {
    this.take(T.Tensor);
    this.take(T.Less, "expected '<' in tensor type");
    const shape = this.RECORDING_PHASE ? undefined : this.shapeOrStar();
    const elementAt = this.offset;
    const elementType = this.call(this.typeRule);
    const encoding = this.optional(T.Comma, this.encodingRule, 0);
    this.take(T.Greater, "expected '>' in tensor type");
    if (this.RECORDING_PHASE) return noneType;
    if (!isTensorElement(elementType)) this.fail('invalid tensor element type', elementAt);
    if (shape) return RankedTensorType.get(this.context, shape, elementType, encoding);
    if (encoding) this.fail('cannot apply encoding to unranked tensor');
    return UnrankedTensorType.get(this.context, elementType);
  });

  private readonly encodingRule: Rule<Attribute | undefined> = this.RULE('encodingRule', () => {
    this.take(T.Comma);
    return this.OPTION({ GATE: () => this.atAttribute(), DEF: () => this.call(this.attributeRule) });
  });

  private readonly memRefTypeRule: Rule<Type> = this.RULE('memRefTypeRule', () => {
    const { start } = this.take(T.MemRef);
    this.take(T.Less, "expected '<' in memref type");
    const shape = this.RECORDING_PHASE ? undefined : this.shapeOrStar();
    const parts: MemRefParts = { shape, layout: undefined, memorySpace: undefined };
    const elementAt = this.offset;
    const elementType = this.call(this.typeRule);
    if (!this.RECORDING_PHASE && !isMemRefElement(elementType)) this.fail('invalid memref element type', elementAt);
    this.repeated(this.atComma, this.memRefPartRule, 0, parts);
    const { layout, memorySpace } = parts;
    this.take(T.Greater, layout || memorySpace ? "expected ',' or '>'" : "expected ',' or '>' in memref type");
    if (this.RECORDING_PHASE) return noneType;
    const problem = layout && layoutProblem(layout, shape!.length);
    if (problem) this.fail(problem, start);
    if (memorySpace && !isMemorySpace(memorySpace)) this.fail('unsupported memory space Attribute', start);
    if (!shape) return UnrankedMemRefType.get(this.context, elementType, memorySpace);
    return MemRefType.get(this.context, shape, elementType, layout, memorySpace);
  });

  private readonly atComma = (): boolean => this.atToken(T.Comma);

  private readonly memRefPartRule: Rule<void, [MemRefParts]> = this.RULE('memRefPartRule', (parts: MemRefParts) => {
    this.take(T.Comma);
    const isFirst = !this.RECORDING_PHASE && !parts.layout && !parts.memorySpace;
    if (isFirst && this.atToken(T.Greater)) this.failExpected('expected list element');
    const attribute = this.call(this.attributeRule);
    if (!this.RECORDING_PHASE) this.addMemRefPart(parts, attribute);
  });

  /** An opaque attribute counts as the memory space, unless one follows it. */
  private addMemRefPart(parts: MemRefParts, attribute: Attribute): void {
    const isOpaqueLayout = isUpstreamOpaque(attribute) && !parts.layout && this.atToken(T.Comma);
    if (isBuiltinLayout(attribute) || isOpaqueLayout) {
      if (!parts.shape) this.fail('cannot have affine map for unranked memref type');
      if (parts.memorySpace) this.fail('expected memory space to be last in memref type');
      parts.layout = attribute;
    } else {
      if (parts.memorySpace) this.fail('multiple memory spaces specified in memref type');
      parts.memorySpace = attribute;
    }
  }

  private scalarType(token: Token): Type {
    if (this.RECORDING_PHASE) return noneType;
    this.scalarTypes[token.key] ??= this.scalarTypeNamed(token);
    return this.scalarTypes[token.key]!;
  }

  private scalarTypeNamed({ text, start }: Token): Type {
    if (text === 'index') return indexType;
    if (text === 'none') return noneType;
    const format = FLOAT_FORMATS.find(({ name }) => name === text);
    if (format) return FloatType.get(format);
    const width = Number(text.slice(text.indexOf('i') + 1));
    if (width >= 2 ** 32) this.fail('invalid integer width', start);
    if (width > MAX_INTEGER_WIDTH) this.fail(`integer bitwidth is limited to ${MAX_INTEGER_WIDTH} bits`, start);
    return IntegerType.get(this.context, width, text[0] === 's' ? 'signed' : text[0] === 'u' ? 'unsigned' : 'signless');
  }

  // Shapes lex by context, since `4x8xf32` would otherwise be an integer and an identifier.

  private shapeOrStar(): Shape | undefined {
    if (this.atToken(T.Star)) {
      this.skipCrossAfter(this.token.end);
      return undefined;
    }
    const shape: bigint[] = [];
    while (this.atToken(T.Integer) || this.atToken(T.Question)) {
      shape.push(this.atToken(T.Question) ? DYNAMIC : this.staticSize());
      this.skipCrossAfter(this.endOfSize());
    }
    // Without the spare room that pushing leaves, since the type keeps it.
    return shape.slice();
  }

  private vectorShape(scalableDims: boolean[]): Shape {
    const shape: bigint[] = [];
    while (this.atToken(T.Integer) || this.atToken(T.LeftSquare)) {
      const isScalable = this.skipToken(T.LeftSquare);
      shape.push(this.staticSize());
      scalableDims.push(isScalable);
      if (isScalable) {
        this.scanner.restartAt(this.endOfSize());
        if (!this.atToken(T.RightSquare)) this.failExpected("missing ']' closing scalable dimension");
      }
      this.skipCrossAfter(isScalable ? this.token.end : this.endOfSize());
    }
    return shape.slice();
  }

  /** The size that the next token starts with. */
  private staticSize(): bigint {
    if (!this.atToken(T.Integer)) this.fail('invalid dimension');
    const size = this.endOfSize() < this.token.end ? 0n : this.scanner.integerValue(this.token);
    if (size >= -DYNAMIC) this.fail('invalid dimension');
    return size;
  }

  /** In `0xf32` the size is 0, and no hex number. */
  private endOfSize(): number {
    const { start, end } = this.token;
    return this.scanner.bytes[start + 1] === Char.LowerX ? start + 1 : end;
  }

  /** An `x` right at `offset` is never scanned, or the rest of the shape would be read once for each size. */
  private skipCrossAfter(offset: number): void {
    const { scanner } = this;
    if (scanner.bytes[offset] !== Char.LowerX) {
      scanner.restartAt(offset);
      if (!this.token.text.startsWith('x')) this.failExpected("expected 'x' in dimension list");
      offset = this.offset;
    }
    scanner.restartAt(offset + 1);
  }
}
