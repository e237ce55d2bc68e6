import { ScriptError } from './script-error.ts';

const MAX_TOKENS = 1000;

/** Evaluates features, `{{regexes}}` over features, `true`, `!`, `&&`, `||` and parentheses. */
export function evaluateCondition(text: string, features: readonly string[]): boolean {
  const tokens = (text.match(/(?:[-+=.\w]|\{\{.+?\}\})+|&&|\|\||\S/g) ?? []).reverse();
  const fail = (problem: string): never => {
    throw new ScriptError(`${problem} in the condition '${text.trim()}'`);
  };
  const eat = (token: string): boolean => tokens.at(-1) === token && tokens.pop() !== undefined;

  function any(): boolean {
    const values = [all()];
    while (eat('||')) values.push(all());
    return values.includes(true);
  }

  function all(): boolean {
    const values = [operand()];
    while (eat('&&')) values.push(operand());
    return !values.includes(false);
  }

  function operand(): boolean {
    if (eat('!')) return !operand();
    if (eat('(')) {
      const value = any();
      return eat(')') ? value : fail("expected ')'");
    }
    const name = tokens.pop() ?? '';
    if (!/^([-+=.\w]|\{\{)/.test(name)) fail('expected a feature');
    const source = name.replace(/\{\{(.+?)\}\}|[+.]/g, (text, regex) => (regex ? `(?:${regex})` : `\\${text}`));
    try {
      const pattern = new RegExp(`^${source}$`);
      return name === 'true' || features.some((feature) => pattern.test(feature));
    } catch {
      return fail('invalid regex');
    }
  }

  if (tokens.length > MAX_TOKENS) fail(`more than ${MAX_TOKENS} words`);
  const value = any();
  return tokens.length === 0 ? value : fail(`unexpected '${tokens.pop()}'`);
}
