// Writes the maps of the applies that feed an application into it.
import { add, mul, subtract } from '../../../ir/affine/arithmetic.ts';
import { type AffineExpr, type AffineVariable, affineDim, affineSymbol } from '../../../ir/affine/expr.ts';
import { rebuild, replaceVariables, shiftVariables } from '../../../ir/affine/substitute.ts';
import { depthOf, foldExpr, summands } from '../../../ir/affine/traversal.ts';
import type { Value } from '../../../ir/handles.ts';
import { MAX_COMPOSED_DEPTH, MAX_COMPOSED_SIZE } from '../../../ir/limits.ts';
import type { ViewOf } from '../../../ir/op-definition.ts';
import type { Store } from '../../../ir/store/store.ts';
import { sameItems } from '../../shared/shapes.ts';
import { Apply, DelinearizeIndex } from '../ops.ts';
import {
  type Application,
  applicationOf,
  canonicalizeInputs,
  concatenate,
  inputsOf,
  simplifyTerms,
} from './application.ts';

function isApplyResult(ir: Store, value: Value): boolean {
  return Apply.is(ir, ir.definingOp(value));
}

export function isComposable(ir: Store, value: Value): boolean {
  return isApplyResult(ir, value) || DelinearizeIndex.is(ir, ir.definingOp(value));
}

function holdsComposable(ir: Store, values: readonly Value[]): boolean {
  for (let i = 0; i < values.length; i++) if (isComposable(ir, values[i])) return true;
  return false;
}

const totalSize = (exprs: readonly AffineExpr[]): number => exprs.reduce((sum, { size }) => sum + size, 0);
const isTooDeep = (expr: AffineExpr): boolean => expr.size > MAX_COMPOSED_DEPTH && depthOf(expr) > MAX_COMPOSED_DEPTH;

/** An application that takes on new inputs at the end of its lists. Those that it has replaced stay, unused. */
class Composition implements Application {
  exprs: readonly AffineExpr[];
  readonly dims: Value[];
  readonly symbols: Value[];
  /** The ops among the inputs' definitions whose digits may yet turn out to be joined again. */
  private readonly splits: ViewOf<typeof DelinearizeIndex>[] = [];

  constructor(
    private readonly ir: Store,
    { exprs, dims, symbols }: Application,
  ) {
    this.exprs = exprs;
    this.dims = dims.slice();
    this.symbols = symbols.slice();
  }

  /** Takes the first dimension that is left, and only when there is none a symbol. */
  run(): this {
    const { ir, dims, symbols } = this;
    const { context } = ir;
    for (let dim = 0, symbol = 0; dim < dims.length || symbol < symbols.length;) {
      const isDim = dim < dims.length;
      const position = isDim ? dim++ : symbol++;
      const value = (isDim ? dims : symbols)[position];
      if (!isComposable(ir, value)) continue;
      if (totalSize(this.exprs) > MAX_COMPOSED_SIZE || dims.length + symbols.length > MAX_COMPOSED_SIZE) break;
      const apply = Apply.defining(ir, value);
      const split = DelinearizeIndex.defining(ir, value);
      if (apply) this.substitute((isDim ? affineDim : affineSymbol)(context, position), apply);
      else if (split?.dynamic_basis.length === 0 && value === split.multi_index.at(-1)) this.splits.push(split);
      for (const each of this.splits) this.rejoinDigits(each);
    }
    return this;
  }

  private substitute(variable: AffineVariable, { map, mapOperands }: ViewOf<typeof Apply>): void {
    const { dims, symbols } = this;
    const inner = canonicalizeInputs(this.ir, applicationOf(map, mapOperands));
    if (inner.exprs[0].size > MAX_COMPOSED_SIZE) return;
    const replacement = shiftVariables(inner.exprs[0], dims.length, symbols.length);
    const exprs = this.exprs.map((expr) =>
      replaceVariables(expr, (each) => (each === variable ? replacement : undefined), variable.variables),
    );
    if (totalSize(exprs) > MAX_COMPOSED_SIZE || exprs.some(isTooDeep)) return;
    this.exprs = exprs;
    for (let i = 0; i < inner.dims.length; i++) dims.push(inner.dims[i]);
    for (let i = 0; i < inner.symbols.length; i++) symbols.push(inner.symbols[i]);
  }

  /** With (a, b, c) = delinearize x into (l, m, n):  a * m * n + b * n + c + y  =>  x + y */
  private rejoinDigits({ context, linear_index, multi_index, static_basis }: ViewOf<typeof DelinearizeIndex>): void {
    const { dims, symbols } = this;
    const terms: AffineExpr[] = [];
    for (let stride = 1n; terms.length < multi_index.length; stride *= static_basis.at(-terms.length) ?? 1n) {
      const digit = multi_index.at(-1 - terms.length)!;
      const [dim, symbol] = [dims.lastIndexOf(digit), symbols.lastIndexOf(digit)];
      if ((dim < 0 && symbol < 0) || stride >= 1n << 63n) return;
      terms.push(mul(symbol < 0 ? affineDim(context, dim) : affineSymbol(context, symbol), stride));
    }
    const isDim = terms.some((term) => !term.isSymbolic);
    const whole = isDim ? affineDim(context, dims.length) : affineSymbol(context, symbols.length);
    const rejoin = (sum: AffineExpr): AffineExpr => {
      const missing = new Set(terms);
      const others = summands(sum).filter((term) => !missing.delete(term));
      return missing.size > 0 ? sum : others.reduce(add, whole);
    };
    const exprs = this.exprs.map((expr) =>
      rejoin(
        foldExpr<AffineExpr>(
          expr,
          (leaf) => leaf,
          (node, lhs, rhs) => rebuild(node, node.kind === 'add' || lhs.kind !== 'add' ? lhs : rejoin(lhs), rhs),
        ),
      ),
    );
    if (sameItems(exprs, this.exprs)) return;
    this.exprs = exprs;
    (isDim ? dims : symbols).push(linear_index);
  }
}

/** The application with no apply among its inputs, as far as the limits allow, and then simplified. */
export function compose(ir: Store, application: Application): Application {
  const isFed = holdsComposable(ir, application.dims) || holdsComposable(ir, application.symbols);
  return simplifyTerms(canonicalizeInputs(ir, isFed ? new Composition(ir, application).run() : application));
}

/** Like `compose`, and then drops the inputs that have cancelled out. */
export function composeAndTidy(ir: Store, application: Application): Application {
  const composed = compose(ir, application);
  return composed === application ? composed : canonicalizeInputs(ir, composed);
}

/** Like `compose`, but leaves an application that no apply feeds as it is. */
export function composeIfFed(ir: Store, application: Application): Application {
  return inputsOf(application).some((value) => isApplyResult(ir, value)) ? compose(ir, application) : application;
}

/** Each expression of `minuend` less its peer in `subtrahend`, or less the only one there. */
export function difference(ir: Store, minuend: Application, subtrahend: Application): Application {
  const joint = concatenate(minuend, subtrahend);
  const subtracted = joint.exprs.slice(minuend.exprs.length);
  const exprs = minuend.exprs.map((expr, i) => subtract(expr, subtracted[i] ?? subtracted[0]));
  return simplifyTerms(canonicalizeInputs(ir, composeIfFed(ir, { ...joint, exprs })));
}
