import type { AffineExpr, AffineVariable } from '../../../ir/affine/expr.ts';
import { affineConstant, affineDim, affineSymbol, Feature } from '../../../ir/affine/expr.ts';
import { AffineMapAttr } from '../../../ir/affine/map.ts';
import type { IntegerSetAttr } from '../../../ir/affine/set.ts';
import { simplifyExpr } from '../../../ir/affine/simplify.ts';
import { replaceVariables, shiftVariables } from '../../../ir/affine/substitute.ts';
import { inputPosition, usedInputs } from '../../../ir/affine/traversal.ts';
import { constantInt } from '../../../ir/constants.ts';
import type { Context } from '../../../ir/context.ts';
import type { Value } from '../../../ir/handles.ts';
import { Numbering } from '../../../ir/numbering.ts';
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

/**
 * Drops unused and repeated inputs, writes constants into the expressions, and makes each input a symbol or a
 * dimension as its role says. An input that changes sides goes behind those that were there.
 */
export function canonicalizeInputs(ir: Store, application: Application): Application {
  const { context } = ir;
  const { exprs } = application;
  const dimCount = application.dims.length;
  const inputs = inputsOf(application);
  if (inputs.length === 0) return application;
  const isUsed = usedInputs(exprs, dimCount, inputs.length - dimCount);
  const dims = new Numbering<Value>();
  const symbols = new Numbering<Value>();
  const replacements = new Array<AffineExpr | undefined>(inputs.length);
  const place = (i: number, isSymbol: boolean): void => {
    const constant = constantInt(ir, inputs[i]);
    if (constant !== undefined) replacements[i] = affineConstant(context, constant);
    else if (isSymbol) replacements[i] = affineSymbol(context, symbols.positionOf(inputs[i]));
    else replacements[i] = affineDim(context, dims.positionOf(inputs[i]));
  };
  const movers: number[] = [];
  for (let i = 0; i < inputs.length; i++) {
    if (!isUsed[i]) continue;
    if (currentRole(ir, inputs[i]) === (i < dimCount ? Role.Symbol : Role.Dimension)) movers.push(i);
    else place(i, i >= dimCount);
  }
  if (dims.items.length + symbols.items.length === inputs.length) return application;
  for (const i of movers) place(i, i < dimCount);
  const replace = (variable: AffineVariable): AffineExpr | undefined => replacements[inputPosition(variable, dimCount)];
  return {
    exprs: exprs.map((expr) => replaceVariables(expr, replace)),
    dims: dims.items,
    symbols: symbols.items,
  };
}
