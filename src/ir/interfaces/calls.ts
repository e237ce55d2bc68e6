import { SymbolRefAttr } from '../attributes.ts';
import type { Type } from '../element.ts';
import type { Op, Region, Value } from '../handles.ts';
import type { OperandRange } from '../ops/operand-range.ts';
import type { Store } from '../store/store.ts';
import type { SymbolTables } from '../symbols.ts';

export interface CallableHooks<V> {
  /** Absent for a declaration. */
  body(op: V): Region | undefined;
  argumentTypes(op: V): readonly Type[];
  resultTypes(op: V): readonly Type[];
}

export interface CallHooks<V> {
  callee(op: V): SymbolRefAttr | Value;
  arguments(op: V): OperandRange;
}

export interface Callable {
  readonly body: Region | undefined;
  readonly argumentTypes: readonly Type[];
  readonly resultTypes: readonly Type[];
}

export interface Call {
  readonly callee: SymbolRefAttr | Value;
  readonly arguments: OperandRange;
}

export function asCallable(ir: Store, op: Op): Callable | undefined {
  const definition = ir.definition(op);
  const { callable } = definition.hooks;
  if (!callable) return undefined;
  const view = definition.view(ir, op);
  return {
    body: callable.body(view),
    argumentTypes: callable.argumentTypes(view),
    resultTypes: callable.resultTypes(view),
  };
}

export function asCall(ir: Store, op: Op): Call | undefined {
  const definition = ir.definition(op);
  const { call } = definition.hooks;
  if (!call) return undefined;
  const view = definition.view(ir, op);
  return { callee: call.callee(view), arguments: call.arguments(view) };
}

/** The op that a call names, or that defines its callee value. It need not be callable. */
export function resolveCallee(ir: Store, op: Op, symbols: SymbolTables): Op | undefined {
  const callee = asCall(ir, op)?.callee;
  return callee instanceof SymbolRefAttr ? symbols.lookUpFrom(op, callee) : callee && ir.definingOp(callee);
}
