import type { Context } from './context.ts';
import type { Block, Loc, Op, Value } from './handles.ts';
import type { Directive } from './op-syntax.ts';
import { makeFactory, type OpFactory } from './ops/assembly.ts';
import { hooksIn, type OpHooks } from './ops/hooks.ts';
import { type LayoutSpec, OpLayout } from './ops/layout.ts';
import { withRecipes } from './ops/recipes.ts';
import type { Arguments, OpView, PropertySpecs, RegionSpecs, SuccessorSpecs, ValueSpecs, View } from './ops/spec.ts';
import { type Accesses, accessesOf, announceParts, View as SharedView } from './ops/view.ts';
import type { Store } from './store/store.ts';
import { ConstantLike, type Trait } from './traits.ts';

export interface OpFacts {
  /** One sentence, for the reference page. */
  readonly summary: string;
  readonly traits?: readonly Trait[];
  /** The custom syntax, in MLIR's assembly-format language. */
  readonly format?: string;
  /** What `custom<Name>(...)` means in the format. */
  readonly directives?: Readonly<Record<string, Directive>>;
  /** Ops of this dialect drop their prefix inside the op's regions. */
  readonly defaultDialect?: string;
}

export class OpDefinition<V extends OpView = OpView, A = unknown> {
  /** Empty for a name without a dot, which belongs to no dialect even if it is spelled like one. */
  readonly dialectName: string;
  /** The dialect whose ops drop their prefix inside it, or empty. */
  readonly defaultDialect: string;
  readonly traits: readonly Trait[];
  readonly hooks: OpHooks<V, A>;
  /** An op with no definition. It may be or do anything, so it has no traits and `mayHave` all of them. */
  readonly isOpaque: boolean;
  /** Whether it has `ConstantLike`, which folds ask of every operand. */
  readonly isConstant: boolean;
  // All that derives from the spec is made on first use, since a run meets few of the ops.
  private madeLayout: OpLayout | undefined = undefined;
  private accesses: Accesses | undefined = undefined;
  private factory: OpFactory | undefined = undefined;

  constructor(
    /** Odd for defined ops, and unique in the process. Even for opaque ones, and unique in their context. */
    readonly id: number,
    readonly name: string,
    readonly spec: OpFacts & LayoutSpec & OpHooks<V, A>,
  ) {
    const dot = name.indexOf('.');
    this.dialectName = dot >= 0 && dot < name.length - 1 ? name.slice(0, dot) : '';
    this.defaultDialect = spec.defaultDialect ?? '';
    this.traits = withImplied(spec.traits ?? []);
    this.hooks = hooksIn(spec);
    this.isOpaque = id % 2 === 0;
    this.isConstant = this.has(ConstantLike);
  }

  get layout(): OpLayout {
    this.madeLayout ??= new OpLayout(this.id, this.spec);
    return this.madeLayout;
  }

  has(trait: Trait): boolean {
    const { traits } = this;
    for (let i = 0; i < traits.length; i++) if (traits[i] === trait) return true;
    return false;
  }

  mayHave(trait: Trait): boolean {
    return this.isOpaque || this.has(trait);
  }

  /** Adds hooks, before the op is first used. For those that name the op itself, or that deserve their own file. */
  implement(hooks: OpHooks<V, A>): this {
    Object.assign(this.hooks, hooks);
    return this;
  }

  is(ir: Store, op: Op | undefined): boolean {
    return op !== undefined && ir.definitionId(op) === this.id;
  }

  /** `op` must be of this kind. */
  view(ir: Store, op: Op): V {
    this.accesses ??= accessesOf(this.layout);
    return new SharedView(ir, op, this.accesses) as OpView as V;
  }

  /** The view of `op`, if it is of this kind. */
  match(ir: Store, op: Op | undefined): V | undefined {
    return this.is(ir, op) ? this.view(ir, op!) : undefined;
  }

  /** The view of the op that defines `value`, if it is of this kind. */
  defining(ir: Store, value: Value): V | undefined {
    return this.match(ir, ir.definingOp(value));
  }

  /** The views of the ops of this kind that lie directly in `block`. */
  allIn(ir: Store, block: Block): V[] {
    return ir.ops(block).flatMap((op) => this.match(ir, op) ?? []);
  }

  /** A new op, in no block yet. */
  instantiate(ir: Store, location: Loc, args: A): Op {
    this.factory ??= withRecipes(this, makeFactory(this));
    return this.factory(ir, location, args as Record<string, unknown>);
  }
}

function withImplied(traits: readonly Trait[]): Trait[] {
  const all: Trait[] = [];
  for (let i = 0; i < traits.length; i++) {
    const { implies } = traits[i];
    all.push(traits[i]);
    if (implies) all.push(...implies);
  }
  return all;
}

export type ViewOf<D> = D extends OpDefinition<infer V, infer _A> ? V : never;
export type ArgumentsOf<D> = D extends OpDefinition<infer _V, infer A> ? A : never;

type None = Record<never, never>;

let definedCount = 0;

/** Defines an op once. Its parser, printer, verifier, builder, view and reference entry all derive from `spec`. */
export function defineOp<
  Operands extends ValueSpecs = None,
  Results extends ValueSpecs = None,
  Properties extends PropertySpecs = None,
  Regions extends RegionSpecs = None,
  Successors extends SuccessorSpecs = None,
>(
  name: string,
  spec: OpFacts & {
    readonly operands?: Operands;
    readonly results?: Results;
    readonly properties?: Properties;
    readonly regions?: Regions;
    readonly successors?: Successors;
  } & NoInfer<
      OpHooks<
        View<Operands, Results, Properties, Regions, Successors>,
        Arguments<Operands, Results, Properties, Regions, Successors>
      >
    >,
): OpDefinition<
  View<Operands, Results, Properties, Regions, Successors>,
  Arguments<Operands, Results, Properties, Regions, Successors>
> {
  announceParts(spec);
  return new OpDefinition(2 * definedCount++ + 1, name, spec);
}

class OpaqueDefinitions extends Map<string, OpDefinition> {
  constructor(_context: Context) {
    super();
  }
}

/** The registered definition of that name, or else an opaque one. */
export function definitionNamed(context: Context, name: string): OpDefinition {
  const opaque = context.extension(OpaqueDefinitions);
  let definition = context.registry.operation(name) ?? opaque.get(name);
  if (!definition) {
    definition = new OpDefinition(2 * (opaque.size + 1), name, { summary: '' });
    opaque.set(name, definition);
  }
  return definition;
}
