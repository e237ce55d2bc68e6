/** A test's own directives are malformed, so it has no verdict. */
export class ScriptError extends Error {
  /** The line of the test, counted from 1. */
  line?: number;
}

/** Runs `parse`, and blames `line` for a `ScriptError`. */
export function atLine<T>(line: number, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof ScriptError) error.line ??= line;
    throw error;
  }
}
