import type { Context } from '../context.ts';
import type { Op, Value } from '../handles.ts';
import type { Store } from '../store/store.ts';
import { type Groups, type OpLayout, sizesIn } from './layout.ts';
import type { OpView } from './spec.ts';

export type ViewClass = new (ir: Store, op: Op) => OpView;
type Reader<T> = (ir: Store, op: Op) => T;

/** How to reach one of an op's flat lists. */
interface Items<Item> {
  count: Reader<number>;
  at(ir: Store, op: Op, index: number): Item;
}

const OPERANDS: Items<Value> = { count: (ir, op) => ir.operandCount(op), at: (ir, op, i) => ir.operand(op, i) };
const RESULTS: Items<Value> = { count: (ir, op) => ir.resultCount(op), at: (ir, op, i) => ir.result(op, i) };
const REGIONS: Items<number> = { count: (ir, op) => ir.regionCount(op), at: (ir, op, i) => ir.region(op, i) };
const SUCCESSORS: Items<number> = { count: (ir, op) => ir.successorCount(op), at: (ir, op, i) => ir.successor(op, i) };

function listReader<Item>(groups: Groups<unknown>, group: number, items: Items<Item>): Reader<Item[]> {
  return (ir, op) => {
    const total = items.count(ir, op);
    const end = groups.start(ir, op, group + 1, total);
    const list: Item[] = [];
    for (let i = groups.start(ir, op, group, total); i < end; i++) list.push(items.at(ir, op, i));
    return list;
  };
}

function groupReader<Item>(groups: Groups<unknown>, group: number, items: Items<Item>): Reader<unknown> {
  const { arity, sizesProperty } = groups.all[group];
  if (arity === 'single') return (ir, op) => items.at(ir, op, groups.start(ir, op, group, items.count(ir, op)));
  const read = listReader(groups, group, items);
  if (arity === 'variadic') return read;
  if (arity === 'optional') return (ir, op) => read(ir, op)[0];
  return (ir, op) => {
    const flat = read(ir, op);
    let end = 0;
    return sizesIn(ir, op, sizesProperty!).map((size) => {
      end += size;
      return flat.slice(end - size, end);
    });
  };
}

/** Reads the values in a type slot as a flat list. */
export function slotReader(layout: OpLayout, slot: number): Reader<Value[]> {
  const result = slot - layout.operands.all.length;
  return result < 0 ? listReader(layout.operands, slot, OPERANDS) : listReader(layout.results, result, RESULTS);
}

export function makeViewClass(layout: OpLayout): ViewClass {
  class View implements OpView {
    constructor(
      readonly ir: Store,
      readonly op: Op,
    ) {}

    get context(): Context {
      return this.ir.context;
    }
  }
  const define = (name: string, get: (this: View) => unknown): void => {
    Object.defineProperty(View.prototype, name, { get });
  };
  const defineGroups = (groups: Groups<unknown>, items: Items<number>): void => {
    groups.all.forEach(({ name }, index) => {
      // The leading operands and results are by far the most read, so they skip the general path.
      if (index < groups.firstVarying && items === OPERANDS) {
        define(name, function () {
          return this.ir.operand(this.op, index);
        });
      } else if (index < groups.firstVarying && items === RESULTS) {
        define(name, function () {
          return this.ir.result(this.op, index);
        });
      } else {
        const read = groupReader(groups, index, items);
        define(name, function () {
          return read(this.ir, this.op);
        });
      }
    });
  };
  defineGroups(layout.operands, OPERANDS);
  defineGroups(layout.results, RESULTS);
  defineGroups(layout.regions, REGIONS);
  defineGroups(layout.successors, SUCCESSORS);
  for (const { name, constraint, defaultValue } of layout.properties) {
    define(name, function () {
      const attribute = this.ir.property(this.op, name);
      return attribute === undefined ? defaultValue : constraint.decode(attribute);
    });
  }
  return View;
}
