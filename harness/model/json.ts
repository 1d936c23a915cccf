/** Far above any real reply, and far below what overflows the stack of code that recurses. */
const MAX_DEPTH = 200;

function isShallow(value: unknown, room: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return room > 0 && Object.values(value).every((child) => isShallow(child, room - 1));
}

/** The value of a JSON text, or undefined if it is not JSON or is nested beyond reason. */
export function parseJson(text: string): unknown {
  try {
    // `trim` also takes a byte order mark.
    const value: unknown = JSON.parse(text.trim());
    // Each level takes two brackets, so a short text need not be gone through.
    return text.length <= 2 * MAX_DEPTH || isShallow(value, MAX_DEPTH) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** One line of at most `length` characters, for a message. */
export function clip(text: string, length: number): string {
  const line = text
    .slice(0, length * 4)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > length ? `${line.slice(0, length - 3)}...` : line;
}
