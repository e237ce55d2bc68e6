import { didYouMean } from '../ir/suggestion.ts';
import { OptionValueError, optionName, type PassOption } from './options.ts';
import type { Pass } from './pass.ts';
import { PipelineError, type ScheduledPass } from './pipeline.ts';

const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '(': ')', '[': ']', '"': '"', "'": "'" };

/** The place just after the bracket or quote that closes the one at `start`, if any does. */
export function endOfGroup(text: string, start: number): number | undefined {
  const open = text[start];
  let depth = 1;
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === CLOSERS[open]) depth--;
    else if (text[at] === open) depth++;
    if (depth === 0) return at + 1;
  }
  return undefined;
}

function splitOutsideGroups(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let at = 0; at < text.length;) {
    if (separator.test(text[at])) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
    at = text[at] in CLOSERS ? (endOfGroup(text, at) ?? text.length) : at + 1;
  }
  return [...parts, text.slice(start)];
}

/** Drops one pair of braces or quotes around the whole text. */
function unwrap(text: string): string {
  const trimmed = text.trim();
  return /^[{'"]/.test(trimmed) && endOfGroup(trimmed, 0) === trimmed.length ? trimmed.slice(1, -1).trim() : trimmed;
}

function parseValue(option: PassOption, text: string, previous: unknown): unknown {
  if (!option.item) return option.parse(text);
  const items = text === '' ? [] : splitOutsideGroups(text, /,/);
  return [...(previous as unknown[]), ...items.flatMap((item) => option.parse(unwrap(item)))];
}

/** Reads settings such as `a=1 b={x,y} c`. Throws a `PipelineError`. */
export function schedulePass(pass: Pass, settings: string): ScheduledPass {
  const declared = Object.entries(pass.options ?? {});
  const options = Object.fromEntries(declared.map(([key, option]) => [key, option.defaultValue]));
  for (const setting of splitOutsideGroups(settings, /\s/)) {
    if (setting === '') continue;
    const [name] = setting.split('=', 1);
    const found = declared.find(([key]) => optionName(key) === name);
    if (!found) {
      const names = declared.map(([key]) => optionName(key));
      throw new PipelineError(`<Pass-Options-Parser>: no such option ${name}\n`, didYouMean(name, names));
    }
    const [key, option] = found;
    try {
      options[key] = parseValue(option, unwrap(setting.slice(name.length + 1)), options[key]);
    } catch (error) {
      throw error instanceof OptionValueError ? new PipelineError(`for the --${name} option: ${error.message}`) : error;
    }
  }
  return { pass, options };
}
