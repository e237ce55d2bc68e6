import { getSystemErrorMap } from 'node:util';

/** A file could not be read or written. The message is one line, ready to follow `error: `. */
export class FileError extends Error {
  /** `action` is what failed, such as `cannot open input file 'a.mlir'`; `cause` is Node's error, or a reason. */
  constructor(action: string, cause: unknown) {
    super(`${action}: ${describe(cause)}`, { cause });
  }
}

function describe(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  const text = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? cause.message;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The name of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
