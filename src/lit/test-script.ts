import { evaluateCondition } from './conditions.ts';
import { Macros } from './macros.ts';
import { atLine, ScriptError } from './script-error.ts';

export interface RunLine {
  line: number;
  /** With continuations joined and macros expanded. */
  command: string;
}

export interface TestScript {
  runLines: RunLine[];
  isExpectedToFail: boolean;
  /** Why the test does not run with these features. */
  skipReason?: string;
}

interface Directive {
  keyword: string;
  line: number;
  text: string;
}

export const LIT_KEYWORD = /(RUN|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|REDEFINE):|END\./;

/** Reads a test's lit directives. Throws a `ScriptError`. */
export function parseTestScript(source: string, features: readonly string[]): TestScript {
  const script: TestScript = { runLines: [], isExpectedToFail: false };
  const macros = new Macros(features);
  for (const { keyword, line, text } of readDirectives(source)) {
    const conditions = text.split(',').flatMap((item) => item.trim() || []);
    const holds = (condition: string): boolean => evaluateCondition(condition, features);
    atLine(line, () => {
      if (keyword === 'RUN') {
        script.runLines.push({ line, command: macros.expand(text) });
      } else if (keyword === 'DEFINE' || keyword === 'REDEFINE') {
        macros.define(text, keyword);
      } else if (keyword === 'XFAIL') {
        if (conditions.some((condition) => condition === '*' || holds(condition))) script.isExpectedToFail = true;
      } else {
        const against = conditions.filter((condition) => holds(condition) === (keyword === 'UNSUPPORTED'));
        if (against.length > 0) script.skipReason ??= `${keyword}: ${against.join(', ')}`;
      }
    });
  }
  if (script.runLines.length === 0) throw new ScriptError("the test has no 'RUN:' line");
  return script;
}

function readDirectives(source: string): Directive[] {
  const directives: Directive[] = [];
  let unfinished: Directive | undefined;
  for (const [index, content] of source.split('\n').entries()) {
    const match = LIT_KEYWORD.exec(content);
    if (!match) continue;
    const [line, keyword] = [index + 1, match[1]];
    const text = content
      .slice(match.index + match[0].length)
      .trim()
      .replace(/%%|%\(line(?: *([+-]) *(\d+))?\)/g, (found, sign = '+', distance = '0') =>
        found === '%%' ? found : String(line + Number(sign + distance)),
      );
    if (!keyword && text === '') break;
    if (!keyword) continue;
    if (unfinished && unfinished.keyword !== keyword) break;
    const directive = unfinished ?? { keyword, line, text: '' };
    if (!unfinished) directives.push(directive);
    unfinished = text.endsWith('\\') ? directive : undefined;
    directive.text += unfinished ? `${text.slice(0, -1).trimEnd()} ` : text;
  }
  if (!unfinished) return directives;
  const { keyword, line } = unfinished;
  return atLine(line, () => {
    throw new ScriptError(`this '${keyword}:' ends in a backslash, but no '${keyword}:' line continues it`);
  });
}
