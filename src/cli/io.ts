/** What a command may touch besides files, so that it runs alike as a process and inside a test. */
export interface CommandIo {
  /** The directory that relative paths start from. */
  cwd: string;
  /** Reads standard input to its end. */
  readStdin(): Uint8Array;
  /** The caller may reuse `bytes` once the call returns. */
  stdout(bytes: Uint8Array): void;
  /** The caller may reuse `bytes` once the call returns. */
  stderr(bytes: Uint8Array): void;
  /** Whether standard error shows colour. */
  color: boolean;
}

/** Runs to completion and returns the exit code. It never calls `process.exit`. */
export type Command = (args: readonly string[], io: CommandIo) => number;
