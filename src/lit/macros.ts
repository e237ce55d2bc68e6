import { evaluateCondition } from './conditions.ts';
import { ScriptError } from './script-error.ts';

const MAX_COMMAND_LENGTH = 1 << 20;

/** The `%{name}` substitutions of one test, and `%if`. Paths such as `%s` are put in later, word by word. */
export class Macros {
  /** Newest first, which is the order of expansion: a definition may use those before it. */
  private readonly definitions: { name: string; value: string }[] = [];
  private readonly features: readonly string[];

  constructor(features: readonly string[]) {
    this.features = features;
  }

  /** `text` is `%{name} = value`. */
  define(text: string, keyword: 'DEFINE' | 'REDEFINE'): void {
    const [, name, value] = /^(%\{[A-Za-z_][-\w:]*\})\s*=\s*(.*)$/s.exec(text) ?? [];
    if (!name) throw new ScriptError(`expected '${keyword}: %{name} = value'`);
    const existing = this.definitions.find((definition) => definition.name === name);
    if (existing && keyword === 'DEFINE') throw new ScriptError(`'${name}' is already defined; use REDEFINE`);
    if (!existing && keyword === 'REDEFINE') throw new ScriptError(`'${name}' is not defined; use DEFINE`);
    if (existing) existing.value = value;
    else this.definitions.unshift({ name, value });
  }

  expand(command: string): string {
    let text = this.chooseBranches(command);
    for (const { name, value } of this.definitions) {
      let length = text.length;
      text = text.replace(/%%|%\{[-\w:]+\}/g, (found) => {
        if (found !== name) return found;
        length += value.length;
        if (length > MAX_COMMAND_LENGTH) throw new ScriptError('the command expands to more than 1 MiB');
        return value;
      });
    }
    return text;
  }

  /** Expands `%if CONDITION %{ THEN %} %else %{ ELSE %}`, which may nest. */
  private chooseBranches(command: string): string {
    const open: { before: string; isTaken: boolean }[] = [];
    let text = '';
    for (const [token, condition] of command.matchAll(/%%|%if (.*?)%\{|%\}\s*%else\s*%\{|%\}|%if |%|[^%]+/gs)) {
      if (condition !== undefined) {
        open.push({ before: text, isTaken: evaluateCondition(condition, this.features) });
        text = '';
      } else if (token === '%if ') {
        throw new ScriptError("'%{' is missing after %if");
      } else if (token.startsWith('%}') && open.length > 0) {
        const { before, isTaken } = open.pop()!;
        text = isTaken ? before + text : before;
        if (token === '%}') continue;
        open.push({ before: text, isTaken: !isTaken });
        text = '';
      } else {
        text += token;
      }
    }
    if (open.length > 0) throw new ScriptError("'%}' is missing after %if");
    return text;
  }
}
