// A run keeps each picture once, in a file named by its hash. A trace holds only the hashes.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { digest } from '../../base/digest.js';
import { isFile, storing, writeAtomic } from '../../base/storage.js';
import type { TraceEvent } from './events.js';

/** A trace lies in `traces/MODEL/` of its run's folder. */
export function picturePath(traceFile: string, hash: string): string {
  return join(dirname(traceFile), '..', '..', 'pictures', `${hash}.png`);
}

/** An event's fields for a picture that was just drawn. */
export function shown(png: Uint8Array): { picture: string; png: string } {
  const bytes = Buffer.from(png);
  return { picture: digest(bytes), png: bytes.toString('base64') };
}

export function pictureIn(event: TraceEvent): string | undefined {
  return 'picture' in event ? event.picture : undefined;
}

/** Undefined if the file is missing, or is not the picture that its name says. */
export function readPicture(traceFile: string, hash: string): Buffer | undefined {
  const path = picturePath(traceFile, hash);
  const bytes = isFile(path) ? readFileSync(path) : undefined;
  return bytes && digest(bytes) === hash ? bytes : undefined;
}

/** Moves an event's picture into its file, and returns the event as a trace holds it. */
export function storePicture(traceFile: string, event: TraceEvent): TraceEvent {
  if (!('png' in event) || event.png === undefined) return event;
  const { png, ...stored } = event;
  const bytes = Buffer.from(png, 'base64');
  const hash = digest(bytes);
  if (!readPicture(traceFile, hash)) {
    const path = picturePath(traceFile, hash);
    storing(path, () => mkdirSync(dirname(path), { recursive: true }));
    writeAtomic(path, bytes);
  }
  return stored;
}

/** A stored event with its picture again, so that it can be written into another run. */
export function withPicture(traceFile: string, event: TraceEvent): TraceEvent {
  const hash = pictureIn(event);
  const bytes = hash && readPicture(traceFile, hash);
  return bytes ? { ...event, ...shown(bytes) } : event;
}

/** A PNG in base64: a data URL for OpenAI's APIs, and bare for Anthropic's. */
const INLINE_PNG = /(?:data:image\/png;base64,)?(iVBORw0KGgo[\w+/=]+)/g;

/** Puts the path of each `stored` picture in place of its bytes. An agent may send them all again in every request. */
export function namingPictures(text: string, stored: ReadonlySet<string>): string {
  return text.replace(INLINE_PNG, (url, base64: string) => {
    const hash = digest(Buffer.from(base64, 'base64'));
    return stored.has(hash) ? `pictures/${hash}.png` : url;
  });
}
