// Which ops a pipeline runs on.

import { isUpstreamDialect } from '../ir/dialect.ts';
import type { Op } from '../ir/handles.ts';
import { definitionNamed, type OpDefinition } from '../ir/op-definition.ts';
import { opError } from '../ir/op-errors.ts';
import type { Store } from '../ir/store/store.ts';
import { IsolatedFromAbove } from '../ir/traits.ts';
import { walk } from '../ir/walk.ts';
import type { Pass } from './pass.ts';
import { ANY_OP, displayName, type Pipeline, PipelineError, type ScheduledPass, type Step } from './pipeline.ts';

/** A pass, or nested pipelines that run in one sweep over the ops inside. No op fits two of them. */
export type Stage = ScheduledPass | Nest[];

export interface Nest extends Pipeline {
  readonly stages: readonly Stage[];
}

/** Joins neighbouring nested pipelines, so that each op goes through all of its passes before the next op starts. */
export function stagesOf(steps: readonly Step[]): Stage[] {
  const reach = (pipeline: Pipeline): string =>
    pipeline.findsFunctions ? 'functions' : pipeline.anchor === ANY_OP ? 'any' : 'named';
  const groups: (ScheduledPass | Pipeline[])[] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if ('pass' in step) groups.push(step);
    else if (!Array.isArray(last) || reach(last[0]) !== reach(step)) groups.push([step]);
    else {
      const index = last.findIndex(({ anchor }) => anchor === step.anchor);
      if (index < 0) last.push(step);
      else last[index] = { ...step, steps: [...last[index].steps, ...step.steps] };
    }
  }
  return groups.map((group) =>
    Array.isArray(group) ? group.map((pipeline) => ({ ...pipeline, stages: stagesOf(pipeline.steps) })) : group,
  );
}

function isFunction(definition: OpDefinition): boolean {
  return definition.hooks.callable !== undefined && definition.has(IsolatedFromAbove);
}

function suits({ runsOn }: Pass, definition: OpDefinition): boolean {
  if (runsOn === 'module') return definition.name === 'builtin.module';
  return runsOn !== 'function' || isFunction(definition);
}

/** Throws a `PipelineError` if a pass cannot run on the op that its pipeline names. */
export function checkAnchors(ir: Store, { anchor, findsFunctions, steps }: Pipeline): void {
  if (findsFunctions) return;
  const definition = definitionNamed(ir.context, anchor);
  for (const step of steps) {
    if (!('pass' in step)) checkAnchors(ir, step);
    else if (anchor !== ANY_OP && !suits(step.pass, definition)) {
      const { name, runsOn } = step.pass;
      // Whoever names an opaque op such as `gpu.func` vouches that it is a function.
      if (runsOn === 'function' && definition.isOpaque) continue;
      throw new PipelineError(
        `unable to schedule pass '${displayName(step.pass)}' on a PassManager intended to run on '${anchor}'!`,
        `nest it: ${runsOn === 'function' ? 'func.func' : 'builtin.module'}(${name})`,
      );
    }
  }
}

/** Throws a `CompileError` if passes on `op` could reach outside it. */
export function checkIsolated(ir: Store, op: Op): void {
  const definition = ir.definition(op);
  if (definition.isOpaque && !isUpstreamDialect(definition.dialectName)) {
    throw opError(ir, op, 'trying to schedule a pass on an unregistered operation');
  }
  if (!definition.mayHave(IsolatedFromAbove)) {
    throw opError(ir, op, "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'");
  }
}

function fits(ir: Store, op: Op, { anchor, steps }: Pipeline): boolean {
  const definition = ir.definition(op);
  if (anchor !== ANY_OP) return definition.name === anchor;
  // Of the upstream ops that we don't model, those that are symbols with a body are its functions and modules.
  const isIsolated = definition.isOpaque
    ? isUpstreamDialect(definition.dialectName) &&
      ir.regionCount(op) > 0 &&
      (ir.property(op, 'sym_name') ?? ir.attributes(op).get('sym_name')) !== undefined
    : definition.has(IsolatedFromAbove);
  return isIsolated && steps.every((step) => !('pass' in step) || suits(step.pass, definition));
}

/** Calls `run` on each op in `parent` that one of the nests fits, in order. */
export function forEachTarget(ir: Store, parent: Op, nests: readonly Nest[], run: (op: Op, nest: Nest) => void): void {
  walk(
    ir,
    parent,
    (op) => {
      if (nests[0].findsFunctions) {
        if (!isFunction(ir.definition(op))) return 'advance';
        run(op, nests[0]);
      } else {
        if (op === parent) return 'advance';
        const nest = nests.find((candidate) => fits(ir, op, candidate));
        if (nest) run(op, nest);
      }
      return 'skip';
    },
    { order: 'pre' },
  );
}
