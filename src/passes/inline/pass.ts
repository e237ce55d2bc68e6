import { errorAt, opError } from '../../ir/op-errors.ts';
import { SymbolTable } from '../../ir/symbols.ts';
import { definePass, option } from '../pass.ts';
import { Inliner } from './inliner.ts';

const NO_THRESHOLD = 2 ** 32 - 1;

export const inline = definePass({
  name: 'inline',
  displayName: 'Inliner',
  summary: 'Replace calls by the bodies that they call, and simplify each callable on the way.',
  options: {
    defaultPipeline: option.string('canonicalize', 'What simplifies a callable that has no pipeline of its own.'),
    inliningThreshold: option.int(NO_THRESHOLD, "The greatest size of a callee, in percent of its caller's.", {
      min: 0,
    }),
    maxIterations: option.int(4, 'Rounds of simplifying and inlining for each callable.', { min: 0 }),
    opPipelines: option.list('string', 'Pipelines for kinds of callables, such as func.func(cse).'),
  },
  run(root, { defaultPipeline, inliningThreshold, maxIterations, opPipelines }, pass) {
    const { ir } = pass;
    if (!ir.definition(root).mayHave(SymbolTable)) {
      throw opError(ir, root, ' was scheduled to run under the inliner, but does not define a symbol table');
    }
    const pipelines = new Map<string, string>();
    for (const text of opPipelines) {
      const [, name, steps] = /^([^\s(]+)\s*\((.*)\)$/s.exec(text) ?? [];
      if (!name)
        throw errorAt(ir, root, `expected '${text}' to be wrapped with an operation name, as in 'func.func(...)'`);
      pipelines.getOrInsert(name, steps);
    }
    new Inliner(pass, root, {
      maxIterations,
      threshold: inliningThreshold >= NO_THRESHOLD ? Infinity : inliningThreshold,
      pipelineFor: (callable) => pipelines.get(ir.name(callable)) ?? defaultPipeline,
    }).run();
  },
});
