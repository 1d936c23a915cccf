import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gateTest, type Pair } from './gate.js';
import { clopperPearson } from './interval.js';
import { passAllK, passAtK, type Tally } from './passes.js';
import { holm, passLeads, placings, type Standing, signFlipTest } from './ranking.js';

const SEEDED = { seed: 1, numRuns: 60 };
const tallies = (counts: number[], trials = 5): Tally[] => counts.map((passes) => ({ passes, trials }));
const ten = (passes: number): Tally[] => tallies(Array(10).fill(passes));
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const near = (values: number[], digits: number): unknown[] =>
  values.map((value) => expect.closeTo(value, digits));

/** Every way to take one item from each list. */
function product<T>(lists: T[][]): T[][] {
  return lists.reduce<T[][]>((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
}

describe('clopperPearson', () => {
  it.each([
    [0.6, 10, 0.2624, 0.8784],
    [0.6, 13.5, 0.3079, 0.8473],
    [0, 10, 0, 0.3085],
    [1, 30, 0.8843, 1],
    [0.127, 100, 0.0688, 0.2085],
    [0.5, 0, 0, 1],
  ])('p=%d, n=%d', (p, n, low, high) => {
    expect(clopperPearson(p, n)).toEqual(near([low, high], 4));
  });

  it.each([1, 7, 1000, 1_000_000])('matches the closed form at the ends, n=%d', (n) => {
    expect(clopperPearson(1, n)).toEqual(near([0.025 ** (1 / n), 1], 9));
    expect(clopperPearson(0, n)).toEqual(near([0, 1 - 0.025 ** (1 / n)], 9));
  });

  it('holds the rate strictly inside', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 999 }), fc.integer({ min: 1, max: 100_000 }), (permille, n) => {
        const [low, high] = clopperPearson(permille / 1000, n);
        return low >= 0 && low < permille / 1000 && permille / 1000 < high && high <= 1;
      }),
      SEEDED,
    );
  });

  it.each([Number.NaN, -0.1, 1.1])('refuses a rate of %d', (p) => {
    expect(() => clopperPearson(p, 5)).toThrow(RangeError);
  });
});

describe('pass@k and pass^k', () => {
  const results = tallies([5, 5, 4, 3, 0, 0, 1, 5, 2, 5]);
  it('average over scenarios', () => {
    const figures = [passAtK(results, 1), passAllK(results, 1), passAtK(results, 2), passAllK(results, 2)];
    expect(figures).toEqual(near([0.6, 0.6, 0.7, 0.5], 12));
  });

  it('refuse what the trials cannot show', () => {
    expect(() => passAtK(results, 6)).toThrow(/from 1 to the 5 trials/);
    expect(() => passAllK([], 1)).toThrow(RangeError);
    expect(() => passAllK(tallies([6]), 1)).toThrow(RangeError);
  });
});

describe('gateTest', () => {
  const pairs = (before: number[], after: number[], trials = 5): Pair[] =>
    tallies(before, trials).map((baseline, i) => ({
      baseline,
      candidate: { passes: after[i] ?? 0, trials },
    }));

  it.each([
    [[5, 5, 0], [0, 5, 0], 5, 0.003968, 0.003968, true],
    [[5, 0], [0, 5], 5, 0.667328, 0.007921, true],
    [[5, 4, 3, 5], [3, 2, 1, 4], 5, 0.014991, 0.258818, true],
    [[5, 4, 3], [4, 4, 2], 5, 0.334656, 0.805556, false],
    [[3, 3], [0, 3], 3, 0.05, 0.05, false],
  ])('%j to %j', (before, after, trials, suite, worst, regressed) => {
    const result = gateTest(pairs(before, after, trials));
    expect([result.suite, result.worst, result.regressed]).toEqual([...near([suite, worst], 6), regressed]);
  });

  it('shares the level among models', () => {
    expect(gateTest(pairs([5, 4, 3, 5], [3, 2, 1, 4]), 2)).toMatchObject({
      threshold: 0.0125,
      regressed: false,
    });
  });

  it('matches enumeration, with unequal trial counts', () => {
    const tally = fc
      .integer({ min: 1, max: 3 })
      .chain((trials) => fc.nat(trials).map((passes) => ({ passes, trials })));
    const runs = fc.array(fc.record({ baseline: tally, candidate: tally }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(runs, (given) => {
        // For each scenario, the candidate's passes under every way to deal out the total.
        const deals = given.map(({ baseline, candidate }) =>
          product(Array<number[]>(baseline.trials + candidate.trials).fill([0, 1]))
            .filter((deal) => sum(deal) === baseline.passes + candidate.passes)
            .map((deal) => sum(deal.slice(0, candidate.trials))),
        );
        const share = <T>(all: T[], test: (item: T) => boolean): number =>
          all.filter(test).length / all.length;
        const lowestTail = (counts: number[]): number =>
          Math.min(...counts.map((count, i) => share(deals[i] ?? [], (other) => other <= count)));
        const seen = given.map(({ candidate }) => candidate.passes);
        const worlds = product(deals);
        const { suite, worst } = gateTest(given);
        expect(suite).toBeCloseTo(
          share(worlds, (world) => sum(world) <= sum(seen)),
          9,
        );
        expect(worst).toBeCloseTo(
          share(worlds, (world) => lowestTail(world) <= lowestTail(seen)),
          9,
        );
      }),
      SEEDED,
    );
  });
});

describe('ranking', () => {
  it('flips signs exactly', () => {
    expect(
      [
        [3, 2, 2, 1, -1, 0],
        [1, 1, 1, 1, 1, 1],
        [0, 0],
      ].map(signFlipTest),
    ).toEqual([0.1875, 0.03125, 1]);
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -5, max: 5 }), { maxLength: 8 }), (differences) => {
        const sums = product(differences.map((difference) => [difference, -difference])).map(sum);
        const extreme = sums.filter((total) => Math.abs(total) >= Math.abs(sum(differences)));
        expect(signFlipTest(differences)).toBeCloseTo(extreme.length / sums.length, 12);
      }),
      SEEDED,
    );
  });

  it("adjusts by Holm's steps", () => {
    expect(holm([0.01, 0.04, 0.03, 0.005, 0.9])).toEqual(near([0.04, 0.09, 0.09, 0.025, 0.9], 12));
  });

  const ranks = (models: Standing[][]) =>
    placings(
      models.map((own, index) => ({
        model: `m${index}`,
        figure: own.reduce((total, { passes, trials }) => total + passes / (trials || 1), 0),
      })),
      passLeads(models),
    ).map(({ range }) => range[0]);

  it('keeps a place within its range when the test saw other worlds than the mean', () => {
    const models = [0.4, 0.5].map((figure, index) => ({ model: `m${index}`, figure }));
    expect(placings(models, [{ winner: 0, loser: 1 }])).toEqual([
      { place: 2, range: [1, 2], beats: ['m1'] },
      { place: 1, range: [1, 2], beats: [] },
    ]);
  });

  it('ties what it cannot separate', () => {
    expect(ranks([ten(5), tallies([5, 5, 5, 5, 5, 5, 5, 5, 5, 4]), ten(0)])).toEqual([1, 1, 3]);
    expect(ranks([ten(0), ten(5)])).toEqual([2, 1]);
    expect(ranks([ten(5).slice(5), ten(0).slice(5)])).toEqual([1, 1]);
  });

  it('compares rates when trial counts differ', () => {
    expect(ranks([ten(4), tallies(Array(10).fill(3), 3)])).toEqual([2, 1]);
  });

  it('counts unscored episodes against whoever would lead', () => {
    const partly = (passes: number, unscored: number) =>
      Array(10).fill({ passes, trials: 5 - unscored, unscored });
    expect(ranks([partly(3, 2), ten(2)])).toEqual([1, 2]);
    expect(ranks([partly(2, 3), ten(2)])).toEqual([1, 1]);
    expect(ranks([ten(5), partly(0, 5)])).toEqual([1, 1]);
  });

  it('refuses models that played different numbers of scenarios', () => {
    expect(() => ranks([ten(5), tallies([5])])).toThrow(/same scenarios/);
  });
});
