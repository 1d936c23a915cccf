import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';

/** The run's folder cannot be written. What it already holds is intact. */
export class StorageError extends Error {}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Reading anything else, such as a link to a device, may never end. */
export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is at its size limit',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'a file is in the way',
};

export function storageError(path: string, error: unknown): StorageError {
  const cause = CAUSES[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
  return new StorageError(`Cannot write ${path}: ${cause}.`);
}

export function storing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw storageError(path, error);
  }
}

export const TEMPORARY = '.tmp';

/** A kill or a full disk leaves either the old file or the new one. */
export function writeAtomic(path: string, content: string | Buffer | Generator<string>): void {
  const temporary = path + TEMPORARY;
  storing(path, () => {
    try {
      const descriptor = openSync(temporary, 'w');
      try {
        const parts = typeof content === 'string' || Buffer.isBuffer(content) ? [content] : content;
        for (const part of parts) writeFileSync(descriptor, part);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}
