/** Text from a model, a provider or a file must not be able to drive the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

export const NONE = '-';

/** Never rounds up to 100% or down to 0%. */
export function percent(fraction: number | null): string {
  if (fraction === null) return NONE;
  const whole = Math.round(fraction * 100);
  if (whole === 0 && fraction > 0) return '<1%';
  return whole === 100 && fraction < 1 ? '>99%' : `${whole}%`;
}

/** A threshold, as it was given. */
export function exactPercent(fraction: number): string {
  return `${Number((fraction * 100).toPrecision(12))}%`;
}

/** The first few names, and how many more there are. */
export function someOf(names: readonly string[], most = 6): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

export function range(interval: readonly [number, number] | null): string {
  if (!interval) return NONE;
  const [low, high] = [Math.round(interval[0] * 100), Math.round(interval[1] * 100)];
  return `${low}${low < 0 ? ' to ' : '-'}${high}%`;
}

/** A score, or a mean of scores. */
export function amount(value: number | null): string {
  if (value === null) return NONE;
  return String(
    Number(Math.abs(value) < 1 ? value.toPrecision(2) : value.toFixed(Math.abs(value) < 100 ? 2 : 1)),
  );
}

export function dollars(usd: number | null): string {
  if (usd === null) return 'unknown';
  if (usd === 0) return '$0';
  return `$${usd.toFixed(usd >= 1 ? 2 : Math.min(8, Math.max(3, 1 - Math.floor(Math.log10(usd)))))}`;
}

export function compact(count: number): string {
  if (count < 10_000) return String(count);
  return count < 1e6 ? `${Math.round(count / 1e3)}k` : `${(count / 1e6).toFixed(1)}M`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first `textColumns` are set left, and the rest, being numbers, right. */
export function table(rows: readonly (readonly (string | number)[])[], textColumns = 1): string {
  const cells = rows.map((row) => row.map((cell) => plain(String(cell)).replaceAll('\n', ' ')));
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.max(...cells.map((row) => row[column]?.length ?? 0)),
  );
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
