import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compilePredicate } from './predicate.js';
import { compile, NAMES, NOW, START } from './testing/states.js';

test('any text compiles and evaluates, or gives errors that lie inside it', () => {
  const piece = fc.constantFrom(
    ...'( ) , . - + = != < " and or not is true 1 2.5 start money location Farm inventory Radish'.split(' '),
    ...'tile area tile(1,2) area(1,2,3,4) crop crops debris __proto__ toString worldReady'.split(' '),
  );
  const soup = fc.array(fc.tuple(piece, fc.constantFrom('', ' '))).map((parts) => parts.flat().join(''));
  const check = (text: string, checked: boolean): void => {
    const compiled = compilePredicate(text, checked ? NAMES : null);
    if (compiled.ok) expect(compiled.predicate.test(NOW, START)).toBeTypeOf('boolean');
    else {
      expect(compiled.errors).not.toEqual([]);
      expect(compiled.errors.filter(({ column }) => column < 1 || column > text.length + 1)).toEqual([]);
    }
  };
  const text = fc.oneof(soup, fc.string(), fc.string({ unit: 'binary' }));
  fc.assert(fc.property(text, fc.boolean(), check), { seed: 1, numRuns: 3000 });
});

/** An expression as printed, with its value worked out here and how tightly it binds. */
interface Printed<T> {
  text: string;
  value: T;
  binds: number;
}

const atom = <T>(text: string, value: T): Printed<T> => ({ text, value, binds: 5 });
const within = ({ text, binds }: Printed<unknown>, least: number): string =>
  binds < least ? `(${text})` : text;

const RELATIONS: [string, (a: number, b: number) => boolean][] = [
  [' is ', (a, b) => a === b],
  ['=', (a, b) => a === b],
  ['==', (a, b) => a === b],
  [' is not ', (a, b) => a !== b],
  ['!=', (a, b) => a !== b],
  ['<', (a, b) => a < b],
  [' <= ', (a, b) => a <= b],
  [' > ', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
];

const { condition } = fc.letrec<{ amount: Printed<number>; condition: Printed<boolean> }>((tie) => ({
  amount: fc.oneof(
    { maxDepth: 3 },
    fc.integer({ min: -6, max: 6 }).map((halves) => atom(String(halves / 2), halves / 2)),
    fc.constantFrom(
      atom('year', 2),
      atom('inventory.Speed-Gro', 2),
      atom('start.inventory.Radish', 3),
      atom('sown.Green Bean', 1),
      atom('area(1,2,4,4).debris', 3),
    ),
    fc.tuple(tie('amount'), fc.constantFrom('+', ' + ', '-', ' - '), tie('amount')).map(([a, sign, b]) => ({
      text: `${a.text}${sign}${within(b, 5)}`,
      value: sign.includes('+') ? a.value + b.value : a.value - b.value,
      binds: 4,
    })),
  ),
  condition: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(
      atom('worldReady', true),
      atom('passedOut', false),
      atom('tile(1,2).crop is Green Bean', true),
      atom('season is not summer', false),
    ),
    fc.tuple(tie('amount'), fc.constantFrom(...RELATIONS), tie('amount')).map(([a, [sign, holds], b]) => ({
      text: `${a.text}${sign}${b.text}`,
      value: holds(a.value, b.value),
      binds: 3,
    })),
    tie('condition').map((a) => ({ text: `not ${within(a, 2)}`, value: !a.value, binds: 2 })),
    fc
      .tuple(tie('condition'), fc.constantFrom(' and ', ',', ', and '), tie('condition'))
      .map(([a, and, b]) => ({
        text: `${within(a, 1)}${and}${within(b, 1)}`,
        value: a.value && b.value,
        binds: 1,
      })),
    fc
      .tuple(tie('condition'), tie('condition'))
      .map(([a, b]) => ({ text: `${a.text} or ${b.text}`, value: a.value || b.value, binds: 0 })),
  ),
}));

test('a printed expression, and each of its clauses, parses back to the same value', () => {
  const check = ({ text, value }: Printed<boolean>, shout: boolean): void => {
    const predicate = compile(shout ? text.toUpperCase() : text);
    expect(predicate.test(NOW, START)).toBe(value);
    const clauses = predicate.clauses(NOW, START);
    expect(clauses.every(({ holds }) => holds)).toBe(value);
    for (const clause of clauses) expect(compile(clause.text, null).test(NOW, START)).toBe(clause.holds);
  };
  fc.assert(fc.property(condition, fc.boolean(), check), { seed: 1, numRuns: 500 });
});
