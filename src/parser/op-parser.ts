import type { AffineExpr } from '../ir/affine/expr.ts';
import type { AffineMapAttr } from '../ir/affine/map.ts';
import { type DictionaryAttr, emptyDictionary } from '../ir/attributes.ts';
import type { TypeKind } from '../ir/constraints/types.ts';
import type { Type } from '../ir/element.ts';
import type { Delimiter } from '../ir/element-parser.ts';
import { type Block, locAtOffset, type Region, type Value } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { ArgumentDeclaration, OperandName, OpParser } from '../ir/op-syntax.ts';
import type { Store } from '../ir/store/store.ts';
import { ensureTerminator } from '../ir/traits.ts';
import { CustomElementParser } from './element-parser.ts';
import type { OperationRules } from './operation-rules.ts';
import { T } from './tokens.ts';

/** Lets an op's custom syntax read through the grammar's own rules. */
export class CustomOpParser extends CustomElementParser<OperationRules> implements OpParser {
  /** The op being read. */
  definition: OpDefinition | undefined = undefined;
  nameOffset = 0;

  get ir(): Store {
    return this.grammar.ir;
  }

  override fail(message: string, offset = this.offset): never {
    return super.fail(`custom op '${this.definition!.name}' ${message}`, offset);
  }

  atOperand(): boolean {
    return this.grammar.atToken(T.ValueName);
  }

  operand(): OperandName {
    return this.grammar.invoke(this.grammar.operandRule);
  }

  operands(delimiter?: Delimiter): OperandName[] {
    const { grammar } = this;
    if (!delimiter) return this.atOperand() ? grammar.invoke(grammar.operandsRule) : [];
    if (!this.accept(delimiter[0])) this.expect(delimiter[0], 'in operand list');
    const names = this.at(delimiter[1]) ? [] : grammar.invoke(grammar.operandsRule);
    this.expect(delimiter[1], 'in operand list');
    return names;
  }

  resolve(name: OperandName, type: Type): Value {
    return this.grammar.names.resolve(name, type);
  }

  resolveAll(names: readonly OperandName[], types: Type | readonly Type[], offset = this.nameOffset): Value[] {
    if (!Array.isArray(types)) return names.map((name) => this.resolve(name, types as Type));
    if (names.length !== types.length) {
      const counts = `${names.length} operands and ${types.length} types`;
      this.fail(`number of operands and types do not match: got ${counts}`, offset);
    }
    return names.map((name, i) => this.resolve(name, types[i]));
  }

  argument(allowed: { readonly type?: boolean; readonly attributes?: boolean } = {}): ArgumentDeclaration {
    const { grammar } = this;
    const name = grammar.invoke(grammar.argumentNameRule);
    if (allowed.type) this.expect(':');
    const type = allowed.type ? this.type() : undefined;
    const attributes = allowed.attributes ? this.attrDict() : undefined;
    const location = grammar.atToken(T.Loc) ? grammar.invoke(grammar.trailingLocationRule) : undefined;
    return { name, type, attributes, location };
  }

  assignments(): { arguments: ArgumentDeclaration[]; operands: OperandName[] } {
    if (!this.accept('(')) this.fail("expected '('");
    const operands: OperandName[] = [];
    const parseAssignment = (): ArgumentDeclaration => {
      const argument = this.argument();
      this.expect('=');
      operands.push(this.operand());
      return argument;
    };
    const declarations = this.at(')') ? [] : this.commaSeparated(parseAssignment);
    if (!this.accept(')')) this.grammar.failExpected("expected ',' or ')'");
    return { arguments: declarations, operands };
  }

  region(entryArguments?: readonly ArgumentDeclaration[], terminator?: OpDefinition): Region {
    const region = this.grammar.invoke(this.grammar.regionRule, entryArguments);
    if (terminator) ensureTerminator(this.ir, region, terminator, locAtOffset(this.nameOffset));
    return region;
  }

  atSuccessor(): boolean {
    return this.grammar.atToken(T.BlockName);
  }

  successor(): Block {
    return this.grammar.invoke(this.grammar.successorRule);
  }

  attrDict(): DictionaryAttr {
    return this.grammar.atToken(T.LeftBrace) ? this.grammar.dictionary() : emptyDictionary;
  }

  attrDictWithKeyword(): DictionaryAttr {
    return this.accept('attributes') ? this.grammar.dictionary() : emptyDictionary;
  }

  typeOfKind(kind: TypeKind | undefined): Type {
    const { offset } = this;
    const type = this.type();
    if (!kind || kind.accepts(type)) return type;
    const detail = kind.name ? `: expected ${kind.name}, but found '${type}'` : '';
    return this.fail(`invalid kind of type specified${detail}`, offset);
  }

  types(): Type[] {
    const types = [this.type()];
    while (this.grammar.skipToken(T.Comma)) types.push(this.type());
    return types;
  }

  optionalArrowTypes(): Type[] {
    return this.grammar.skipToken(T.Arrow) ? this.grammar.invoke(this.grammar.resultTypesRule) : [];
  }

  affineMap(): AffineMapAttr {
    return this.grammar.invoke(this.grammar.bareAffineMapRule);
  }

  affineExpr(variableFor: (name: OperandName, isSymbol: boolean) => AffineExpr): AffineExpr {
    return this.grammar.invoke(this.grammar.affineExprOfOperandsRule, (isSymbol) =>
      variableFor(this.operand(), isSymbol),
    );
  }
}
