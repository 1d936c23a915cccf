import {
  closeSync,
  fdatasync,
  mkdirSync,
  openSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { parseStored, type StoredFormat } from '../../base/input/stored.js';
import { type StorageError, storageError, storing } from '../../base/storage.js';
import type { Sink } from './events.js';
import { FORMAT_VERSION, TraceEvent } from './events.js';
import { storePicture } from './pictures.js';

const syncData = promisify(fdatasync);

export interface StoredTrace {
  readonly events: readonly TraceEvent[];
  /** If a kill or a full disk cut the last line short: the length of the whole lines, in bytes. */
  readonly tornAt: number | undefined;
}

const LINE: StoredFormat = {
  version: FORMAT_VERSION,
  damaged: (problem) => `This line is damaged: ${problem}.`,
};

/** An event exists once its line has ended. */
export function readTrace(file: string): StoredTrace {
  const bytes = readFileSync(file);
  const whole = bytes.lastIndexOf('\n') + 1;
  const lines = bytes
    .toString('utf8', 0, whole)
    .replace(/^\uFEFF/, '')
    .split('\n');
  const events = lines.flatMap((text, index) =>
    text.trim() ? [parseStored(text, TraceEvent, LINE, { file, line: index + 1 })] : [],
  );
  return { events, tornAt: whole < bytes.length ? whole : undefined };
}

/** Appends each event at once, so that a kill loses nothing that was acted on. */
export class TraceFile implements Sink {
  readonly #descriptor: number;
  #broken: StorageError | undefined;

  constructor(
    private readonly file: string,
    tornAt: number | undefined,
  ) {
    this.#descriptor = storing(file, () => {
      mkdirSync(dirname(file), { recursive: true });
      if (tornAt !== undefined) truncateSync(file, tornAt);
      return openSync(file, 'a');
    });
  }

  write(event: TraceEvent): void {
    // After a partial write, any more would bury the torn line in the middle of the file.
    if (this.#broken) throw this.#broken;
    const stored = storePicture(this.file, event);
    try {
      writeFileSync(this.#descriptor, `${JSON.stringify(stored)}\n`);
    } catch (error) {
      this.#broken = storageError(this.file, error);
      throw this.#broken;
    }
  }

  async flush(): Promise<void> {
    await syncData(this.#descriptor).catch((error: unknown) => {
      throw storageError(this.file, error);
    });
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}

export function writeTrace(path: string, events: readonly TraceEvent[]): void {
  const file = new TraceFile(path, undefined);
  try {
    for (const event of events) file.write(event);
  } finally {
    file.close();
  }
}
