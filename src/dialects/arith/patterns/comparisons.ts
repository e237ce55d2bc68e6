import { falseAttr, trueAttr } from '../../../ir/attributes.ts';
import { constantInt, constantValue } from '../../../ir/constants.ts';
import type { Value } from '../../../ir/handles.ts';
import { i1, isSignlessInteger } from '../../../ir/types.ts';
import { type Pattern, pattern } from '../../../rewrite/pattern.ts';
import type { Rewriter } from '../../../rewrite/rewriter.ts';
import { buildInteger } from '../constants.ts';
import { NEGATED } from '../integer-operations.ts';
import { CmpI, ExtSI, ExtUI, Select, XOrI } from '../ops.ts';
import { narrowOperands } from './casts.ts';
import { fusing } from './fusing.ts';

function buildNot(rewriter: Rewriter, condition: Value): Value {
  return rewriter.value(XOrI, { lhs: condition, rhs: buildInteger(rewriter, i1, 1n) });
}

/** !(a < b)  =>  a >= b, and so for each predicate */
const notOfComparison = pattern(XOrI, ({ ir, op, lhs, rhs }, rewriter) => {
  const test = CmpI.defining(ir, lhs);
  if (!test || constantValue(ir, rhs) !== trueAttr) return false;
  const negated = { predicate: NEGATED[test.predicate], lhs: test.lhs, rhs: test.rhs };
  return rewriter.replace(op, fusing(rewriter, lhs).value(CmpI, negated));
});

/** ext(a) == ext(b)  =>  a == b, and the same for != */
function equalityOfExtensions(extension: typeof ExtSI): Pattern {
  return pattern(CmpI, (view, rewriter) => {
    const operands = narrowOperands(view, extension);
    if (!operands) return false;
    const { op, predicate, lhs, rhs } = view;
    if (predicate !== 'eq' && predicate !== 'ne') return false;
    return rewriter.replace(op, fusing(rewriter, lhs, rhs).value(CmpI, { predicate, ...operands }));
  });
}

/** c ? (c ? a : b) : d  =>  c ? a : d, and the same in the other arm */
function repeatedCondition(arm: 'true_value' | 'false_value'): Pattern {
  return pattern(Select, (view, rewriter) => {
    const inner = Select.defining(view.ir, view[arm]);
    if (inner?.condition !== view.condition) return false;
    const { op, condition, true_value, false_value } = view;
    const operands = { condition, true_value, false_value, [arm]: inner[arm] };
    return rewriter.replace(op, fusing(rewriter, view[arm]).value(Select, operands));
  });
}

/** !c ? a : b  =>  c ? b : a */
const selectOnNot = pattern(Select, (view, rewriter) => {
  const not = XOrI.defining(view.ir, view.condition);
  if (!not || constantValue(view.ir, not.rhs) !== trueAttr) return false;
  const operands = { condition: not.lhs, true_value: view.false_value, false_value: view.true_value };
  return rewriter.replace(view.op, fusing(rewriter, not.rhs).value(Select, operands));
});

/** c ? false : true  =>  !c */
const selectAsNot = pattern(Select, ({ ir, op, condition, true_value, false_value }, rewriter) => {
  if (constantValue(ir, true_value) !== falseAttr || constantValue(ir, false_value) !== trueAttr) return false;
  return rewriter.replace(op, buildNot(rewriter, condition));
});

/** c ? 1 : 0  =>  extui(c),  c ? 0 : 1  =>  extui(!c) */
const selectAsExtension = pattern(Select, ({ ir, op, condition, true_value, false_value }, rewriter) => {
  const out = ir.resultType(op);
  if (!isSignlessInteger(out)) return false;
  const [ifTrue, ifFalse] = [constantInt(ir, true_value), constantInt(ir, false_value)];
  if (!(ifTrue === 1n && ifFalse === 0n) && !(ifTrue === 0n && ifFalse === 1n)) return false;
  const bit = ifTrue === 1n ? condition : buildNot(rewriter, condition);
  return rewriter.replace(op, rewriter.value(ExtUI, { in: bit, out }));
});

export function comparisonPatterns(): Record<string, Pattern> {
  return {
    XOrINotCmpI: notOfComparison,
    CmpIExtSI: equalityOfExtensions(ExtSI),
    CmpIExtUI: equalityOfExtensions(ExtUI),
    RedundantSelectFalse: repeatedCondition('false_value'),
    RedundantSelectTrue: repeatedCondition('true_value'),
    SelectNotCond: selectOnNot,
    SelectI1ToNot: selectAsNot,
    SelectToExtUI: selectAsExtension,
  };
}
