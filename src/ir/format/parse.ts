import { unitAttr } from '../attributes.ts';
import { Flag, satisfies } from '../constraints/attributes.ts';
import { TYPE_KINDS } from '../constraints/types.ts';
import type { Type } from '../element.ts';
import type { Loc, Op, Region } from '../handles.ts';
import type { OpDefinition } from '../op-definition.ts';
import type { OpParser } from '../op-syntax.ts';
import { planInference } from '../ops/type-inference.ts';
import type { Store } from '../store/store.ts';
import { SingleBlock } from '../traits.ts';
import type { FunctionType } from '../types.ts';
import type { Format, FormatElement, OptionalGroup, TypesOf, Variable } from './grammar.ts';
import { ParseState } from './parse-state.ts';

/** Reads one element. One compiled as a guard answers false, having read nothing, where the element is absent. */
type Step = (parser: OpParser, state: ParseState) => unknown;

export type CustomParser = (parser: OpParser, ir: Store, location: Loc) => Op;

function optionalList<T>(parser: OpParser, isPresent: boolean, parseItem: () => T): T[] {
  return isPresent ? parser.commaSeparated(parseItem) : [];
}

class ParserCompiler {
  constructor(private readonly definition: OpDefinition) {}

  sequence(elements: readonly FormatElement[]): Step {
    const steps = elements.filter(({ kind }) => kind !== 'space').map((element) => this.element(element, false));
    return (parser, state) => {
      for (let i = 0; i < steps.length; i++) steps[i](parser, state);
    };
  }

  private element(element: FormatElement, isGuard: boolean): Step {
    switch (element.kind) {
      case 'space':
        return () => false;
      case 'literal': {
        const { text } = element;
        return isGuard ? (parser) => parser.accept(text) : (parser) => parser.expect(text);
      }
      case 'operand':
        return this.operands(element, isGuard);
      case 'types':
        return this.types(element, isGuard);
      case 'property':
        return this.property(element, isGuard);
      case 'region':
        return this.regions(element, isGuard);
      case 'successor': {
        const isSingle = this.definition.layout.successors.all[element.index].arity === 'single';
        return (parser, state) => {
          const blocks = isSingle
            ? [parser.successor()]
            : optionalList(parser, parser.atSuccessor(), () => parser.successor());
          state.set(element, blocks);
          return blocks.length > 0;
        };
      }
      case 'attr-dict':
        return this.attrDict(element.hasKeyword);
      case 'functional-type':
        return (parser, state) => {
          const { inputs, results } = parser.typeOfKind(TYPE_KINDS.function) as FunctionType;
          state.set(element.inputs, inputs);
          state.set(element.results, results);
        };
      case 'custom': {
        const refs = element.parameters.filter(({ isRef }) => isRef);
        const outputs = element.parameters.filter(({ isRef }) => !isRef);
        return (parser, state) => {
          const values = element.directive.parse(parser, ...refs.map((ref) => state.get(ref.element) as never));
          for (let i = 0; values && i < outputs.length; i++) state.set(outputs[i].element, values[i]);
          return values !== undefined;
        };
      }
      case 'optional':
        return this.optionalGroup(element);
    }
  }

  private operands(element: Variable, isGuard: boolean): Step {
    const { index } = element;
    const { arity } = this.definition.layout.operands.all[index];
    if (arity === 'nested') {
      return (parser, state) => {
        const lists = optionalList(parser, parser.at('('), () => parser.operands('()'));
        state.set(element, lists);
        return lists.length > 0;
      };
    }
    const isNeeded = arity === 'single' && !isGuard;
    return (parser, state) => {
      const isPresent = isNeeded || parser.atOperand();
      if (arity === 'variadic') state.names[index] = isGuard && !isPresent ? [] : parser.operands();
      else if (isPresent) state.names[index] = parser.operand();
      return isPresent;
    };
  }

  private types(element: TypesOf, isGuard: boolean): Step {
    const { slot } = element;
    const group = typeof slot === 'number' ? this.definition.layout.typeSlots[slot] : undefined;
    if (group?.arity === 'single' && !isGuard) {
      const { kind } = group.constraint;
      return (parser, state) => {
        state.types[slot as number] = parser.typeOfKind(kind);
      };
    }
    return (parser, state) => {
      let types: Type[] | Type[][];
      if (group?.arity === 'nested') {
        types = optionalList(parser, parser.at('('), () => parser.commaSeparated(() => parser.type(), '()'));
      } else if (group?.arity === 'optional' || isGuard) {
        const first = parser.optionalType();
        const hasMore = first && group?.arity !== 'optional' && group?.arity !== 'single' && parser.accept(',');
        types = first ? [first].concat(hasMore ? parser.types() : []) : [];
      } else types = parser.types();
      state.set(element, types);
      return types.length > 0;
    };
  }

  private property({ index }: Variable, isGuard: boolean): Step {
    const { constraint } = this.definition.layout.properties[index];
    return (parser, state) => {
      const { offset } = parser;
      const value = constraint.parse
        ? constraint.parse(parser, isGuard)
        : isGuard
          ? parser.optionalAttribute(constraint.impliedType)
          : parser.attribute(constraint.impliedType);
      if (value && !constraint.canHold(value)) parser.fail('invalid kind of attribute specified', offset);
      state.properties[index] = value;
      return value !== undefined;
    };
  }

  private regions(element: Variable, isGuard: boolean): Step {
    const { definition } = this;
    const isSingle = definition.layout.regions.all[element.index].arity === 'single';
    const terminator = definition.traits.find((trait) => trait.implicitTerminator)?.implicitTerminator?.();
    const needsBlock = definition.has(SingleBlock);
    const parseRegion = (parser: OpParser, { ir }: ParseState): Region => {
      const region = parser.region(undefined, terminator);
      if (needsBlock && parser.isEmpty(region)) ir.insertBlock(ir.createBlock(), region);
      return region;
    };
    return (parser, state) => {
      if ((isGuard || !isSingle) && !parser.at('{')) return false;
      state.set(
        element,
        isSingle ? [parseRegion(parser, state)] : parser.commaSeparated(() => parseRegion(parser, state)),
      );
      return true;
    };
  }

  private attrDict(hasKeyword: boolean): Step {
    const { name, layout } = this.definition;
    return (parser, state) => {
      if (!parser.at(hasKeyword ? 'attributes' : '{')) return;
      const { offset } = parser;
      const attributes = hasKeyword ? parser.attrDictWithKeyword() : parser.attrDict();
      for (const property of layout.properties) {
        const value = attributes.get(property.name);
        if (!value || satisfies(value, property.constraint)) continue;
        parser.fail(
          `'${name}' op attribute '${property.name}' failed to satisfy constraint: ${property.constraint.summary}`,
          offset,
        );
      }
      state.dictionary = attributes;
    };
  }

  private optionalGroup({ present, absent, anchor }: OptionalGroup): Step {
    const [first, ...rest] = present.filter(({ kind }) => kind !== 'space');
    // A flag that anchors a group is the group's presence, and has no text of its own.
    const flag = anchor !== first && anchor.kind === 'property' && isFlag(this.definition, anchor) ? anchor : undefined;
    const guard = this.element(first, true);
    const parseRest = this.sequence(rest.filter((element) => element !== flag));
    const parseAbsent = absent.length > 0 ? this.sequence(absent) : undefined;
    return (parser, state) => {
      if (!guard(parser, state)) return parseAbsent?.(parser, state);
      if (flag) state.properties[flag.index] = unitAttr;
      parseRest(parser, state);
    };
  }
}

export function isFlag(definition: OpDefinition, property: Variable): boolean {
  return definition.layout.properties[property.index].constraint === Flag;
}

export function compileParser(definition: OpDefinition, { elements, spelledTypes }: Format): CustomParser {
  const steps = planInference(definition, spelledTypes);
  definition.layout.typeSlots.forEach(({ name }, slot) => {
    const isHooked = slot >= definition.layout.operands.all.length && definition.hooks.inferResultTypes;
    if (spelledTypes.has(slot) || isHooked || steps.some(({ to }) => to === slot)) return;
    throw new Error(`the format of '${definition.name}' is wrong: the type of '${name}' cannot be inferred`);
  });
  const parse = new ParserCompiler(definition).sequence(elements);
  return (parser, ir, location) => {
    const state = new ParseState(ir, definition);
    parse(parser, state);
    return state.finish(parser, steps, location);
  };
}
