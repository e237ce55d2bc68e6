import { fstatSync, readFileSync, readSync, writeSync } from 'node:fs';
import { errorCode } from './file-error.ts';

/** Node's own limit for one read or write, and so for a file read whole. */
const MAX_BYTES = 2 ** 31 - 1;
const READ_BLOCK = 1 << 20;

/** Node has no synchronous poll, so a non-blocking descriptor that is not ready is retried after ever longer naps. */
function whenReady(transfer: () => number): number {
  for (let milliseconds = 0.02; ; milliseconds = Math.min(milliseconds * 2, 20)) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
    }
  }
}

/** Writes every byte, however slowly the other end reads. Returns false if the reader has gone. */
export function writeAll(fd: number, bytes: Uint8Array): boolean {
  try {
    for (let done = 0; done < bytes.length;) {
      done += whenReady(() => writeSync(fd, bytes, done, Math.min(bytes.length - done, MAX_BYTES)));
    }
    return true;
  } catch (error) {
    if (errorCode(error) === 'EPIPE' || errorCode(error) === 'ECONNRESET') return false;
    throw error;
  }
}

/** Reads to the end, and refuses more than 2 GiB even from an endless pipe. */
export function readAll(fd: number): Uint8Array {
  if (fstatSync(fd).isFile()) return readFileSync(fd);
  const blocks: Uint8Array[] = [];
  for (let total = 0; ;) {
    if (total > MAX_BYTES) throw new RangeError('input is greater than 2 GiB');
    const offset = total % READ_BLOCK;
    if (offset === 0) blocks.push(Buffer.allocUnsafe(READ_BLOCK));
    const count = whenReady(() => readSync(fd, blocks.at(-1)!, offset, READ_BLOCK - offset, null));
    if (count === 0) return Buffer.concat(blocks, total);
    total += count;
  }
}
