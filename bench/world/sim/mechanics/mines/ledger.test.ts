import { expect, it } from 'vitest';
import { countOf, itemsOf } from '../../../../../harness/tools/farmer/bag.js';
import { gameWith } from '../../../../../harness/tools/farmer/testing/town.js';
import { drawInt } from '../../../../base/random.js';
import { monsterRules } from './tables.js';

const SPENT = ['Cherry Bomb', 'Bomb', 'Mega Bomb', 'Staircase'];
const CALLS: [string, object][] = [
  ['mine', { minHealth: 40 }],
  ['mine', { ore: true, monsters: 'all', minHealth: 40 }],
  ['bomb', { item: 'Bomb' }],
  ['descend', { staircase: true }],
  ['descend', { floor: 45 }],
  ['descend', { floor: 10 }],
  ['descend', { floor: 85 }],
];

/** The most of each item that these kills can leave. */
function lootOf(risen: (counter: string) => number): Map<string, number> {
  const most = new Map<string, number>();
  for (const { name, drops } of monsterRules())
    for (const { item, count } of drops)
      most.set(item, (most.get(item) ?? 0) + risen(`slain.${name}`) * count[1]);
  return most;
}

it('under random play in the mines, every item is accounted for by a deed', async () => {
  const reached = new Set<string>();
  for (const seed of [1, 2]) {
    const inventory = { 'Galaxy Sword': 1, Bomb: 20, Staircase: 20 };
    const game = await gameWith(
      { tile: undefined, floor: 9, lowestFloor: 90, backpack: 36, inventory },
      seed,
    );
    for (let call = 0; call < 25; call++) {
      await game.edit(
        { type: 'health', health: 100 },
        { type: 'stamina', stamina: 270 },
        { type: 'time', time: 900 },
      );
      const [before, counters] = [game.state.farmer, new Map(game.state.counters)];
      const [tool, args] = CALLS[drawInt(0, CALLS.length - 1, seed, call)];
      await game.call(tool, args);
      const after = game.state.farmer;
      const risen = (counter: string) =>
        (game.state.counters.get(counter) ?? 0) - (counters.get(counter) ?? 0);
      const owned = (farmer, name) => countOf(farmer, name) + Number(farmer.boots?.name === name);
      const loot = lootOf(risen);
      for (const name of new Set([...itemsOf(before), ...itemsOf(after)].map((item) => item.name))) {
        const found = ['mined', 'blasted', 'foraged'].reduce(
          (sum, deed) => sum + risen(`${deed}.${name}`),
          0,
        );
        const gap = owned(after, name) - owned(before, name) - found;
        expect(gap, `${tool} ${name}`).toBeGreaterThanOrEqual(SPENT.includes(name) ? -1 : 0);
        expect(gap, `${tool} ${name}`).toBeLessThanOrEqual(loot.get(name) ?? 0);
      }
      expect(after.money).toBe(before.money);
    }
    for (const counter of game.state.counters.keys()) reached.add(counter.split('.')[0]);
  }
  expect([...reached]).toEqual(
    expect.arrayContaining(['mined', 'blasted', 'foraged', 'slain', 'deepestByLift']),
  );
});

it('a floor that was mined out stays so for the day, however it is come back to', async () => {
  const game = await gameWith({ tile: undefined, floor: 45, backpack: 36, inventory: { 'Galaxy Sword': 1 } });
  const orders = { floors: 0, ore: true, monsters: 'all' };
  expect((await game.call('mine', orders)).text).toContain('slew');
  await game.call('descend', { floor: 0 });
  await game.call('descend', { floor: 45 });
  expect((await game.call('mine', orders)).text).toBe('broke 0 stones. Still on floor 45.');
});
