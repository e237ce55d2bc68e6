import { MAX_NESTING } from '../ir/limits.ts';
import { didYouMean } from '../ir/suggestion.ts';
import { endOfGroup, schedulePass } from './option-parser.ts';
import type { Pass } from './pass.ts';
import { type Pipeline, PipelineError, type Step } from './pipeline.ts';
import { isUpstreamPass } from './upstream-passes.ts';

/** One step as it is written. It is a nested pipeline if it has `inner`. */
interface Element {
  readonly name: string;
  readonly offset: number;
  settings: string;
  inner?: Element[];
}

/** Reads `anchor(step, ...)`, a byte string. Throws a `PipelineError`. */
export function parsePipeline(text: string, passes: readonly Pass[]): Pipeline {
  const [, anchor, body] = /^([^(]+)\((.*)\)$/s.exec(text.trim()) ?? [];
  if (!anchor) {
    throw new PipelineError(
      "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'",
    );
  }
  return { anchor: anchor.trim(), steps: parseSteps(body, passes) };
}

/** Reads `step, ...`, where a step is `pass`, `pass{options}` or `anchor(step, ...)`. Throws a `PipelineError`. */
export function parseSteps(text: string, passes: readonly Pass[]): Step[] {
  const resolve = ({ name, offset, settings, inner }: Element, outer: readonly string[]): Step => {
    if (inner) return { anchor: name, steps: inner.map((element) => resolve(element, [name, ...outer])) };
    const pass = passes.find((candidate) => candidate.name === name);
    if (!pass && isUpstreamPass(name)) throw syntaxError(text, offset, missingPassMessage(name));
    if (!pass) {
      const names = passes.map((candidate) => candidate.name);
      const message = `'${name}' does not refer to a registered pass or pass pipeline`;
      throw syntaxError(text, offset, message, didYouMean(name, names));
    }
    try {
      return schedulePass(pass, settings);
    } catch (error) {
      if (!(error instanceof PipelineError)) throw error;
      const trail = outer.map((anchor) => `failed to add \`${anchor}\` with options \`\` to inner pipeline\n`).join('');
      throw new PipelineError(
        `${error.message}\nfailed to add \`${name}\` with options \`${settings}\`\n${trail}`,
        error.hint,
      );
    }
  };
  return parseElements(text).map((element) => resolve(element, []));
}

export function missingPassMessage(name: string): string {
  return `'${name}' is a pass of mlir-opt that tsmlir-opt does not have`;
}

function parseElements(text: string): Element[] {
  const open: Element[][] = [[]];
  let at = 0;
  const take = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    const [taken] = pattern.exec(text)!;
    at += taken.length;
    return taken;
  };
  for (;;) {
    take(/\s*/y);
    const element: Element = { offset: at, name: take(/[^,(){]*/y).trim(), settings: '' };
    const siblings = open.at(-1)!;
    const isEmptyList = element.name === '' && siblings.length === 0 && (text[at] ?? ')') === ')';
    if (!isEmptyList) siblings.push(element);
    if (text[at] === '(') {
      if (open.length > MAX_NESTING) throw syntaxError(text, at, `pipelines nest deeper than ${MAX_NESTING}`);
      element.inner = [];
      open.push(element.inner);
      at++;
      continue;
    }
    if (text[at] === '{') {
      const end = endOfGroup(text, at);
      if (!end) throw syntaxError(text, at, "missing closing '}' while processing pass options");
      element.settings = text.slice(at + 1, end - 1);
      at = end;
    }
    for (take(/\s*/y); text[at] === ')'; take(/\)\s*/y)) {
      if (open.length === 1) {
        throw syntaxError(
          text,
          at,
          "encountered extra closing ')' creating unbalanced parentheses while parsing pipeline",
        );
      }
      open.pop();
    }
    if (at === text.length && open.length === 1) return open[0];
    if (at === text.length)
      throw syntaxError(text, element.offset, 'encountered unbalanced parentheses while parsing pipeline');
    if (text[at] !== ',') throw syntaxError(text, at, "expected ',' after parsing pipeline");
    at++;
  }
}

function syntaxError(text: string, offset: number, message: string, hint?: string): PipelineError {
  const linesBefore = text.slice(0, offset).split('\n');
  const column = linesBefore.at(-1)!.length;
  const [line] = text.slice(offset - column).split('\n', 1);
  const place = `MLIR Textual PassPipeline Parser:${linesBefore.length}:${column + 1}`;
  return new PipelineError(`${place}: error: ${message}\n${line}\n${' '.repeat(column)}^\n`, hint);
}
