import type { Op } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { OpView } from '../ir/ops/spec.ts';
import type { Store } from '../ir/store/store.ts';
import type { Rewriter } from './rewriter.ts';

export interface Pattern<V extends OpView = OpView> {
  readonly root: OpDefinition<V>;
  /** Of the patterns for one op, those with more benefit are tried first. */
  readonly benefit: number;
  /**
   * Answers whether it changed the IR, which it does only through the rewriter. The rewriter starts in front of the op,
   * with the op's location.
   */
  rewrite(op: V, rewriter: Rewriter): boolean;
}

export function pattern<V extends OpView>(
  root: OpDefinition<V>,
  rewrite: (op: V, rewriter: Rewriter) => boolean,
  benefit = 1,
): Pattern {
  return { root, benefit, rewrite };
}

/** Patterns, indexed by their root op. Among equal benefits they keep the order given. */
export class PatternSet {
  private readonly byRoot: (Pattern[] | undefined)[] = [];

  constructor(patterns: readonly Pattern[]) {
    for (const each of patterns.toSorted((a, b) => b.benefit - a.benefit)) {
      const { id } = each.root;
      while (this.byRoot.length <= id) this.byRoot.push(undefined);
      this.byRoot[id] ??= [];
      this.byRoot[id].push(each);
    }
  }

  /** Whether some pattern has the kind of `op` as its root. */
  covers(ir: Store, op: Op): boolean {
    const id = ir.definitionId(op);
    return id < this.byRoot.length && this.byRoot[id] !== undefined;
  }

  /** Applies the first pattern that matches `op`, and answers whether one did. */
  apply(op: Op, rewriter: Rewriter): boolean {
    const { ir } = rewriter;
    const id = ir.definitionId(op);
    const candidates = id < this.byRoot.length ? this.byRoot[id] : undefined;
    if (!candidates) return false;
    const view = ir.definition(op).view(ir, op);
    rewriter.at(op);
    for (let i = 0; i < candidates.length; i++) if (candidates[i].rewrite(view, rewriter)) return true;
    return false;
  }
}
