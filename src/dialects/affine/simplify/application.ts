import type { AffineExpr, AffineVariable } from '../../../ir/affine/expr.ts';
import { Feature } from '../../../ir/affine/expr.ts';
import { AffineMapAttr } from '../../../ir/affine/map.ts';
import type { IntegerSetAttr } from '../../../ir/affine/set.ts';
import { simplifyExpr } from '../../../ir/affine/simplify.ts';
import { replaceVariables, shiftVariables } from '../../../ir/affine/substitute.ts';
import { inputPosition, usedInputs } from '../../../ir/affine/traversal.ts';
import { constantInt } from '../../../ir/constants.ts';
import type { Context } from '../../../ir/context.ts';
import type { Value } from '../../../ir/handles.ts';
import { SideTable } from '../../../ir/store/side-table.ts';
import type { Store } from '../../../ir/store/store.ts';
import { sameItems } from '../../shared/shapes.ts';
import { currentRole, Role } from '../roles.ts';

/**
 * Affine expressions with the values that their variables stand for. A function from one application to another gives
 * back the same object if it changes nothing.
 */
export interface Application {
  readonly exprs: readonly AffineExpr[];
  readonly dims: readonly Value[];
  readonly symbols: readonly Value[];
}

export function applicationOf(structure: AffineMapAttr | IntegerSetAttr, inputs: readonly Value[]): Application {
  const exprs = structure instanceof AffineMapAttr ? structure.results : structure.constraints;
  return { exprs, dims: inputs.slice(0, structure.dimCount), symbols: inputs.slice(structure.dimCount) };
}

export function mapOf(context: Context, { exprs, dims, symbols }: Application): AffineMapAttr {
  return AffineMapAttr.get(context, dims.length, symbols.length, exprs);
}

export function inputsOf({ dims, symbols }: Application): readonly Value[] {
  return dims.length === 0 ? symbols : symbols.length === 0 ? dims : dims.concat(symbols);
}

export function inputFor({ dims, symbols }: Application, variable: AffineVariable): Value {
  return (variable.kind === 'dim' ? dims : symbols)[variable.position];
}

export function withExprs(application: Application, exprs: readonly AffineExpr[]): Application {
  return sameItems(exprs, application.exprs)
    ? application
    : { exprs, dims: application.dims, symbols: application.symbols };
}

/** The expressions of both, over the inputs of both. */
export function concatenate({ exprs, dims, symbols }: Application, second: Application): Application {
  return {
    exprs: exprs.concat(second.exprs.map((expr) => shiftVariables(expr, dims.length, symbols.length))),
    dims: dims.concat(second.dims),
    symbols: symbols.concat(second.symbols),
  };
}

export function sameApplication(a: Application, b: Application): boolean {
  return a === b || (sameItems(a.exprs, b.exprs) && sameItems(a.dims, b.dims) && sameItems(a.symbols, b.symbols));
}

/** Whether a map of these expressions would read back: none multiplies two dimensions, or divides by one. */
export function isAffine({ exprs }: Application): boolean {
  return !exprs.some((expr) => expr.has(Feature.NonAffine));
}

/** Collects like terms in each expression. */
export function simplifyTerms(application: Application): Application {
  const { exprs, dims, symbols } = application;
  return withExprs(
    application,
    exprs.map((expr) => simplifyExpr(expr, dims.length, symbols.length)),
  );
}

const MAX_SEARCHED = 16;

/** A list of inputs in the making. It is used over and over, so that only its copy takes memory. */
class InputList {
  length = 0;
  private readonly values: Value[] = [];
  /** Only of values past `MAX_SEARCHED`. Entries from earlier lists do no harm. */
  private readonly positions = new SideTable<Value>();

  /** Adds `value` unless it is there. */
  positionOf(value: Value): number {
    const { values, length } = this;
    for (let i = 0; i < length && i < MAX_SEARCHED; i++) if (values[i] === value) return i;
    if (length >= MAX_SEARCHED) {
      const known = this.positions.get(value);
      if (known < length && values[known] === value) return known;
      this.positions.set(value, length);
    }
    values[length] = value;
    return this.length++;
  }

  copy(): Value[] {
    return this.values.slice(0, this.length);
  }
}

class InputLists {
  readonly dims = new InputList();
  readonly symbols = new InputList();
}

/**
 * Drops unused and repeated inputs, writes constants into the expressions, and makes each input a symbol or a
 * dimension as its role says. An input that changes sides goes behind those that were there.
 */
export function canonicalizeInputs(ir: Store, application: Application): Application {
  const { exprs } = application;
  const dimCount = application.dims.length;
  const count = dimCount + application.symbols.length;
  if (count === 0) return application;
  const isUsed = usedInputs(exprs, dimCount, count - dimCount);
  const { dims, symbols } = ir.context.extension(InputLists);
  dims.length = 0;
  symbols.length = 0;
  const replacements = new Array<AffineExpr | undefined>(count);
  // The second round places the inputs that change sides.
  for (let round = 0, hasMovers = true; round < 2 && hasMovers; round++) {
    hasMovers = false;
    for (let i = 0; i < count; i++) {
      if (!isUsed[i] || replacements[i]) continue;
      const isDim = i < dimCount;
      const input = isDim ? application.dims[i] : application.symbols[i - dimCount];
      if (round === 0 && currentRole(ir, input) === (isDim ? Role.Symbol : Role.Dimension)) {
        hasMovers = true;
        continue;
      }
      const { table } = exprs[0];
      const constant = constantInt(ir, input);
      if (constant !== undefined) replacements[i] = table.constant(constant);
      else if (isDim === (round === 0)) replacements[i] = table.variable('dim', dims.positionOf(input));
      else replacements[i] = table.variable('symbol', symbols.positionOf(input));
    }
    if (round === 0 && dims.length + symbols.length === count) return application;
  }
  return { exprs: replaceInputs(exprs, dimCount, replacements), dims: dims.copy(), symbols: symbols.copy() };
}

function replaceInputs(
  exprs: readonly AffineExpr[],
  dimCount: number,
  replacements: readonly (AffineExpr | undefined)[],
): AffineExpr[] {
  const replace = (variable: AffineVariable): AffineExpr | undefined => replacements[inputPosition(variable, dimCount)];
  return exprs.map((expr) => replaceVariables(expr, replace));
}
