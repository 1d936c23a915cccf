import { z } from 'zod';
import { ERROR_CODES } from './messages.js';

/** The longest line that each side accepts, without its newline. */
export const MAX_REQUEST_BYTES = 4 * 1024 * 1024;
export const MAX_REPLY_BYTES = 64 * 1024 * 1024;

export const Reply = z.union([
  /** The id is null when the request was too broken to show one. */
  z.strictObject({
    id: z.int().nullable(),
    error: z.strictObject({ code: z.enum(ERROR_CODES), message: z.string() }),
  }),
  z.strictObject({ id: z.int(), result: z.looseObject({}) }),
]);
export type Reply = z.infer<typeof Reply>;

const NEWLINE = 0x0a;

/** Cuts a stream of bytes into lines, wherever its chunks happen to end, even inside a character. */
export class LineSplitter {
  readonly #limit: number;
  #parts: Buffer[] = [];
  #size = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** The lines that this chunk completes. Throws as soon as one is over the limit. */
  *push(chunk: Buffer): Generator<string> {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const part = chunk.subarray(start, newline < 0 ? chunk.length : newline);
      this.#size += part.length;
      if (this.#size > this.#limit) throw new RangeError(`a line is longer than ${this.#limit} bytes`);
      this.#parts.push(part);
      if (newline < 0) return;
      const line = Buffer.concat(this.#parts).toString('utf8');
      this.#parts = [];
      this.#size = 0;
      start = newline + 1;
      yield line;
    }
  }
}
