import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Builder } from '../../src/ir/builder.ts';
import { cloneBlocks, Mapping } from '../../src/ir/clone.ts';
import { DominatorTree } from '../../src/ir/dominator-tree.ts';
import { definitionNamed } from '../../src/ir/op-definition.ts';
import { i32, i64 } from '../../src/ir/types.ts';
import { load } from '../support.js';

const SEED = { seed: 1, numRuns: 200 };

function emptyBlock() {
  const { ir, root } = load('');
  const definition = definitionNamed(ir.context, 't.op');
  const create = (operands = []) => ir.createOp(definition, ir.location(root), operands, [i32], undefined);
  return { ir, root, block: ir.firstBlock(ir.region(root)), create };
}

describe('the store', () => {
  test('keeps the order of a block through any inserts, moves and erasures', async () => {
    const edit = fc.tuple(fc.constantFrom('insert', 'insert', 'move', 'erase', 'ask'), fc.nat(), fc.nat());
    const property = fc.property(fc.array(edit, { maxLength: 300, size: 'max' }), (edits) => {
      const { ir, block, create } = emptyBlock();
      const model = [];
      for (const [kind, a, b] of edits) {
        if (kind === 'ask' && model.length > 0) {
          const [i, j] = [a % model.length, b % model.length];
          expect(ir.isBefore(model[i], model[j])).toBe(i < j);
          continue;
        }
        const [op] = kind === 'insert' || model.length === 0 ? [create()] : model.splice(a % model.length, 1);
        if (kind === 'erase') ir.eraseOp(op);
        else {
          const at = b % (model.length + 1);
          ir.insertOp(op, block, model[at]);
          model.splice(at, 0, op);
        }
      }
      expect(ir.ops(block)).toEqual(model);
    });
    await fc.assert(property, { ...SEED, numRuns: 50 });
  });

  test('finds room for any number of inserts at one place', () => {
    const { ir, block, create } = emptyBlock();
    let last = create();
    ir.insertOp(create(), block);
    ir.insertOp(last, block);
    for (let i = 0; i < 3000; i++) {
      const op = create();
      ir.insertOp(op, block, last);
      expect([ir.isBefore(op, last), ir.isBefore(ir.firstOp(block), op)]).toEqual([true, true]);
      last = op;
    }
  });

  test('keeps use lists equal to operand lists', async () => {
    const edit = fc.tuple(fc.boolean(), fc.nat(4), fc.array(fc.nat(4), { minLength: 1, maxLength: 5 }));
    const property = fc.property(fc.array(edit), (edits) => {
      const { ir, create } = emptyBlock();
      const ops = Array.from({ length: 5 }, () => create());
      const values = ops.map((op) => ir.result(op));
      for (const [replaces, at, picks] of edits) {
        if (replaces) ir.replaceAllUses(values[at], values[picks[0]]);
        else
          ir.setOperands(
            ops[at],
            picks.slice(1).map((pick) => values[pick]),
          );
      }
      for (const value of values) {
        const expected = ops.flatMap((op) =>
          ir.operands(op).flatMap((each, i) => (each === value ? `${op}:${i}` : [])),
        );
        expect(
          ir
            .uses(value)
            .map((use) => `${ir.user(use)}:${ir.operandIndex(use)}`)
            .sort(),
        ).toEqual(expected.sort());
      }
    });
    await fc.assert(property, SEED);
  });

  test('adds and erases block arguments anywhere', () => {
    const { ir, root, block } = emptyBlock();
    const [a, b, c] = [0, 1, 2].map(() => ir.addArgument(block, i32, ir.location(root)));
    const first = ir.addArgument(block, i64, ir.location(root), 0);
    ir.eraseArguments(block, (argument) => argument === b);
    expect(ir.arguments(block)).toEqual([first, a, c]);
    expect(ir.arguments(block).map((value) => ir.valueIndex(value))).toEqual([0, 1, 2]);
  });

  test('catches the use of an erased handle', () => {
    const { ir, find } = load('"t.outer"() ({ %0 = "t.inner"() : () -> i32 }) : () -> ()');
    const inner = find('t.inner');
    const value = ir.result(inner);
    ir.eraseOp(find('t.outer'));
    expect(() => ir.name(inner)).toThrow('erased op');
    expect(() => ir.typeOf(value)).toThrow('erased value');
  });
});

describe('cloning', () => {
  const TEXT = `%a = "t.a"() : () -> i32
    %b = "t.b"() : () -> i32
    "t.outer"(%a) ({
    ^entry(%x: i32):
      "t.br"()[^last] : () -> ()
    ^middle:
      "t.use"(%late, %x, %a) : (i32, i32, i32) -> ()
    ^last:
      %late = "t.late"() : () -> i32
      "t.br"()[^middle] : () -> ()
    }) : (i32) -> ()`;

  test('maps outside values, blocks and uses that come before their definition', () => {
    const { ir, find, errors } = load(TEXT);
    const [outer, b] = [find('t.outer'), ir.result(find('t.b'))];
    const mapping = new Mapping();
    mapping.set(ir.result(find('t.a')), b);
    const copy = new Builder(ir).after(outer).clone(outer, mapping);
    const [entry, middle, last] = ir.blocks(ir.region(copy));
    expect(ir.operands(ir.firstOp(middle))).toEqual([ir.result(ir.firstOp(last)), ir.argument(entry, 0), b]);
    expect(ir.blockSuccessors(entry)).toEqual([last]);
    expect(errors()).toEqual([]);
  });

  test('drops entry arguments that have a stand-in', () => {
    const { ir, find } = load(TEXT);
    const from = ir.region(find('t.outer'));
    const mapping = new Mapping();
    mapping.set(ir.argument(ir.firstBlock(from), 0), ir.result(find('t.b')));
    const [entry, middle] = cloneBlocks(ir, from, ir.createRegion(), mapping);
    expect(ir.argumentCount(entry)).toBe(0);
    expect(ir.operand(ir.firstOp(middle), 1)).toBe(ir.result(find('t.b')));
  });
});

test('a block dominates exactly those that cannot be reached without it', async () => {
  const graphs = fc.array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 2, maxLength: 12 });
  const property = fc.property(graphs, (picks) => {
    const edges = picks.map((targets) => targets.map((target) => 1 + (target % (picks.length - 1))));
    const body = edges.map((to, i) => `^b${i}: "t.br"()${to.length ? `[${to.map((j) => `^b${j}`)}]` : ''} : () -> ()`);
    const { ir, find } = load(`"t.f"() ({${body.join('\n')}}) : () -> ()`);
    const region = ir.region(find('t.f'));
    const [blocks, tree] = [ir.blocks(region), new DominatorTree(ir, region)];
    for (const avoided of edges.keys()) {
      const reached = new Set(avoided === 0 ? [] : [0]);
      for (const from of reached) for (const to of edges[from]) if (to !== avoided) reached.add(to);
      expect(blocks.map((block) => tree.dominates(blocks[avoided], block))).toEqual(
        edges.map((_, i) => !reached.has(i)),
      );
    }
  });
  await fc.assert(property, SEED);
});
