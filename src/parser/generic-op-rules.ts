import { type DictionaryAttr, emptyDictionary } from '../ir/attributes.ts';
import type { Context } from '../ir/context.ts';
import type { Attribute, Type } from '../ir/element.ts';
import { type Block, locAtOffset, type Op, type Region, type Value } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { ArgumentDeclaration, OperandName } from '../ir/op-syntax.ts';
import { SideTable } from '../ir/store/side-table.ts';
import { Terminator } from '../ir/traits.ts';
import { FunctionType } from '../ir/types.ts';
import { Char } from './characters.ts';
import { sortAttributes } from './generic-properties.ts';
import { genericOpNamed } from './op-names.ts';
import type { Token } from './scanner.ts';
import { endOfBrackets, endOfOp } from './span-ends.ts';
import { SpanCache } from './span-table.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';
import { ValueRules } from './value-rules.ts';

const NO_OPERANDS: readonly OperandName[] = [];

/** `"name"(operands)[successors] <properties> (regions) {attributes} : type` */
export abstract class GenericOpRules extends ValueRules {
  abstract readonly regionRule: Rule<Region, [entryArguments?: readonly ArgumentDeclaration[]]>;
  abstract regionOf(opOffset: number): Region;
  private genericOps!: SpanCache<OpDefinition>;
  /** By the id of a `<...>`, the id of a definition that takes it as it is. */
  private storedAsGiven!: SideTable<number>;
  private dictionaries!: SpanCache<DictionaryAttr>;
  private signatures!: SpanCache<Type>;

  override begin(context: Context, bytes: Uint8Array): void {
    super.begin(context, bytes);
    this.genericOps = new SpanCache(bytes);
    this.storedAsGiven = new SideTable();
    this.dictionaries = new SpanCache(bytes);
    this.signatures = new SpanCache(bytes);
  }

  protected readonly genericOpRule: Rule<Op> = this.RULE('genericOpRule', () => {
    const name = this.take(T.String);
    const definition = this.RECORDING_PHASE ? undefined : this.genericOp(name);
    this.take(T.LeftParen, "expected '(' to start operand list");
    const operands = this.optional(T.ValueName, this.operandsRule, 0) ?? NO_OPERANDS;
    this.take(T.RightParen, "expected ')' to end operand list");
    const successors = this.optional(T.LeftSquare, this.successorsRule, 1, definition);
    const given = this.optional(T.Less, this.propertiesRule, 2);
    const regions = this.optional(T.LeftParen, this.regionsRule, 3);
    const dictionary = this.optional(T.LeftBrace, this.attributesRule, 4) ?? emptyDictionary;
    this.take(T.Colon, "expected ':' followed by operation type");
    const { offset, scanner } = this;
    const type = this.remembered(this.signatures, endOfOp(scanner.bytes, scanner.view, offset), this.typeRule);
    if (!definition) return 0 as Op;

    if (!(type instanceof FunctionType)) return this.fail('expected function type', offset);
    const values = this.resolveOperands(operands, type.inputs, offset);
    const location = locAtOffset(name.start);
    if (given && dictionary === emptyDictionary && this.storedAsGiven.get(given.id) === definition.id) {
      return this.ir.createOp(definition, location, values, type.results, given, dictionary, successors, regions);
    }
    const { properties, attributes } = sortAttributes(this.context, definition, given, dictionary, location);
    if (given && properties === given && attributes === emptyDictionary)
      this.storedAsGiven.set(given.id, definition.id);
    return this.ir.createOp(definition, location, values, type.results, properties, attributes, successors, regions);
  });

  private readonly successorsRule: Rule<Block[], [OpDefinition?]> = this.RULE(
    'successorsRule',
    (owner?: OpDefinition) => {
      if (owner?.mayHave(Terminator) === false) this.fail('successors in non-terminator');
      this.take(T.LeftSquare);
      if (this.atToken(T.RightSquare)) this.failExpected('expected list element');
      const blocks = this.separated(this.successorRule);
      this.take(T.RightSquare, "expected ',' or ']'");
      return blocks;
    },
  );

  private readonly propertiesRule: Rule<Attribute> = this.RULE('propertiesRule', () => {
    this.take(T.Less);
    const isDictionary = !this.RECORDING_PHASE && this.atToken(T.LeftBrace);
    const properties = isDictionary ? this.dictionary() : this.SUBRULE(this.attributeRule);
    this.take(T.Greater, "expected '>' to close properties");
    return properties;
  });

  private readonly regionsRule: Rule<Region[]> = this.RULE('regionsRule', () => {
    this.take(T.LeftParen);
    const regions = this.separated(this.genericRegionRule);
    this.take(T.RightParen, "expected ')' to end region list");
    return regions;
  });

  private readonly genericRegionRule: Rule<Region> = this.RULE('genericRegionRule', () =>
    this.RECORDING_PHASE ? this.SUBRULE(this.regionRule) : this.regionOf(0),
  );

  private readonly attributesRule: Rule<DictionaryAttr> = this.RULE('attributesRule', () => this.dictionary());

  /** `dictionaryRule`, remembered. */
  dictionary(): DictionaryAttr {
    const end = endOfBrackets(this.scanner.bytes, this.offset, Char.LeftBrace, Char.RightBrace);
    return this.remembered(this.dictionaries, end, this.dictionaryRule);
  }

  private genericOp(name: Token): OpDefinition {
    const { genericOps } = this;
    const entry = genericOps.entry(name.start, name.end);
    genericOps.values[entry] ??= genericOpNamed(this.context, this.scanner.stringValue(name), this.offset);
    return genericOps.values[entry];
  }

  private resolveOperands(names: readonly OperandName[], types: readonly Type[], typeOffset: number): Value[] {
    if (names.length !== types.length) {
      // mlir-opt's message has a null byte where the plural has its 's'.
      this.fail(
        `expected ${names.length} operand type${names.length === 1 ? '\0' : 's'} but had ${types.length}`,
        typeOffset,
      );
    }
    const values = new Array<Value>(names.length);
    for (let i = 0; i < names.length; i++) values[i] = this.names.resolve(names[i], types[i]);
    return values;
  }
}
