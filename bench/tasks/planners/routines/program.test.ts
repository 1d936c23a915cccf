import { expect, test } from 'vitest';
import { Program, Solution } from './program.js';

/** Hillier and Lieberman's Wyndor Glass problem, with its first limit as a bound. */
function wyndor(mostDoors = 4) {
  const program = new Program();
  const [frames, glass] = [program.limit(12), program.limit(18)];
  const doors = program.activity(3, [[glass, 3]], mostDoors);
  const windows = program.activity(5, [
    [frames, 2],
    [glass, 2],
  ]);
  const solution = new Solution(program);
  const read = (): number[] => [solution.gain, solution.amountOf(doors), solution.amountOf(windows)];
  return { solution, read, frames, glass, doors, windows };
}

const about = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

test('it finds the best amounts, and what more of each limit is worth', () => {
  const { solution, read, frames, glass } = wyndor();
  expect(read()).toEqual(about([36, 2, 6]));
  expect([solution.worthOf(frames), solution.worthOf(glass)]).toEqual(about([1.5, 1]));
});

test('an activity stops at its most, and a limit that is not used up is worth nothing', () => {
  const { solution, read, glass } = wyndor(1);
  expect(read()).toEqual(about([33, 1, 6]));
  expect(solution.worthOf(glass)).toBe(0);
});

test('a change of price is followed, and can be taken back', () => {
  const { solution, read, doors, windows } = wyndor();
  solution.reprice([doors], 6);
  expect(read()).toEqual(about([51, 4, 3]));
  solution.reprice([windows], -100);
  expect(read()).toEqual(about([36, 4, 0]));
  solution.reprice([windows], 100);
  solution.reprice([doors], -6);
  expect(read()).toEqual(about([36, 2, 6]));
});

test('a program that gains without limit is refused', () => {
  const program = new Program();
  program.activity(1, [[program.limit(1), -1]]);
  expect(() => new Solution(program)).toThrow('without limit');
});
