/** The most that one command may write, so that one in a loop cannot use up memory or the disk. */
export const MAX_OUTPUT_BYTES = 2 ** 30;

export interface Sink {
  /** The caller may reuse `bytes` once the call returns. */
  write(bytes: Uint8Array): void;
  /** Set if it is a file, which a process can write by itself. */
  fd?: number;
}

export interface Streams {
  stdin: Uint8Array;
  stdout: Sink;
  stderr: Sink;
}

/** Collects output. The commands of a pipeline run one after another, each on all the output of the one before. */
export class MemorySink implements Sink {
  private readonly chunks: Buffer[] = [];
  private size = 0;

  write(bytes: Uint8Array): void {
    this.size += bytes.length;
    if (this.size > MAX_OUTPUT_BYTES) throw new OutputLimitError();
    this.chunks.push(Buffer.from(bytes));
  }

  get bytes(): Buffer {
    return Buffer.concat(this.chunks);
  }
}

export class OutputLimitError extends Error {
  constructor() {
    super('the command wrote more than 1 GiB');
  }
}
