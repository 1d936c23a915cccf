/** A bijection on 32 bits in which each input bit flips about half of the output. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** The constant is 0x9e3779b9 as a signed integer, which keeps the sum out of floating point. */
function absorbInt(state: number, part: number): number {
  return mix(((state - 0x61c88647) | 0) ^ mix(part));
}

function absorb(state: number, part: string | number): number {
  if (typeof part === 'number' && part === (part | 0)) return absorbInt(state, part);
  const text = String(part);
  let hash = state ^ 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return mix(hash + text.length);
}

/**
 * A number in [0, 1) that depends on the seed and the key alone. There is no stream, so no draw can
 * shift another.
 */
export function draw(seed: number, ...key: (string | number)[]): number {
  let state = absorb(0, seed);
  for (const part of key) state = absorb(state, part);
  return (state >>> 0) / 2 ** 32;
}

/** `draw(seed, purpose, x, y)` for any tile, quick enough to cover a map. */
export function drawByTile(seed: number, purpose: string): (x: number, y: number) => number {
  const state = absorb(absorb(0, seed), purpose);
  return (x, y) => (absorbInt(absorbInt(state, x), y) >>> 0) / 2 ** 32;
}

/** A whole number from `min` to `max`, both included. */
export function drawInt(min: number, max: number, seed: number, ...key: (string | number)[]): number {
  return min + Math.floor(draw(seed, ...key) * (max - min + 1));
}
