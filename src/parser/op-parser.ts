import type { AffineExpr } from '../ir/affine/expr.ts';
import type { AffineMapAttr } from '../ir/affine/map.ts';
import { type DictionaryAttr, emptyDictionary } from '../ir/attributes.ts';
import type { TypeKind } from '../ir/constraints/types.ts';
import type { Type } from '../ir/element.ts';
import type { Delimiter } from '../ir/element-parser.ts';
import type { Block, Region, Value } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { ArgumentDeclaration, OperandName, OpParser } from '../ir/op-syntax.ts';
import { CustomElementParser } from './element-parser.ts';
import type { OperationRules } from './operation-rules.ts';
import { T } from './tokens.ts';

/** Lets an op's custom syntax read through the grammar's own rules. */
export class CustomOpParser extends CustomElementParser<OperationRules> implements OpParser {
  nameOffset = 0;

  override fail(message: string, offset = this.offset): never {
    return super.fail(`custom op '${this.grammar.openSyntax!.name}' ${message}`, offset);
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
    const open = delimiter[0];
    const close = delimiter[1];
    this.expect(open, 'in operand list');
    const names = this.at(close) ? [] : grammar.invoke(grammar.operandsRule);
    this.expect(close, 'in operand list');
    return names;
  }

  resolve(name: OperandName, type: Type): Value {
    return this.grammar.names.resolve(name, type);
  }

  resolveAll(names: readonly OperandName[], types: Type | readonly Type[], offset = this.nameOffset): Value[] {
    const isList = Array.isArray(types);
    if (isList && names.length !== types.length) {
      const counts = `${names.length} operands and ${types.length} types`;
      this.fail(`number of operands and types do not match: got ${counts}`, offset);
    }
    const values = new Array<Value>(names.length);
    for (let i = 0; i < names.length; i++) values[i] = this.resolve(names[i], isList ? types[i] : types);
    return values;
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
    return this.grammar.regionOf(this.nameOffset, entryArguments, terminator);
  }

  isEmpty(region: Region): boolean {
    return !this.grammar.ir.firstBlock(region);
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
