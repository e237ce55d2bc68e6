const CLASSES: Readonly<Record<string, string>> = {
  alnum: 'A-Za-z0-9',
  alpha: 'A-Za-z',
  blank: ' \\t',
  cntrl: '\\0-\\x1f\\x7f',
  digit: '0-9',
  graph: '!-~',
  lower: 'a-z',
  print: ' -~',
  punct: '!-/:-@[-`{-~',
  space: ' \\t-\\r',
  upper: 'A-Z',
  xdigit: '0-9A-Fa-f',
};

/** Spells a POSIX extended expression for `RegExp`. There `\d` is a plain `d`, and a `\` in brackets is itself. */
export function fromPosixRegex(pattern: string): string {
  return pattern.replace(
    /\\(.)|\[(\^?)(\]?(?:\[:\w+:\]|(?!\[:\w+:\])[^\]])*)\]/gs,
    (whole, escaped, negation, members) => {
      if (escaped) return /[A-Za-z]/.test(escaped) ? escaped : whole;
      const spelled = (members as string).replace(/\[:(\w+):\]|[\\\]]/g, (member, name: string | undefined) =>
        name && Object.hasOwn(CLASSES, name) ? CLASSES[name] : `\\${member}`,
      );
      return `[${negation}${spelled}]`;
    },
  );
}
