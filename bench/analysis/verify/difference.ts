import { isRecord } from '../../../harness/model/json.js';

const SHOWN = 160;
/** Of a long line, how much is kept before the first character that differs. */
const LEAD = 60;

/** Where two values first part. */
interface Difference {
  /** `changes.0.delta.world.time`, or `user, line 3`. Empty at the top. */
  readonly path: string;
  readonly recorded: string;
  readonly expected: string;
}

function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > SHOWN ? `${text.slice(0, SHOWN)}...` : text;
}

function inText(recorded: string, expected: string, path: string): Difference {
  const [ours, theirs] = [recorded.split('\n'), expected.split('\n')];
  let line = 0;
  while (ours[line] === theirs[line]) line++;
  const [a, b] = [ours[line], theirs[line]];
  let column = 0;
  while (a?.[column] !== undefined && a[column] === b?.[column]) column++;
  const from = (text: string | undefined): string =>
    show(text !== undefined && column > LEAD ? `...${text.slice(column - LEAD)}` : text);
  const place = ours.length + theirs.length > 2 ? [path, `line ${line + 1}`] : [path];
  return { path: place.filter(Boolean).join(', '), recorded: from(a), expected: from(b) };
}

/** Compares as JSON would: the order of keys is no difference, and nor is a key that is undefined. */
export function firstDifference(recorded: unknown, expected: unknown, path = ''): Difference | undefined {
  if (recorded === expected) return undefined;
  if (typeof recorded === 'string' && typeof expected === 'string') return inText(recorded, expected, path);
  const lists = Array.isArray(recorded) && Array.isArray(expected);
  if (!lists && !(isRecord(recorded) && isRecord(expected)))
    return { path, recorded: show(recorded), expected: show(expected) };
  const [ours, theirs] = [new Map(Object.entries(recorded)), new Map(Object.entries(expected))];
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    const found = firstDifference(ours.get(key), theirs.get(key), path ? `${path}.${key}` : key);
    if (found) return found;
  }
  return undefined;
}

/** `source` leads up to the expected value: `the traces give`. */
export function describeDifference({ path, recorded, expected }: Difference, source: string): string {
  return `${path ? `${path}: ` : ''}recorded ${recorded}, but ${source} ${expected}.`;
}
