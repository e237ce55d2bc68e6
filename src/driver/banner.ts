const WIDTH = 80;

/** The heading of a timing or statistics report. */
export function banner(title: string): string {
  const rule = `===${'-'.repeat(WIDTH - 7)}===\n`;
  const text = `... ${title} ...`;
  return `${rule}${' '.repeat((WIDTH - text.length) / 2)}${text}\n${rule}`;
}
