import type { Builder } from '../ir/builder.ts';
import type { Context } from '../ir/context.ts';
import type { Attribute, Type } from '../ir/element.ts';
import type { Op, Value } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { Store } from '../ir/store/store.ts';
import { Commutative, Idempotent, Involution } from '../ir/traits.ts';
import { type DialectRules, rulesOf } from './dialect-rules.ts';
import { type Fold, type Folded, type FoldResult, IN_PLACE, type Known } from './fold.ts';

type TraitFold = (ir: Store, op: Op, known: Known) => FoldResult;

/** op(c, x)  =>  op(x, c) */
function moveConstantsLast(ir: Store, op: Op, known: Known): FoldResult {
  let isSorted = true;
  for (let i = ir.operandCount(op) - 2; i >= 0 && isSorted; i--) {
    isSorted = !known.constant(ir.operand(op, i)) || known.constant(ir.operand(op, i + 1)) !== undefined;
  }
  if (isSorted) return undefined;
  const operands = ir.operands(op);
  const constants = operands.filter((value) => known.constant(value));
  ir.setOperands(op, operands.filter((value) => !known.constant(value)).concat(constants));
  return IN_PLACE;
}

function twinProducer(ir: Store, op: Op): Op | undefined {
  const producer = ir.definingOp(ir.operand(op, 0));
  return ir.definition(op).is(ir, producer) ? producer : undefined;
}

/** f(f(x))  =>  f(x), and f(x, x)  =>  x */
function foldIdempotent(ir: Store, op: Op): FoldResult {
  const applies = ir.operandCount(op) === 1 ? twinProducer(ir, op) : ir.operand(op, 0) === ir.operand(op, 1);
  return applies ? ir.operand(op, 0) : undefined;
}

/** f(f(x))  =>  x */
function foldInvolution(ir: Store, op: Op): FoldResult {
  const producer = twinProducer(ir, op);
  return producer && ir.operand(producer, 0);
}

const TRAIT_FOLDS = new Map([
  [Commutative, moveConstantsLast],
  [Idempotent, foldIdempotent],
  [Involution, foldInvolution],
]);

interface OpFolds {
  readonly own: Fold | undefined;
  readonly ofTraits: readonly TraitFold[];
}

/** Runs the folds of a context's dialects. Get it with `context.extension(Folder)`. */
export class Folder {
  private readonly rules: ReadonlyMap<string, DialectRules>;
  /** By the id of the definition. */
  private readonly folds: (OpFolds | undefined)[] = [];

  constructor(context: Context) {
    this.rules = rulesOf(context.registry);
  }

  /** What each result of `op` equals, or `IN_PLACE` if the op was changed, or nothing. */
  fold(ir: Store, op: Op, known: Known): readonly Folded[] | typeof IN_PLACE | undefined {
    const definition = ir.definition(op);
    const { own, ofTraits } =
      (definition.id < this.folds.length && this.folds[definition.id]) || this.addFolds(definition);
    let result = own?.fold(definition.view(ir, op), known);
    for (let i = 0; i < ofTraits.length && (result === undefined || result === IN_PLACE); i++) {
      const ofTrait = ofTraits[i](ir, op, known);
      if (ofTrait === undefined) continue;
      result = ofTrait;
      break;
    }
    if (result === undefined || result === IN_PLACE) return result;
    const results: readonly Folded[] = Array.isArray(result) ? result : [result as Folded];
    for (let i = 0; i < results.length; i++) {
      const folded = results[i];
      if (typeof folded !== 'number') continue;
      // In a cycle of uses an op can turn out to equal itself, which says nothing. And where an op only asks for
      // compatible shapes, an operand may not have the result's type.
      if (ir.definingOp(folded) === op || ir.typeOf(folded) !== ir.resultType(op, i)) return undefined;
    }
    return results;
  }

  /** Builds the constant op that the dialect `dialectName` uses for `value`. */
  materialize(builder: Builder, dialectName: string, value: Attribute, type: Type): Op | undefined {
    return this.rules.get(dialectName)?.materializeConstant?.(builder, value, type);
  }

  /** Values for the folded results of `op`, with new constant ops as needed. If one cannot be built, none stays. */
  valuesFor(builder: Builder, op: Op, results: readonly Folded[], erase: (constant: Op) => void): Value[] | undefined {
    const { ir } = builder;
    const values: Value[] = [];
    for (const folded of results) {
      if (typeof folded === 'number') {
        values.push(folded);
        continue;
      }
      const constant = this.materialize(
        builder,
        ir.definition(op).dialectName,
        folded,
        ir.resultType(op, values.length),
      );
      if (!constant) {
        for (const [i, value] of values.entries()) if (value !== results[i]) erase(ir.definingOp(value)!);
        return undefined;
      }
      values.push(ir.result(constant));
    }
    return values;
  }

  private addFolds(definition: OpDefinition): OpFolds {
    const { id, dialectName, traits } = definition;
    while (this.folds.length <= id) this.folds.push(undefined);
    this.folds[id] = {
      own: this.rules.get(dialectName)?.folds?.find(({ root }) => root === definition),
      ofTraits: traits.flatMap((trait) => TRAIT_FOLDS.get(trait) ?? []),
    };
    return this.folds[id];
  }
}
