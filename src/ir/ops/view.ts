import { asItself } from '../constraints/attributes.ts';
import type { Context } from '../context.ts';
import type { Op, Value } from '../handles.ts';
import type { Store } from '../store/store.ts';
import { type Groups, type LayoutSpec, type OpLayout, sizesIn } from './layout.ts';
import type { OpView } from './spec.ts';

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
    const start = groups.start(ir, op, group, total);
    const list = new Array<Item>(Math.max(0, end - start));
    for (let i = start; i < end; i++) list[i - start] = items.at(ir, op, i);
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

/** How to read a part: the number of an operand that is always there, the name of a plain property, or a function. */
type Access = number | string | Reader<unknown>;
/** By the number of the part's name. */
export type Accesses = readonly (Access | undefined)[];

/** The views of all ops are of this one class, so that V8 sees one shape in code that serves many kinds of op. */
export class View implements OpView {
  constructor(
    readonly ir: Store,
    readonly op: Op,
    readonly partAccesses: Accesses,
  ) {}

  get context(): Context {
    return this.ir.context;
  }
}

const RESERVED = ['ir', 'op', 'context', 'partAccesses'];
const partNumbers = new Map<string, number>();
/** The ops whose parts may have no getters yet. */
const announced: LayoutSpec[] = [];

/** Each new getter makes V8 drop all code that it has optimized for views, so the first view adds them all. */
export function announceParts(spec: LayoutSpec): void {
  announced.push(spec);
}

function addAnnouncedGetters(): void {
  for (const { operands, results, regions, successors, properties } of announced.splice(0)) {
    for (const name in { ...operands, ...results, ...regions, ...successors, ...properties }) {
      if (!partNumbers.has(name) && !RESERVED.includes(name)) addGetter(name);
    }
  }
}

function addGetter(name: string): number {
  if (RESERVED.includes(name)) throw new Error(`a part of an op cannot be named '${name}'`);
  const part = partNumbers.size;
  partNumbers.set(name, part);
  Object.defineProperty(View.prototype, name, {
    get(this: View) {
      const access = this.partAccesses[part];
      if (typeof access === 'number') return this.ir.operand(this.op, access);
      return typeof access === 'string' ? this.ir.property(this.op, access) : access?.(this.ir, this.op);
    },
  });
  return part;
}

export function accessesOf(layout: OpLayout): Accesses {
  addAnnouncedGetters();
  const accesses = new Array<Access | undefined>(partNumbers.size).fill(undefined);
  const define = (name: string, access: Access): void => {
    accesses[partNumbers.get(name) ?? addGetter(name)] = access;
  };
  const defineGroups = (groups: Groups<unknown>, items: Items<number>): void => {
    groups.all.forEach(({ name }, index) => {
      // The leading items are by far the most read, so they skip the general path.
      if (index >= groups.firstVarying) define(name, groupReader(groups, index, items));
      else define(name, items === OPERANDS ? index : (ir, op) => items.at(ir, op, index));
    });
  };
  defineGroups(layout.operands, OPERANDS);
  defineGroups(layout.results, RESULTS);
  defineGroups(layout.regions, REGIONS);
  defineGroups(layout.successors, SUCCESSORS);
  for (const { name, constraint, defaultValue } of layout.properties) {
    const read: Reader<unknown> = (ir, op) => {
      const attribute = ir.property(op, name);
      return attribute === undefined ? defaultValue : constraint.decode(attribute);
    };
    define(name, constraint.decode === asItself && defaultValue === undefined ? name : read);
  }
  return accesses;
}
