import type { ElementPrinter } from '../element-printer.ts';
import type { AffineBinary, AffineExpr, AffineVariable } from './expr.ts';

/** Writes a dimension or a symbol under another name than `d0` or `s0`. */
export type VariablePrinter = (variable: AffineVariable) => void;

type Pending = (AffineExpr | string)[];

/** It has no literal, as its magnitude does not fit. */
const LEAST = -(2n ** 63n);
const SPELLINGS = { add: ' + ', mul: ' * ', mod: ' mod ', floordiv: ' floordiv ', ceildiv: ' ceildiv ' };

export function printAffineExpr(printer: ElementPrinter, expr: AffineExpr, printVariable?: VariablePrinter): void {
  const pending: Pending = [expr];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string') printer.text(next);
    else if (next.kind === 'constant') printConstant(printer, next.value);
    else if ('lhs' in next) pushPieces(pending, next);
    else if (printVariable) printVariable(next);
    else printer.numbered(next.kind === 'dim' ? 'd' : 's', next.position);
  }
}

function printConstant(printer: ElementPrinter, value: bigint): void {
  if (value === LEAST) printer.text(`(${LEAST + 1n} - 1)`);
  else printer.integer(value);
}

/** Pushes the text and the operands of `expr`, the last first. */
function pushPieces(pending: Pending, { kind, lhs, rhs }: AffineBinary): void {
  if (kind === 'add') {
    pushAddend(pending, rhs);
    pending.push(lhs);
  } else if (kind === 'mul' && negatedConstant(rhs) === 1n) {
    pushEnclosed(pending, lhs);
    pending.push('-');
  } else {
    pushEnclosed(pending, rhs);
    pending.push(SPELLINGS[kind]);
    pushEnclosed(pending, lhs);
  }
}

/** A negative constant or coefficient shows as a subtraction. */
function pushAddend(pending: Pending, addend: AffineExpr): void {
  const magnitude = negatedConstant(addend.kind === 'mul' ? addend.rhs : addend);
  if (magnitude === undefined) {
    pending.push(addend, SPELLINGS.add);
    return;
  }
  if (addend.kind !== 'mul') pending.push(`${magnitude}`);
  else if (magnitude === 1n && addend.lhs.kind !== 'add') pending.push(addend.lhs);
  else {
    if (magnitude !== 1n) pending.push(` * ${magnitude}`);
    pushEnclosed(pending, addend.lhs);
  }
  pending.push(' - ');
}

function negatedConstant(expr: AffineExpr): bigint | undefined {
  return expr.kind === 'constant' && expr.value < 0n && expr.value !== LEAST ? -expr.value : undefined;
}

function pushEnclosed(pending: Pending, expr: AffineExpr): void {
  if (expr.size === 1) pending.push(expr);
  else pending.push(')', expr, '(');
}

/** `(d0, d1)[s0]`, which opens a map or a set. */
export function printVariableLists(printer: ElementPrinter, dimCount: number, symbolCount: number): void {
  printer.text('(');
  for (let i = 0; i < dimCount; i++) printer.numbered(i === 0 ? 'd' : ', d', i);
  printer.text(')');
  for (let i = 0; i < symbolCount; i++) printer.numbered(i === 0 ? '[s' : ', s', i);
  if (symbolCount > 0) printer.text(']');
}
