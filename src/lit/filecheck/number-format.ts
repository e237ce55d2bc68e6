import type { Cursor } from './source.ts';

/** How a number is spelled in the input, as in `%#.8x`. */
export interface NumberFormat {
  conversion: 'u' | 'd' | 'x' | 'X';
  /** The least number of digits. */
  precision: number;
  hasHexPrefix: boolean;
}

export const UNSIGNED: NumberFormat = { conversion: 'u', precision: 0, hasHexPrefix: false };

const MAX_PRECISION = 255;

/** A pattern cannot be tried, because a variable has no value or a number cannot be computed or spelled. */
export class SubstitutionError extends Error {}

/** Parses all of `cursor`. A format such as `%.3` leaves the conversion open. */
export function parseFormat(cursor: Cursor): Partial<NumberFormat> & { precision: number } {
  const [, hash, digits, conversion] =
    cursor.read(/^[ \t]*%(#?)(?:\.(\d+))?([udxX]?)[ \t]*$/) ??
    cursor.fail('invalid matching format specification in expression');
  if (hash && !/x/i.test(conversion)) cursor.fail('alternate form only supported for hex values');
  const precision = Number(digits ?? 0);
  if (precision > MAX_PRECISION) cursor.fail(`precision is greater than ${MAX_PRECISION}`);
  return { conversion: (conversion || undefined) as NumberFormat['conversion'], precision, hasHexPrefix: hash === '#' };
}

export function formatName({ conversion, precision, hasHexPrefix }: NumberFormat): string {
  return `%${hasHexPrefix ? '#' : ''}${precision ? `.${precision}` : ''}${conversion}`;
}

/** The regex for any number in this format. */
export function wildcard({ conversion, precision, hasHexPrefix }: NumberFormat): string {
  const letters = { u: '', d: '', x: 'a-f', X: 'A-F' }[conversion];
  const digits = precision ? `([1-9${letters}][0-9${letters}]*)?[0-9${letters}]{${precision}}` : `[0-9${letters}]+`;
  return (conversion === 'd' ? '-?' : hasHexPrefix ? '0x' : '') + digits;
}

export function spellNumber(value: bigint, format: NumberFormat): string {
  const { conversion, precision, hasHexPrefix } = format;
  if (value < 0n && conversion !== 'd') {
    throw new SubstitutionError(`unable to substitute ${value}: format ${formatName(format)} has no sign`);
  }
  const digits = (value < 0n ? -value : value).toString(isHex(format) ? 16 : 10).padStart(precision, '0');
  return (value < 0n ? '-' : hasHexPrefix ? '0x' : '') + (conversion === 'X' ? digits.toUpperCase() : digits);
}

/** `text` matches the format's wildcard. */
export function readNumber(text: string, format: NumberFormat): bigint {
  return BigInt(isHex(format) && !format.hasHexPrefix ? `0x${text}` : text);
}

function isHex({ conversion }: NumberFormat): boolean {
  return conversion === 'x' || conversion === 'X';
}
