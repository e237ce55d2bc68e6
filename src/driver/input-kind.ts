import { byteStringOf } from '../ir/byte-string.ts';
import { MAX_INPUT_BYTES } from '../ir/limits.ts';
import type { Source } from '../ir/source.ts';

export const TOO_LARGE = 'the input is larger than 2 GiB; split it into several files';

/** Why the source cannot be read as MLIR text at all, with the way out. */
export function whyUnreadable({ bytes }: Source): string | undefined {
  const start = byteStringOf(bytes.subarray(0, 4));
  if (start === 'ML\xefR') {
    return 'the input is MLIR bytecode, and only text can be read; convert it with `mlir-opt --mlir-print-op-generic`';
  }
  const encoding = [
    { pattern: /^(\xff\xfe\0\0|\0\0\xfe\xff)/, name: 'UTF-32' },
    { pattern: /^(\xff\xfe|\xfe\xff)/, name: 'UTF-16' },
    { pattern: /^([^\0]\0){2}/, name: 'UTF-16LE' },
    { pattern: /^(\0[^\0]){2}/, name: 'UTF-16BE' },
  ].find(({ pattern }) => pattern.test(start))?.name;
  if (encoding) return `the input is ${encoding}, not UTF-8; convert it with \`iconv -f ${encoding} -t UTF-8\``;
  return bytes.length > MAX_INPUT_BYTES ? TOO_LARGE : undefined;
}
