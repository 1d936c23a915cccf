import { sum } from '../base/collections.js';

/** The room for all lists that grow with the farm. With the limits on memory and results, it caps a request. */
const MAX_BYTES = 4000;
/** UTF-8 needs at most this many bytes for one unit of a string's length. */
const MOST_BYTES_A_UNIT = 3;

/** A line's bytes, with the line break that follows it. */
function bytesOf(line: string): number {
  return Buffer.byteLength(line) + 1;
}

function shorten(lists: readonly (readonly string[])[]): string[] {
  const cut = lists.map((lines) => ({
    kept: [...lines],
    dropped: 0,
    bytes: sum(lines, bytesOf),
  }));
  // No line break follows the last line.
  let total = sum(cut, ({ bytes }) => bytes) - 1;
  while (total > MAX_BYTES) {
    const longest = cut.reduce((a, b) => (b.bytes > a.bytes ? b : a));
    const bytes = bytesOf(longest.kept.pop() ?? '');
    longest.dropped++;
    longest.bytes -= bytes;
    total -= bytes;
  }
  return cut.flatMap(({ kept, dropped }) => (dropped > 0 ? [...kept, `And ${dropped} more lines.`] : kept));
}

/** The lines of all lists. If they are too many, lines are dropped from the end of whichever list is longest. */
export function fit(lists: readonly (readonly string[])[]): string[] {
  const all: string[] = [];
  let length = 0;
  for (const lines of lists) {
    for (const line of lines) {
      all.push(line);
      length += line.length + 1;
    }
  }
  return length * MOST_BYTES_A_UNIT <= MAX_BYTES ? all : shorten(lists);
}
