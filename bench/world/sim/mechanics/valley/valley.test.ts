import { describe, expect, test } from 'vitest';
import { tempFile } from '../../../../base/input/testing/files.js';
import { Problems } from '../../../../base/problems.js';
import { createEnv } from '../../../../index.js';
import { loadSuite } from '../../../../tasks/scenario/suite.js';
import { depthOf, priceFactor } from '../../core/market.js';
import type { ValleyDay } from '../../core/valley.js';
import { cropTable } from '../farming/tables.js';
import { cropIn } from '../farming/valley.js';
import { fishing } from '../fishing/tables.js';
import { fishIn } from '../fishing/valley.js';
import { shopKeptBy } from '../shops/tables.js';
import { shopIn } from '../shops/valley.js';
import { redrawnTaste } from '../villagers/valley.js';

const SEEDS = [1, 2, 3, 4];
const fileOf = (setup: object) =>
  tempFile(
    JSON.stringify({
      version: 2,
      objective: 'Earn.',
      save: 'new',
      score: 'money',
      limits: { decisions: 60 },
      setup,
    }),
  );

async function play(setup: object, seed = 1) {
  const env = await createEnv({ scenario: fileOf(setup) });
  const { instructions } = await env.reset({ seed });
  const farmer = () => env.state().players.farmer;
  const priceOf = (name: string) => farmer().bag.find((item) => item?.name === name)?.price ?? 0;
  return { env, instructions, farmer, priceOf };
}

describe('in play', () => {
  test('the agent is told what differs, and only that', async () => {
    const { instructions } = await play({ valley: { unknown: ['fish'], shiftDays: 5 } });
    expect(instructions).toMatch(/unknown valley.*Fish bite in other waters.*Every 5 days/);
    expect(instructions).not.toContain('other prices');
  });

  test('a crop ripens after the nights that it showed when sown, and those differ by seed', async () => {
    const tiles = [{ x: 64, y: 18 }];
    const shown = new Set<number>();
    for (const seed of SEEDS) {
      const { env } = await play(
        {
          valley: { unknown: ['growth'] },
          weather: 'rain',
          forecast: Array(12).fill('rain'),
          inventory: { 'Potato Seeds': 1 },
          soil: [{ from: [64, 18] }],
        },
        seed,
      );
      await env.step('plant', { item: 'Potato Seeds', tiles });
      const crop = () => env.state().tiles.Farm['64,18'].crop;
      const { daysLeft } = crop();
      for (let night = 0; night < daysLeft; night++) {
        expect(crop().ripe).toBe(false);
        await env.step('sleep');
      }
      expect(crop().ripe).toBe(true);
      shown.add(daysLeft);
    }
    expect(shown.size).toBeGreaterThan(1);
  });

  const MELONS = { valley: { unknown: ['prices'] }, inventory: { Melon: 201 }, money: 0, time: 1000 };

  test('the first sale fetches what the bag shows, a flood lowers it, and nights restore it', async () => {
    const { env, farmer, priceOf } = await play({ ...MELONS, location: 'SeedShop', tile: [4, 19] });
    const first = priceOf('Melon');
    expect(first).not.toBe(250);
    await env.step('sell', { item: 'Melon', count: 1 });
    expect(farmer().money).toBe(first);
    await env.step('sell', { item: 'Melon', count: 199 });
    const flooded = priceOf('Melon');
    expect(flooded).toBeLessThanOrEqual(first / 4);
    const saved = JSON.parse(JSON.stringify(env.snapshot()));
    for (let night = 0; night < 20; night++) await env.step('sleep');
    expect(priceOf('Melon')).toBeGreaterThan(first * 0.8);
    env.restore(saved);
    expect(priceOf('Melon')).toBe(flooded);
  });

  test('the bin pays alike for one lot or several, but for rounding', async () => {
    const paid = [];
    for (const lots of [[200], [1, 49, 150]]) {
      const { env, farmer } = await play(MELONS);
      const start = farmer().money;
      let view = '';
      for (const count of lots) ({ view } = await env.step('ship', { item: 'Melon', count }));
      await env.step('sleep');
      paid.push(farmer().money);
      const promised = Number(/tonight it pays about (\d+)g/.exec(view)[1]);
      expect(Math.abs(farmer().money - start - promised)).toBeLessThan(200);
    }
    expect(paid[0]).toBeGreaterThan(1000);
    expect(Math.abs(paid[0] - paid[1])).toBeLessThan(200);
  });

  test('a shut counter says hours that are true', async () => {
    const start = { valley: { unknown: ['hours'] }, location: 'SeedShop', tile: [4, 19] };
    const signs = new Set<string>();
    for (const seed of SEEDS) {
      const { text } = await (await play({ ...start, time: 1800 }, seed)).env.step('stock');
      signs.add(text);
      const opens = Number(/serves from (\d+)/.exec(text)?.[1]);
      const serves = async (time: number) =>
        (await (await play({ ...start, time }, seed)).env.step('stock')).ok;
      expect([await serves(opens - 100), await serves(opens)]).toEqual([false, !text.includes('Mondays')]);
    }
    expect(signs.size).toBeGreaterThan(1);
  });

  test('what a chat gives away holds for a gift', async () => {
    const gifts = {
      vegetable: 'Parsnip',
      fruit: 'Melon',
      flower: 'Tulip',
      forage: 'Leek',
      shell: 'Coral',
      fish: 'Carp',
    };
    let tried = 0;
    for (const seed of [...SEEDS, 5, 6]) {
      const inventory = Object.fromEntries(Object.values(gifts).map((name) => [name, 1]));
      const { env } = await play({ valley: { unknown: ['tastes'] }, inventory, time: 1000 }, seed);
      const { text } = await env.step('talk', { villager: 'Linus', travel: true });
      const [, verb, category] = /Linus (loves|hates) any (\w+)/.exec(text) ?? [];
      if (!gifts[category]) continue;
      const gift = await env.step('talk', { villager: 'Linus', gift: gifts[category] });
      expect(gift.text).toContain(`${verb} the gift`);
      tried++;
    }
    expect(tried).toBeGreaterThan(0);
  });
});

describe('the draws', () => {
  const on = (daysPlayed: number, shiftDays?: number): ValleyDay => ({
    seed: 9,
    daysPlayed,
    valley: { unknown: ['growth', 'prices', 'tastes', 'fish', 'hours'], shiftDays },
  });
  const { crops } = cropTable();
  const rules = (day: ValleyDay) => [
    crops.map(({ name }) => priceFactor(day, name)),
    fishIn(day),
    shopIn(day, shopKeptBy('Pierre')),
    redrawnTaste(day, 'Leah', 'fish'),
  ];

  test('hold for good without shifts', () => {
    expect(rules(on(100))).toEqual(rules(on(1)));
  });

  test('change about a third of the prices and fish at a shift, and no growth time or seed price', () => {
    const [before, after] = [on(10, 7), on(17, 7)];
    const changed = [
      crops.filter(({ name }) => priceFactor(before, name) !== priceFactor(after, name)).length /
        crops.length,
      fishIn(before).filter((fish, row) => JSON.stringify(fish) !== JSON.stringify(fishIn(after)[row]))
        .length / fishing().fish.length,
    ];
    for (const share of changed) expect(Math.abs(share - 0.33)).toBeLessThan(0.2);
    expect(crops.map((crop) => cropIn(after, crop))).toEqual(crops.map((crop) => cropIn(before, crop)));
    expect(priceFactor(after, 'Melon Seeds')).toBe(priceFactor(before, 'Melon Seeds'));
  });

  test('leave the usual valley alone', () => {
    const day = { seed: 9, daysPlayed: 10 };
    expect([priceFactor(day, 'Melon'), depthOf(day, 'Melon')]).toEqual([1, Number.POSITIVE_INFINITY]);
    expect(fishIn(day)).toBe(fishing().fish);
  });
});

test('the game backend refuses a valley that is named', async () => {
  const problems = new Problems();
  await loadSuite({ paths: [fileOf({ valley: {} })], tags: [], backend: 'game' }, problems);
  expect(() => problems.throwIfAny()).toThrow('exists only in the simulator');
});
