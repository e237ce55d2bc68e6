/** One typed option of a pass. It gives the pass its value, and pipelines and `--help` their text. */
export interface PassOption<T = unknown> {
  readonly summary: string;
  readonly defaultValue: T;
  /** What `--help` shows for the value. */
  readonly placeholder: string;
  /** For a list, the option that each item is read with. */
  readonly item?: PassOption;
  /** `text` is empty where the option is named with no value. Throws an `OptionValueError`. */
  parse(text: string): T;
}

/** The keys are the options' names in camel case: `maxIterations` is written `max-iterations`. */
export type PassOptions = Readonly<Record<string, PassOption>>;

export type OptionValues<O extends PassOptions> = { readonly [K in keyof O]: O[K]['defaultValue'] };

export class OptionValueError extends Error {}

export function optionName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Decimal, or with a prefix: 0x, 0b, and 0o or 0 for octal. */
export function parseInteger(text: string): number {
  const [, sign, digits] = /^(-?)(0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i.exec(text) ?? [];
  if (!digits) throw new OptionValueError(`'${text}' value invalid for integer argument!`);
  const magnitude = Number(digits.replace(/^0(?=\d)/, '0o'));
  return sign ? 0 - magnitude : magnitude;
}

export function parseBoolean(text: string): boolean {
  if (['', 'true', 'True', 'TRUE', '1'].includes(text)) return true;
  if (['false', 'False', 'FALSE', '0'].includes(text)) return false;
  throw new OptionValueError(`'${text}' is invalid value for boolean argument! Try 0 or 1`);
}

export const option = {
  int(defaultValue: number, summary: string, { min = -Infinity } = {}): PassOption<number> {
    const parse = (text: string): number => {
      const value = parseInteger(text);
      if (value < min) throw new OptionValueError(`'${text}' is less than ${min}!`);
      return value;
    };
    return { summary, defaultValue, placeholder: 'int', parse };
  },

  bool(defaultValue: boolean, summary: string): PassOption<boolean> {
    return { summary, defaultValue, placeholder: 'bool', parse: parseBoolean };
  },

  /** The value is a byte string. */
  string(defaultValue: string, summary: string): PassOption<string> {
    return { summary, defaultValue, placeholder: 'string', parse: (text) => text };
  },

  choice<const C extends string>(choices: readonly C[], defaultValue: NoInfer<C>, summary: string): PassOption<C> {
    const parse = (text: string): C => {
      if (!choices.includes(text as C)) throw new OptionValueError(`Cannot find option named '${text}'!`);
      return text as C;
    };
    return { summary, defaultValue, placeholder: choices.join('|'), parse };
  },

  /** Written with commas between the items, and empty by default. */
  list<K extends 'int' | 'string'>(
    kind: K,
    summary: string,
  ): PassOption<readonly (K extends 'int' ? number : string)[]> {
    const item = kind === 'int' ? option.int(0, summary) : option.string('', summary);
    const parse = (text: string): never[] => [item.parse(text) as never];
    return { summary, defaultValue: [], placeholder: `${kind},...`, item, parse };
  },
};
