// A file's data for one choice of its variables, with a way back from that data to what was written.
import { foldName } from '../../../harness/contract/text/nearest.js';
import type { Path } from '../../base/input/yaml-source.js';
import type { Problem } from '../../base/problems.js';
import type { Chooser } from './choices.js';
import { drawVariables } from './draw.js';
import type { Use } from './fill.js';
import { VARYING_KEYS, type Vary } from './schema.js';

/** `offset` is a position inside the text at `path`. */
export type Locate = (path: Path, message: string, offset?: number) => Problem;

export interface Template {
  readonly data: Readonly<Record<string, unknown>>;
  readonly vary: Vary;
  readonly places: readonly string[];
  readonly locate: Locate;
}

export interface Variant {
  readonly data: Record<string, unknown>;
  /** What kept a variable from being drawn or filled in. */
  readonly problems: readonly Problem[];
  /** Takes a path in `data`, and names the variables that were read there. */
  readonly locate: Locate;
}

const WITH_VALUES = ' This is when ';
const MAX_NAMED = 4;

/** The same for one mistake, whichever choice showed it. */
export function withoutValues({ line, column, message }: Problem): string {
  return `${line}:${column}:${message.split(WITH_VALUES)[0]}`;
}

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every(
    (step, at) => at < path.length && foldName(String(step)) === foldName(String(path[at])),
  );
}

function locator(uses: readonly Use[], locate: Locate): Locate {
  const describe = ({ reference, value, variable }: Use): string =>
    `${reference} is ${JSON.stringify(value).slice(0, 60)} (line ${locate(variable.path, '').line})`;
  return (path, message, offset) => {
    const above = uses.filter(({ filled }) => startsWith(path, filled));
    const read = [...above, ...uses.filter(({ filled }) => startsWith(filled, path))];
    if (read.length === 0) return locate(path, message, offset);
    const nearest = above.at(-1);
    const written = nearest ? [...nearest.written, ...path.slice(nearest.filled.length)] : path;
    const named = read.filter(({ value }) => message.includes(`"${value}"`));
    const values = [...new Set((named.length > 0 ? named : read).map(describe))].slice(0, MAX_NAMED);
    // A column counts in the filled text, which the user has not seen.
    const plain = message.replace(/ \(column \d+ of \w+\)$/, '');
    return locate(written, `${plain}${WITH_VALUES}${values.join(' and ')}.`);
  };
}

export function variantOf({ data, vary, places, locate }: Template, choose: Chooser): Variant {
  const filler = drawVariables(vary, places, choose);
  const keys = filler.problems.length === 0 ? VARYING_KEYS.filter((key) => key in data) : [];
  const filled = Object.fromEntries(keys.map((key) => [key, filler.fill(data[key], [key])]));
  const inVariant = locator(filler.uses, locate);
  return {
    data: { ...data, ...filled },
    problems: filler.problems.map(({ path, message }) => inVariant(path, message)),
    locate: inVariant,
  };
}
