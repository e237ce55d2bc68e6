// Reads MLIR's assembly-format language into elements, and checks them against the op's definition.
import type { OpDefinition } from '../op-definition.ts';
import type { Directive } from '../op-syntax.ts';

/** A group or a property, by its index in the op's layout. */
export interface Variable {
  readonly kind: 'operand' | 'property' | 'region' | 'successor';
  readonly index: number;
}

/** The types of one type slot, or of all operands or all results. */
export interface TypesOf {
  readonly kind: 'types';
  readonly slot: number | 'operands' | 'results';
}

export interface Parameter {
  readonly element: Variable | TypesOf;
  readonly isRef: boolean;
}

export type FormatElement =
  | Variable
  | TypesOf
  | { readonly kind: 'literal'; readonly text: string }
  | { readonly kind: 'space'; readonly text: '' | ' ' | '\n' }
  | { readonly kind: 'attr-dict'; readonly hasKeyword: boolean }
  | { readonly kind: 'functional-type'; readonly inputs: TypesOf; readonly results: TypesOf }
  | { readonly kind: 'custom'; readonly directive: Directive; readonly parameters: readonly Parameter[] }
  | OptionalGroup;

export interface OptionalGroup {
  readonly kind: 'optional';
  readonly present: readonly FormatElement[];
  readonly absent: readonly FormatElement[];
  /** The element marked `^`, whose presence chooses the branch. */
  readonly anchor: FormatElement;
}

export interface Format {
  readonly elements: readonly FormatElement[];
  /** The type slots that the text spells out. */
  readonly spelledTypes: ReadonlySet<number>;
  /** The properties that have a place outside the attribute dictionary. */
  readonly spelledProperties: readonly string[];
}

class FormatReader {
  private readonly tokens: string[];
  private next = 0;
  private anchor: FormatElement | undefined;
  private readonly spelled = new Set<string>();
  private readonly spelledTypes = new Set<number>();

  constructor(private readonly definition: OpDefinition) {
    this.tokens = definition.spec.format!.match(/`[^`]*`|\$?\w[\w-]*|\S/g) ?? [];
  }

  read(): Format {
    const elements = this.elementsUntil(undefined);
    const { operands, regions, successors, properties } = this.definition.layout;
    for (const { name } of [{ name: 'attr-dict' }, ...operands.all, ...regions.all, ...successors.all]) {
      if (!this.spelled.has(name)) this.fail(`'${name}' is missing`);
    }
    const spelledProperties = properties.filter(({ name, holdsSizes }) => holdsSizes || this.spelled.has(name));
    return { elements, spelledTypes: this.spelledTypes, spelledProperties: spelledProperties.map(({ name }) => name) };
  }

  private fail(problem: string): never {
    throw new Error(`the format of '${this.definition.name}' is wrong: ${problem}`);
  }

  private accept(token: string): boolean {
    if (this.tokens[this.next] !== token) return false;
    this.next++;
    return true;
  }

  private expect(token: string): void {
    if (!this.accept(token)) this.fail(`expected '${token}' at '${this.tokens[this.next] ?? 'the end'}'`);
  }

  private parenthesized<T>(read: () => T): T {
    this.expect('(');
    const result = read();
    this.expect(')');
    return result;
  }

  private elementsUntil(end: string | undefined): FormatElement[] {
    const elements: FormatElement[] = [];
    while (this.tokens[this.next] !== end) {
      elements.push(this.element());
      if (this.accept('^')) this.anchor = elements.at(-1);
    }
    return elements;
  }

  private element(): FormatElement {
    const token = this.tokens[this.next++] ?? this.fail("a '(' is not closed");
    if (token.startsWith('`')) {
      const text = token.slice(1, -1).replace('\\n', '\n');
      return text === '' || text === ' ' || text === '\n' ? { kind: 'space', text } : { kind: 'literal', text };
    }
    if (token.startsWith('$')) return this.variable(token.slice(1));
    switch (token) {
      case '(':
        return this.optionalGroup();
      case 'attr-dict':
      case 'attr-dict-with-keyword':
        this.spelled.add('attr-dict');
        return { kind: 'attr-dict', hasKeyword: token !== 'attr-dict' };
      case 'type':
        return this.parenthesized(() => this.typesOf());
      case 'qualified':
        return this.parenthesized(() => this.element());
      case 'functional-type':
        return this.parenthesized(() => {
          const inputs = this.typesOf();
          this.expect(',');
          return { kind: 'functional-type', inputs, results: this.typesOf() };
        });
      case 'custom':
        return this.custom();
      default:
        return this.fail(`unexpected '${token}'`);
    }
  }

  private variable(name: string): Variable {
    const { layout } = this.definition;
    const candidates: Variable[] = [
      { kind: 'operand', index: layout.operands.indexOf(name) },
      { kind: 'property', index: layout.propertyIndex(name) },
      { kind: 'region', index: layout.regions.indexOf(name) },
      { kind: 'successor', index: layout.successors.indexOf(name) },
    ];
    this.spelled.add(name);
    return (
      candidates.find(({ index }) => index >= 0) ??
      this.fail(`'$${name}' is not an operand, a property, a region or a successor`)
    );
  }

  private typesOf(): TypesOf {
    const { layout } = this.definition;
    const token = this.tokens[this.next++] ?? '';
    if (token === 'operands' || token === 'results') {
      for (const { name } of layout[token].all) this.spelledTypes.add(layout.typeSlot(name));
      return { kind: 'types', slot: token };
    }
    const slot = layout.typeSlot(token.slice(1));
    if (slot < 0) this.fail(`'${token}' is not an operand or a result`);
    this.spelledTypes.add(slot);
    return { kind: 'types', slot };
  }

  private optionalGroup(): OptionalGroup {
    const outerAnchor = this.anchor;
    this.anchor = undefined;
    const present = this.elementsUntil(')');
    this.expect(')');
    const anchor = this.anchor ?? this.fail("an optional group has no '^'");
    const absent = this.accept(':') ? this.parenthesized(() => this.elementsUntil(')')) : [];
    this.expect('?');
    this.anchor = outerAnchor;
    return { kind: 'optional', present, absent, anchor };
  }

  private custom(): FormatElement {
    this.expect('<');
    const name = this.tokens[this.next++];
    const directive = this.definition.spec.directives?.[name] ?? this.fail(`'${name}' is not among its directives`);
    this.expect('>');
    const parameters: Parameter[] = [];
    this.parenthesized(() => {
      do {
        const isRef = this.accept('ref');
        const element = isRef ? this.parenthesized(() => this.element()) : this.element();
        if (element.kind !== 'types' && !('index' in element)) this.fail(`'${name}' takes only variables and types`);
        parameters.push({ element, isRef });
      } while (this.accept(','));
    });
    return { kind: 'custom', directive, parameters };
  }
}

export function readFormat(definition: OpDefinition): Format {
  return new FormatReader(definition).read();
}
