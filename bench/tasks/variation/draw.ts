import { isRecord } from '../../../harness/model/json.js';
import type { Path } from '../../base/input/yaml-source.js';
import { VariableError } from './arithmetic.js';
import type { Chooser } from './choices.js';
import { Filler, type Variable } from './fill.js';
import type { Vary } from './schema.js';

const NAME = /^[A-Za-z]\w*$/;

interface Options {
  readonly count: number;
  at(index: number): Pick<Variable, 'value' | 'path'>;
}

function rangeOf({ from, to, step = 1 }: Record<string, unknown>, path: Path): Options {
  const whole = (value: unknown): number => {
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    if (typeof number === 'number' && Number.isSafeInteger(number)) return number;
    throw new VariableError(`A range takes whole numbers, not ${JSON.stringify(value)}.`);
  };
  const [first, last, gap] = [whole(from), whole(to), whole(step)];
  if (gap < 1) throw new VariableError(`A range's step must be at least 1, not ${gap}.`);
  if (last < first) throw new VariableError(`The range from ${first} to ${last} holds no number.`);
  return {
    count: Math.floor((last - first) / gap) + 1,
    at: (index) => ({ value: first + index * gap, path }),
  };
}

function optionsOf(written: Vary[string], path: Path, filler: Filler): Options {
  const filled = filler.fill(written, path);
  if (isRecord(written) && isRecord(filled)) return rangeOf(filled, path);
  const list: unknown[] = Array.isArray(filled) ? filled : [filled];
  const pathOf = (index: number): Path => (Array.isArray(written) ? [...path, index] : path);
  return { count: list.length, at: (index) => ({ value: list[index], path: pathOf(index) }) };
}

function checkName(name: string, { scope }: Filler): void {
  const folded = name.toLowerCase();
  if (!NAME.test(name))
    throw new VariableError(
      `"${name}" cannot name a variable. A name is a letter, then letters, digits or _.`,
    );
  if (scope.variables.has(folded)) throw new VariableError(`The variable $${name} is given twice.`);
  if (scope.places.some((place) => place.toLowerCase() === folded))
    throw new VariableError(`$${name} is both a variable and a place of the layout.`);
}

/** Draws the variables in order, and stops at the first that has a problem, which the filler then holds. */
export function drawVariables(vary: Vary, places: readonly string[], choose: Chooser): Filler {
  const variables = new Map<string, Variable>();
  const filler = new Filler({ variables, places });
  for (const [key, written] of Object.entries(vary)) {
    const path = ['vary', key];
    try {
      const names = key.split(',').map((name) => name.trim());
      const options = optionsOf(written, path, filler);
      if (filler.problems.length > 0) break;
      if (options.count < names.length)
        throw new VariableError(`"${key}" needs ${names.length} options, and has ${options.count}.`);
      const taken: number[] = [];
      for (const name of names) {
        checkName(name, filler);
        // With the options in the key, scenarios that share a variable's name do not draw in step.
        const drawn = choose(
          `${name} ${JSON.stringify(written)}`.toLowerCase(),
          options.count - taken.length,
        );
        const index = taken.sort((a, b) => a - b).reduce((at, used) => (at >= used ? at + 1 : at), drawn);
        taken.push(index);
        variables.set(name.toLowerCase(), { name, ...options.at(index) });
      }
    } catch (error) {
      if (!(error instanceof VariableError)) throw error;
      filler.problems.push({ path, message: error.message });
      break;
    }
  }
  return filler;
}
