import { closeSync, fdatasync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { decodeStored, parseStored, type StoredFormat } from '../../base/input/stored.js';
import { InputError } from '../../base/problems.js';
import { type StorageError, storageError, storing, writeAtomic } from '../../base/storage.js';
import type { Sink } from './events.js';
import { FORMAT_VERSION, TraceEvent } from './events.js';
import { firstGap } from './gaps.js';
import { storePicture } from './pictures.js';

const syncData = promisify(fdatasync);

export interface StoredTrace {
  readonly events: readonly TraceEvent[];
  /** A kill or a full disk cut the last line short. */
  readonly isTorn: boolean;
  /** Its lines are numbered, so none can have been lost before the last. Release 0.1.0 wrote no numbers. */
  readonly isNumbered: boolean;
  /** Its whole lines, if the file is not just those in UTF-8. It is given these before more are added. */
  readonly mended?: string | undefined;
}

export const NO_TRACE: StoredTrace = { events: [], isTorn: false, isNumbered: true };

const LINE: StoredFormat = {
  version: FORMAT_VERSION,
  damaged: (problem) => `This line is damaged: ${problem}.`,
};

/** Traces are most of what is ever read, and a compiled schema checks them several times as fast. */
let compiled: z.ZodType<TraceEvent> | undefined;

const Numbered = z.object({ line: z.int().optional() });
const StoredLine = z.unknown().transform((data, context) => {
  compiled ??= z.compile(TraceEvent);
  const parsed = compiled.safeParse(data);
  for (const { path, message } of parsed.error?.issues ?? [])
    context.addIssue({ code: 'custom', path, message });
  return parsed.success ? { event: parsed.data, number: Numbered.safeParse(data).data?.line } : z.NEVER;
});

/** An event exists once its line has ended. Throws if a line is damaged, or is missing before another. */
export function readTrace(file: string): StoredTrace {
  const bytes = readFileSync(file);
  const text = decodeStored(bytes);
  const whole = text.slice(0, text.lastIndexOf('\n') + 1);
  const lines = whole.split('\n').flatMap((json, index) => {
    const line = index + 1;
    return json.trim() ? [{ ...parseStored(json, StoredLine, LINE, { file, line }), line }] : [];
  });
  const events = lines.map(({ event }) => event);
  const isNumbered = lines.every(({ number }) => number !== undefined);
  const damaged = (index: number, what: string): InputError =>
    new InputError({ file, line: lines[index]?.line, message: `This trace is damaged. ${what}` });
  const astray = lines.findIndex(({ number }, index) => number !== undefined && number !== index + 1);
  if (astray >= 0)
    throw damaged(astray, `This was line ${lines[astray]?.number}, so lines have been lost, added or moved.`);
  const gap = isNumbered ? undefined : firstGap(events);
  if (gap) throw damaged(gap.index, `A "${gap.missing}" line is missing before this one.`);
  const mended = Buffer.byteLength(whole) === bytes.length ? undefined : whole;
  return { events, isTorn: whole.length < text.length, isNumbered, mended };
}

/** Appends each event at once, so that a kill loses nothing that was acted on. */
export class TraceFile implements Sink {
  readonly #descriptor: number;
  #lines: number;
  #broken: StorageError | undefined;

  /** `stored` is what the file holds now. */
  constructor(
    private readonly file: string,
    stored: StoredTrace,
  ) {
    this.#lines = stored.events.length;
    if (stored.mended !== undefined) writeAtomic(file, stored.mended);
    this.#descriptor = storing(file, () => {
      mkdirSync(dirname(file), { recursive: true });
      return openSync(file, 'a');
    });
  }

  write(event: TraceEvent): void {
    // After a partial write, any more would bury the torn line in the middle of the file.
    if (this.#broken) throw this.#broken;
    const stored = storePicture(this.file, event);
    try {
      writeFileSync(this.#descriptor, `${JSON.stringify({ ...stored, line: ++this.#lines })}\n`);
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
  const file = new TraceFile(path, NO_TRACE);
  try {
    for (const event of events) file.write(event);
  } finally {
    file.close();
  }
}
