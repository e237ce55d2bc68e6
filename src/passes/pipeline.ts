import { optionName, type PassOption } from './options.ts';
import type { Pass } from './pass.ts';

export interface ScheduledPass {
  readonly pass: Pass;
  /** The value of every option. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** Steps to run on one op. As a step of another pipeline, it runs on each op directly inside that fits its anchor. */
export interface Pipeline {
  /** An op's name, or `any`. */
  readonly anchor: string;
  /** Runs on every function, however deep in modules, whatever the anchor says. */
  readonly findsFunctions?: boolean;
  readonly steps: readonly Step[];
}

export type Step = ScheduledPass | Pipeline;

export const ANY_OP = 'any';

/** A pipeline is malformed, or cannot run where it is asked to. The texts are byte strings. */
export class PipelineError extends Error {
  constructor(
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}

export function displayName({ name, displayName }: Pass): string {
  return displayName ?? name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** What bare pass flags stand for, on an op named `anchor`. */
export function pipelineOfFlags(anchor: string, passes: readonly Step[]): Pipeline {
  const steps = passes.map((step) =>
    'pass' in step && step.pass.runsOn === 'function'
      ? { anchor: 'func.func', findsFunctions: true, steps: [step] }
      : step,
  );
  return { anchor, steps };
}

/** One step to a line, with every option spelled out. */
export function pipelineToString({ anchor, steps }: Pipeline, indent = ''): string {
  const inner = `${indent}  `;
  const lines = steps.map((step) => ('pass' in step ? inner + passToString(step) : pipelineToString(step, inner)));
  return `${indent}${anchor}(\n${lines.join(',\n')}\n${indent})`;
}

function passToString({ pass, options }: ScheduledPass): string {
  const settings = Object.entries(pass.options ?? {})
    .map(([key, option]) => ({ name: optionName(key), text: valueToString(option, options[key]) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, text }) => (text === undefined ? '' : `${name}=${text}`));
  return settings.length > 0 ? `${pass.name}{${settings.join(' ')}}` : pass.name;
}

function valueToString({ item }: PassOption, value: unknown): string | undefined {
  if (!item) return /^[^{'"]*[ ,]/.test(`${value}`) ? `{${value}}` : `${value}`;
  const items = value as readonly unknown[];
  return items.length > 0 ? `{${items.map((each) => valueToString(item, each)).join(',')}}` : undefined;
}
