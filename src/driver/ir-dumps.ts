import { bytesOf } from '../ir/byte-string.ts';
import type { Op } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import { symbolName } from '../ir/symbols.ts';
import { verify } from '../ir/verifier/verify.ts';
import { visit } from '../ir/walk.ts';
import type { Pass } from '../passes/pass.ts';
import type { Instrumentation } from '../passes/pass-manager.ts';
import { displayName, type ScheduledPass } from '../passes/pipeline.ts';
import type { Sink } from '../printer/output-buffer.ts';
import { type PrintOptions, printOp } from '../printer/print.ts';

export interface DumpOptions {
  before(pass: Pass): boolean;
  after(pass: Pass): boolean;
  readonly onlyAfterChange?: boolean;
  readonly onlyAfterFailure?: boolean;
  /** Print the top-level op, whichever op the pass runs on. */
  readonly moduleScope?: boolean;
  /** Calls `write` with the sink for one dump. `path` gives its place in a tree of files, as byte strings. */
  withSink(path: () => string[], write: (sink: Sink) => void): void;
}

/** Prints the IR around passes. */
export class IrDumps implements Instrumentation {
  private readonly snapshots: number[][] = [];
  private readonly dumpNumbers = new Map<Op, number>();

  constructor(
    private readonly ir: Store,
    private readonly options: DumpOptions,
    private readonly printOptions: PrintOptions,
  ) {}

  beforePass({ pass }: ScheduledPass, op: Op): void {
    if (this.options.onlyAfterChange) this.snapshots.push(snapshot(this.ir, op));
    if (this.options.before(pass)) this.dump(`Before ${displayName(pass)}`, pass, op);
  }

  afterPass({ pass }: ScheduledPass, op: Op, hasFailed: boolean): void {
    const before = this.snapshots.pop();
    if (!this.options.after(pass)) return;
    if (hasFailed) this.dump(`After ${displayName(pass)} Failed`, pass, op);
    else if (!this.options.onlyAfterFailure && !(before && isSame(before, snapshot(this.ir, op)))) {
      this.dump(`After ${displayName(pass)}`, pass, op);
    }
  }

  private dump(title: string, pass: Pass, op: Op): void {
    const { ir, printOptions } = this;
    const { moduleScope, withSink } = this.options;
    const chain = [op];
    for (let parent = ir.parentOp(op); parent; parent = ir.parentOp(parent)) chain.unshift(parent);
    const shown = moduleScope ? chain[0] : op;
    const symbol = symbolName(ir, op);
    const scope = moduleScope ? ` ('${ir.name(op)}' operation${symbol === undefined ? '' : `: @${symbol}`})` : '';
    withSink(
      () => this.pathOf(chain, pass),
      (sink) => {
        sink(bytesOf(`// -----// IR Dump ${title} (${pass.name})${scope} //----- //\n`));
        printOp(ir, shown, sink, {
          ...printOptions,
          generic: printOptions.generic || verify(ir, shown).length > 0,
          localScope: printOptions.localScope || shown !== chain[0],
        });
        sink(bytesOf('\n\n'));
      },
    );
  }

  /** A folder for each op of the chain, and a file numbered by the dumps of each so far. */
  private pathOf(chain: readonly Op[], pass: Pass): string[] {
    const { ir, dumpNumbers } = this;
    const op = chain.at(-1)!;
    dumpNumbers.set(op, (dumpNumbers.get(op) ?? -1) + 1);
    for (const each of chain) dumpNumbers.getOrInsert(each, 0);
    const folders = chain.map(
      (each) => `${ir.name(each).replaceAll('.', '_')}_${symbolName(ir, each) ?? 'no-symbol-name'}`,
    );
    const file = `${chain.map((each) => dumpNumbers.get(each)).join('_')}_${pass.name}.mlir`;
    return [...folders, file].map((name) => name.replace(/[/\\\0]/g, '_'));
  }
}

/** Numbers that differ if anything in `root` was changed, or replaced by its like. */
function snapshot(ir: Store, root: Op): number[] {
  const numbers: number[] = [];
  const add = (items: readonly number[]): void => {
    numbers.push(items.length);
    for (const item of items) numbers.push(item);
  };
  visit(ir, root, {
    beforeOperation(op) {
      add([op, ir.parentBlock(op) ?? 0, ir.location(op), ir.attributes(op).id, ir.rawProperties(op)?.id ?? 0]);
      add(ir.operands(op));
      add(ir.successors(op));
      add(ir.resultTypes(op).map((type) => type.id));
    },
    beforeBlock: (block) => add([block, ...ir.arguments(block).flatMap((value) => [value, ir.typeOf(value).id])]),
  });
  return numbers;
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}
