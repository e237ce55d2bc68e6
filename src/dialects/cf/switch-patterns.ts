import { constantOperands } from '../../ir/constants.ts';
import { takenSuccessor } from '../../ir/interfaces/branches.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import { pattern } from '../../rewrite/pattern.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { sameItems } from '../shared/shapes.ts';
import { Switch } from './ops.ts';
import { caseValuesAttr } from './switch-cases.ts';
import { onlyEdgeInto, replaceWithBr, skipPassThroughs, type Target, targetOf } from './targets.ts';

type SwitchView = ViewOf<typeof Switch>;

interface Case {
  readonly value: bigint;
  readonly target: Target;
}

const valuesOf = (op: SwitchView): bigint[] => op.case_values?.values() ?? [];
const defaultOf = ({ ir, op }: SwitchView): Target => targetOf(ir, op, 0);

function casesOf(view: SwitchView): Case[] {
  return valuesOf(view).map((value, i) => ({ value, target: targetOf(view.ir, view.op, i + 1) }));
}

function replaceCases(old: SwitchView, fallback: Target, cases: readonly Case[], rewriter: Rewriter): true {
  const { ir, context, flag } = old;
  const values = cases.map(({ value }) => value);
  rewriter.op(Switch, {
    flag,
    defaultDestination: fallback.dest,
    defaultOperands: fallback.destOperands,
    case_values: caseValuesAttr(context, ir.typeOf(flag), values),
    caseDestinations: cases.map(({ target }) => target.dest),
    caseOperands: cases.map(({ target }) => target.destOperands),
  });
  return rewriter.erase(old.op);
}

function keepCases(op: SwitchView, isKept: (each: Case) => boolean, rewriter: Rewriter): boolean {
  const cases = casesOf(op);
  const kept = cases.filter(isKept);
  return kept.length < cases.length && replaceCases(op, defaultOf(op), kept, rewriter);
}

/** switch x [default: ^a]  =>  br ^a */
export const onlyDefault = pattern(Switch, (view, rewriter) => {
  return view.ir.successorCount(view.op) === 1 && replaceWithBr(rewriter, view.op, defaultOf(view));
});

/** A case that does what the default does  =>  nothing. Later cases of its value, which it hid, go with it. */
export const dropCasesLikeDefault = pattern(Switch, (view, rewriter) => {
  const { dest, destOperands } = defaultOf(view);
  const dropped = new Set<bigint>();
  const isKept = ({ value, target }: Case): boolean => {
    if (target.dest === dest && sameItems(target.destOperands, destOperands)) dropped.add(value);
    return !dropped.has(value);
  };
  return keepCases(view, isKept, rewriter);
});

/** switch on a constant  =>  br to its case */
export const constantFlag = pattern(Switch, ({ ir, op }, rewriter) => {
  const taken = takenSuccessor(ir, op, constantOperands(ir, op));
  return taken !== undefined && replaceWithBr(rewriter, op, targetOf(ir, op, taken));
});

/** A case or default ^a, where ^a: br ^b  =>  ^b */
export const switchPastPassThrough = pattern(Switch, (view, rewriter) => {
  const { ir, op } = view;
  const fallback = skipPassThroughs(rewriter, defaultOf(view));
  const cases = casesOf(view).map(({ value, target }) => ({ value, target: skipPassThroughs(rewriter, target) }));
  const dests = [fallback.dest, ...cases.map(({ target }) => target.dest)];
  return !sameItems(dests, ir.successors(op)) && replaceCases(view, fallback, cases, rewriter);
});

/**
 * switch x, reached only by case k of a switch x  =>  br to its own case k
 * switch x, reached only by the default of a switch x  =>  the same without the cases of that one
 */
export const repeatedFlag = pattern(Switch, (view, rewriter) => {
  const { ir, op } = view;
  const edge = onlyEdgeInto(ir, op);
  const earlier = Switch.match(ir, edge?.op);
  if (!edge || earlier?.flag !== view.flag || edge.op === op) return false;
  if (edge.index > 0) {
    const taken = valuesOf(view).indexOf(earlier.case_values!.valueAt(edge.index - 1)) + 1;
    return replaceWithBr(rewriter, op, targetOf(ir, op, taken));
  }
  const excluded = new Set(valuesOf(earlier));
  return keepCases(view, ({ value }) => !excluded.has(value), rewriter);
});
