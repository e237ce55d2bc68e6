import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { writeAll } from './descriptors.ts';
import { errorCode, FileError } from './file-error.ts';
import type { CommandIo } from './io.ts';

/** Output in progress. `write` and `commit` throw a `FileError`, having discarded the output. */
export interface OutputFile {
  /** The caller may reuse `bytes` once the call returns. */
  write(bytes: Uint8Array): void;
  /** Puts what was written in the file's place, in one step. */
  commit(): void;
  /** Leaves the file as it was. Does nothing after `commit`, so it suits a `finally`. */
  discard(): void;
}

const DESCRIPTOR_PATH = /^\/(?:dev|proc\/\d+)\/fd\/(\d+)$/;

/**
 * Opens `path` for output, or standard output for `-`. A regular file is written beside its place and renamed on
 * `commit`, keeping its mode and any symlink to it. Devices and pipes cannot be replaced, so they are written
 * directly. Throws a `FileError`.
 */
export function openOutputFile(path: string, io: CommandIo): OutputFile {
  if (path === '-') return streamOutput((bytes) => io.stdout(bytes));
  try {
    // Not `resolve`, which would cancel `link/..` and drop a trailing slash without asking the file system.
    const absolute = isAbsolute(path) ? path : io.cwd + sep + path;
    const existing = fs.statSync(absolute, { throwIfNoEntry: false });
    if (!existing && path.endsWith('/')) throw new Error('no such directory');
    const target = followLinks(absolute);
    const descriptor = DESCRIPTOR_PATH.exec(target)?.[1];
    if (descriptor === '1') return streamOutput((bytes) => io.stdout(bytes));
    if (descriptor === '2') return streamOutput((bytes) => io.stderr(bytes));
    if (descriptor || (existing && !existing.isFile())) return descriptorOutput(path, fs.openSync(target, 'a'));
    return replacingOutput(path, target, existing);
  } catch (error) {
    throw new FileError(`cannot open output file '${path}'`, error);
  }
}

/** Unlike `realpath`, accepts a link to a file that does not exist yet, and stops at the name of a descriptor. */
function followLinks(path: string): string {
  const directory = fs.realpathSync.native(dirname(path));
  const real = join(directory, basename(path));
  if (DESCRIPTOR_PATH.test(real) || !fs.lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink()) return real;
  const link = fs.readlinkSync(real);
  return followLinks(isAbsolute(link) ? link : directory + sep + link);
}

function streamOutput(write: (bytes: Uint8Array) => void): OutputFile {
  return { write, commit() {}, discard() {} };
}

function replacingOutput(path: string, target: string, existing: fs.Stats | undefined): OutputFile {
  if (existing) fs.accessSync(target, fs.constants.W_OK);
  const temporary = join(dirname(target), `.tsmlir-${Math.random().toString(36).slice(2)}.tmp`);
  const fd = fs.openSync(temporary, 'wx', existing?.mode);
  if (existing) copyOwnerAndMode(fd, existing);
  return descriptorOutput(path, fd, {
    commit: () => fs.renameSync(temporary, target),
    discard: () => fs.rmSync(temporary, { force: true }),
  });
}

function copyOwnerAndMode(fd: number, { uid, gid, mode }: fs.Stats): void {
  for (const change of [() => fs.fchownSync(fd, uid, gid), () => fs.fchmodSync(fd, mode)]) {
    try {
      change();
    } catch (error) {
      // Only root may give a file away, and some file systems have no owners or modes.
      if (!['EPERM', 'EINVAL', 'ENOTSUP', 'ENOSYS'].includes(errorCode(error) ?? '')) throw error;
    }
  }
}

function descriptorOutput(path: string, fd: number, afterClose?: Omit<OutputFile, 'write'>): OutputFile {
  let isOpen = true;
  let isCommitted = false;
  const close = (): void => {
    if (!isOpen) return;
    isOpen = false;
    fs.closeSync(fd);
  };
  const discard = (): void => {
    close();
    if (!isCommitted) afterClose?.discard();
  };
  const attempt = (action: () => void): void => {
    try {
      if (!isOpen) throw new Error('it is already closed');
      action();
    } catch (error) {
      discard();
      throw new FileError(`cannot write output file '${path}'`, error);
    }
  };
  return {
    write: (bytes) => attempt(() => writeAll(fd, bytes)),
    commit: () =>
      attempt(() => {
        close();
        afterClose?.commit();
        isCommitted = true;
      }),
    discard,
  };
}
