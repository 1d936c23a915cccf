/** One line of at most `bytes` in UTF-8. No token is shorter than a byte, so this bounds tokens in any script. */
export function clipLine(text: string, bytes: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (Buffer.byteLength(line) <= bytes) return line;
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(bytes - 3));
  return `${line.slice(0, read)}...`;
}
