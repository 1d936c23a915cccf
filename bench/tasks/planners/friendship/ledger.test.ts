import { expect, test } from 'vitest';
import { type Deed, Ledger } from './ledger.js';

const giving = (points: number, day: number): Deed => ({ points, most: 1, flows: [['Yam', day, -1]] });

test('a good is used on the day that it comes in or later, and never sooner', () => {
  const deeds = [giving(90, 1), giving(50, 3), giving(40, 6)];
  const ledger = new Ledger(
    [
      ['Yam', 2, 2],
      ['Yam', 9, 5],
    ],
    deeds,
  );
  expect(deeds.map((deed) => Math.round(ledger.countOf(deed)))).toEqual([0, 1, 1]);
});

test('a deed is dropped only if the next best use of its goods loses less than its price', () => {
  const [best, second] = [giving(80, 1), giving(70, 1)];
  const ledger = new Ledger([['Yam', 1, 1]], [best, second]);
  ledger.dropUnless([best], 5);
  expect(ledger.countOf(best)).toBeCloseTo(1);
  ledger.dropUnless([best], 15);
  expect(ledger.countOf(best)).toBeCloseTo(0);
  expect(ledger.countOf(second)).toBeCloseTo(1);
});
