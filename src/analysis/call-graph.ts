import type { Op, Region } from '../ir/handles.ts';
import { asCallable, resolveCallee } from '../ir/interfaces/calls.ts';
import type { Store } from '../ir/store/store.ts';
import { SymbolTables } from '../ir/symbols.ts';
import { visit } from '../ir/walk.ts';
import { stronglyConnectedComponents } from './components.ts';

/** A callable with a body. */
export interface CallGraphNode {
  readonly op: Op;
  readonly body: Region;
  /** The callables directly inside it. */
  readonly children: CallGraphNode[];
  /** What it calls directly, in the order of the program. */
  readonly callees: Set<CallGraphNode>;
}

/** Who calls whom in `root`, as it was when this was made. */
export class CallGraph {
  /** By their ops, in the order of the program. */
  readonly nodes = new Map<Op, CallGraphNode>();
  private readonly symbols: SymbolTables;

  constructor(
    private readonly ir: Store,
    root: Op,
  ) {
    this.symbols = new SymbolTables(ir);
    const around: CallGraphNode[] = [];
    const calls: [caller: CallGraphNode, call: Op][] = [];
    visit(ir, root, {
      beforeOperation: (op) => {
        const { call, callable } = ir.definition(op).hooks;
        if (call && around.length > 0) calls.push([around.at(-1)!, op]);
        const body = callable && asCallable(ir, op)!.body;
        if (!body) return;
        const node = { op, body, children: [], callees: new Set<CallGraphNode>() };
        this.nodes.set(op, node);
        around.at(-1)?.children.push(node);
        around.push(node);
      },
      afterRegion(region) {
        if (region === around.at(-1)?.body) around.pop();
      },
    });
    for (const [caller, call] of calls) {
      const callee = this.calleeOf(call);
      if (callee) caller.callees.add(callee);
    }
  }

  /** Absent where the callee is unknown, only declared, or outside the root. */
  calleeOf(call: Op): CallGraphNode | undefined {
    const callee = resolveCallee(this.ir, call, this.symbols);
    return callee && this.nodes.get(callee);
  }

  /** The groups of mutually recursive nodes, each after all that it calls or holds. */
  components(): CallGraphNode[][] {
    return stronglyConnectedComponents(this.nodes.values(), ({ children, callees }) =>
      children.length > 0 ? [...children, ...callees] : callees,
    );
  }
}
