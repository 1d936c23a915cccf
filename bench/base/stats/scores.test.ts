import { expect, test } from 'vitest';
import { draw } from '../random.js';
import { clopperPearson } from './interval.js';
import { gainTest, mean, meanInterval } from './scores.js';

const RUNS = 1000;

/** Each turns a uniform draw into a relative score. */
const SHAPES: Record<string, (u: number) => number> = {
  even: (u) => u,
  'mostly low': (u) => u ** 4,
  'a rare jackpot': (u) => (u < 0.92 ? 0.1 : 1),
  'a rare ruin': (u) => (u < 0.1 ? -0.1 : 0.7 + u / 10),
  'a tail past the oracle': (u) => -0.5 * Math.log(1 - u),
  'mostly past the oracle': (u) => 0.8 - 0.4 * Math.log(1 - u),
};

const settings = Object.entries(SHAPES).flatMap(([name, shape]) =>
  [3, 5, 10, 30].map((n) => ({ name, shape, n })),
);

function share(holds: (run: number) => boolean): number {
  return mean(Array.from({ length: RUNS }, (_, run) => Number(holds(run)))) ?? 0;
}

function worlds<T>(n: number, make: (world: number) => T): T[] {
  return Array.from({ length: n }, (_, world) => make(world));
}

test('on passes and failures, the interval is that of Clopper and Pearson', () => {
  for (const passes of [0, 1, 6, 10]) {
    const [low, high] = meanInterval(worlds(10, (world) => Number(world < passes)));
    const expected = clopperPearson(passes / 10, 10);
    expect(low).toBeCloseTo(expected[0], 8);
    expect(high).toBeCloseTo(expected[1], 8);
  }
});

test('steady scores give a narrow interval, and one score never a point', () => {
  const [low, high] = meanInterval(worlds(30, (world) => 0.45 + (world % 2) / 10));
  expect([low > 0.42, high < 0.58]).toEqual([true, true]);
  expect(meanInterval([0.5]).map((bound) => Math.round(bound * 10))).toEqual([0, 10]);
});

test('the interval covers the true mean of few, skewed scores', () => {
  const coverage = settings.map(({ name, shape, n }) => {
    const truth = mean(worlds(10_000, (step) => shape((step + 0.5) / 10_000))) ?? 0;
    const covered = share((run) => {
      const [low, high] = meanInterval(worlds(n, (world) => shape(draw(1, name, n, run, world))));
      return low <= truth && truth <= high;
    });
    return { name, n, covered };
  });
  const within = coverage.filter(({ name }) => name !== 'mostly past the oracle');
  expect(within.filter(({ covered }) => covered < 0.94)).toEqual([]);
  expect(coverage.filter(({ covered }) => covered < 0.75)).toEqual([]);
});

/** How often a rise is found between two models that share half of each world's luck. */
function alarms(shape: (u: number) => number, n: number, factor: number): number {
  const key = Object.values(SHAPES).indexOf(shape);
  return share((run) => {
    const score = (side: number, world: number) =>
      (shape(draw(2, key, n, run, world)) + shape(draw(3, key, n, run, world, side))) / 2;
    return gainTest(worlds(n, (world) => score(0, world) - factor * score(1, world))) <= 0.05;
  });
}

test('equal models raise a false alarm one time in twenty at most, and a real fall is caught', () => {
  const rates = settings.filter(({ n }) => n === 5 || n === 10).map(({ shape, n }) => alarms(shape, n, 1));
  expect(mean(rates)).toBeLessThanOrEqual(0.05);
  // Three standard errors of the simulation above the level.
  expect(Math.max(...rates)).toBeLessThan(0.071);
  expect(alarms(SHAPES.even, 10, 0.7)).toBeGreaterThan(0.75);
});

test('the test is exact on few worlds, and quick on many', () => {
  expect(gainTest([0.1, 0.2, 5, 0.001, 1])).toBe(1 / 32);
  expect(gainTest([3, 2, 2, 1, -1, 0])).toBeCloseTo(0.1875 / 2, 1);
  expect([gainTest([]), gainTest([0, 0]), gainTest([1, -2])]).toEqual([1, 1, 1]);
  expect(gainTest(worlds(20_000, (world) => (world % 2 ? 1.1 : -1)))).toBeLessThan(1e-6);
});
