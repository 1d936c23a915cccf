import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { draw, drawInt } from '../../base/random.js';
import { catalogue } from './core/items.js';
import { rules } from './core/rules.js';
import { animalRules } from './mechanics/animals/tables.js';
import { clearingRules } from './mechanics/clearing/tables.js';
import { companionRules } from './mechanics/companions/tables.js';
import { cropTable, farmingRules } from './mechanics/farming/tables.js';
import { fishing } from './mechanics/fishing/tables.js';
import { forageRules } from './mechanics/forage/tables.js';
import { mines } from './mechanics/mines/tables.js';
import { placingRules } from './mechanics/placing/tables.js';
import { boardRules } from './mechanics/quests/tables.js';
import { shopKeptBy } from './mechanics/shops/tables.js';
import { televisionRules } from './mechanics/television/tables.js';
import { totemRules } from './mechanics/totems/tables.js';

const FACTS = packagePath('..', 'shared', 'facts', 'crops.json');

describe('the rule tables', () => {
  it('give each item one id and one name', () => {
    const { items, itemById, itemByName } = catalogue();
    const { crops } = cropTable();
    expect([itemById.size, crops.length]).toEqual([items.length, 41]);
    // The game gives these two colours, each with an id of its own.
    const twins = items.filter((item) => itemByName.get(item.name) !== item);
    expect(twins.map(({ id, name }) => `${id} ${name}`)).toEqual([
      '(O)180 Egg',
      '(O)182 Large Egg',
      '(O)127 Strange Doll',
    ]);
  });

  it('name only items and crops that exist', () => {
    const { start } = rules();
    const { treeDrops, stumpDrops, twigDrops, stoneDrops, weedDrops, treeSeeds } = clearingRules();
    const { mixedSeeds } = farmingRules();
    const drops = [
      forageRules().gift,
      ...treeDrops,
      ...stumpDrops,
      ...twigDrops,
      ...stoneDrops,
      ...weedDrops,
    ];
    const items = [
      ...start.tools,
      ...companionRules().companion.extras,
      ...drops.map(({ item }) => item),
      ...Object.values(treeSeeds.items),
    ];
    expect(items.filter((name) => !catalogue().itemByName.has(name))).toEqual([]);
    for (const [season, names] of Object.entries(mixedSeeds)) {
      for (const name of names)
        expect(cropTable().crops.find((crop) => crop.name === name)?.seasons).toContain(season);
    }
  });

  it('say what every placeable does', () => {
    const placeable = catalogue().items.filter(({ kind }) => kind === 'placeable');
    expect(Object.keys(placingRules().placeables).sort()).toEqual(placeable.map(({ name }) => name).sort());
  });

  it('have every approximate rule listed in the manual', () => {
    const manual = ['simulator.md', 'farming.md']
      .map((page) => readFileSync(packagePath('docs', page), 'utf8'))
      .join();
    const approximate = [
      televisionRules(),
      totemRules(),
      rules(),
      farmingRules(),
      clearingRules(),
      placingRules(),
      forageRules(),
      companionRules(),
      mines(),
      fishing(),
      animalRules(),
      boardRules(),
    ].flatMap((table) => table.approximate);
    expect(approximate.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  });

  it.skipIf(!existsSync(FACTS))('agree with the crop facts (skipped without ../shared)', () => {
    for (const fact of JSON.parse(readFileSync(FACTS, 'utf8')).crops) {
      const rule = cropTable().cropBySeed.get(`(O)${fact.seedId}`);
      const days = fact.phaseDays.reduce((sum: number, phase: number) => sum + phase);
      const { name, seedName, seasons, trellis } = fact;
      expect(rule).toMatchObject({ name, seedName, seasons, trellis, days, scythe: fact.scytheHarvest });
      const produce = catalogue().itemByName.get(name);
      expect([produce?.price, produce?.edibility ?? -300]).toEqual([
        fact.baseSellPrice,
        fact.edibility ?? -300,
      ]);
      expect(shopKeptBy('Pierre').stock.find(({ item }) => item === seedName)?.price ?? null).toBe(
        fact.seedPricePierre,
      );
      expect(rule?.regrowDays ?? null).toBe(fact.regrowDays);
    }
  });
});

describe('keyed draws', () => {
  it('differ with any part of the key, and with how it is split', () => {
    const keys = [
      [],
      [0],
      [0, 0],
      [1, 2],
      [2, 1],
      ['1', 2],
      [12],
      ['ab', 'c'],
      ['a', 'bc'],
      [''],
      [0.5],
      [2 ** 32],
    ];
    const values = [0, 1, 2 ** 32].flatMap((seed) => keys.map((key) => draw(seed, ...key)));
    expect(new Set(values).size).toBe(values.length);
  });

  it.each<[string, (i: number) => number]>([
    ['seeds', (i) => drawInt(0, 9, i, 'key')],
    ['tiles', (i) => drawInt(0, 9, 1, 'key', i % 100, Math.floor(i / 100))],
    ['names', (i) => drawInt(0, 9, 1, `key ${i}`)],
  ])('are even and independent across neighbouring %s', (_, digit) => {
    const pairs = new Array<number>(100).fill(0);
    for (let i = 0; i < 20_000; i += 2) {
      const pair = 10 * digit(i) + digit(i + 1);
      pairs[pair] = (pairs[pair] ?? 0) + 1;
    }
    // 148 is the 99.9th percentile of chi-square with 99 degrees of freedom.
    expect(pairs.reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0)).toBeLessThan(148);
  });
});
