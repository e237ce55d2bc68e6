import type { Block, Op, Value } from '../handles.ts';
import type { Store } from './store.ts';

type Check = (ir: Store, handle: never, second: number) => string | false;

const liveOp: Check = (ir, op: Op) => (!op || ir.isErased(op)) && `use of erased op ${op}`;
const liveValue: Check = (ir, value: Value) => ir.isValueErased(value) && `use of erased value ${value}`;
const liveBlock: Check = (ir, block: Block) => ir.isBlockErased(block) && `use of erased block ${block}`;
const liveSecond =
  (check: Check): Check =>
  (ir, _, second) =>
    check(ir, second as never, 0);
const indexBelow =
  (count: 'operandCount' | 'resultCount' | 'regionCount' | 'successorCount' | 'argumentCount'): Check =>
  (ir, handle, index = 0) =>
    !(index >= 0 && index < ir[count](handle)) && `${index} is not below the ${count} of ${handle}`;

/** The methods that all others go through. */
const checks = (): [Check, (keyof Store)[]][] => [
  [
    liveOp,
    ['definitionId', 'definition', 'location', 'rawProperties', 'attributes', 'signature', 'nextOp', 'previousOp'],
  ],
  [liveOp, ['operandCount', 'resultCount', 'regionCount', 'successorCount', 'parentBlock', 'parentRegion', 'parentOp']],
  [liveOp, ['insertOp', 'setLocation', 'setProperties', 'setAttributes']],
  [liveValue, ['typeOf', 'typeId', 'definingOp', 'definingBlock', 'valueIndex', 'firstUse', 'hasUses']],
  [liveBlock, ['firstOp', 'lastOp', 'argumentCount', 'nextBlock', 'previousBlock', 'blockRegion', 'blockOwner']],
  [liveSecond(liveValue), ['setUse']],
  [liveSecond(liveBlock), ['insertOp']],
  [indexBelow('operandCount'), ['operand', 'operandUse']],
  [indexBelow('resultCount'), ['result']],
  [indexBelow('regionCount'), ['region']],
  [indexBelow('successorCount'), ['successor', 'setSuccessor']],
  [indexBelow('argumentCount'), ['argument']],
];

/** For tests: makes the store throw on an erased handle or an index out of range, which would read garbage. */
export function addHandleChecks(prototype: Store): void {
  const methods = prototype as unknown as Record<string, (this: Store, ...args: never[]) => unknown>;
  for (const [check, names] of checks()) {
    for (const name of names) {
      const unchecked = methods[name];
      methods[name] = function (handle, second, third) {
        const problem = check(this, handle, second);
        if (problem) throw new Error(problem);
        return unchecked.call(this, handle, second, third);
      };
    }
  }
}
