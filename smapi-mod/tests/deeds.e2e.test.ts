import { describe, expect, it } from 'vitest';
import { hasDotnet } from '../../bench/testing/test-host.js';
import type { Action } from '../../harness/contract/protocol/actions.js';
import type { Edit } from '../../harness/contract/protocol/edits.js';
import { IN_THE_FIELD, type Play, play, SLOT } from './testing/play.js';

const PARSNIP = '(O)24';
const CHERRY_SAPLING = '(O)628';
const BELOW = { x: 64, y: 21 };
const BESIDE = { x: 65, y: 20 };
const farm = { location: 'Farm' };
const ripe: Edit = {
  type: 'soil',
  ...farm,
  ...BELOW,
  watered: false,
  crop: { seed: '(O)472', daysLeft: 0, dead: false },
};
const chest: Edit = {
  type: 'object',
  ...farm,
  ...BESIDE,
  item: '(BC)130',
  holds: [{ item: PARSNIP, count: 9 }],
};
const counters = async (game: Play): Promise<object> => Object.fromEntries((await game.state()).counters);

async function fell(game: Play): Promise<void> {
  await game.bridge.edit({ edits: [{ type: 'thing', ...farm, ...BELOW, kind: 'tree' }] });
  for (let hit = 0; hit < 10; hit++) {
    expect(await game.act({ type: 'use', slot: SLOT.axe, ...BELOW }, 600)).toMatchObject({ status: 'done' });
  }
}

describe.skipIf(!hasDotnet)("the mod's deeds, over the test host", () => {
  it('counts one planting, and no clearing, for an acorn that is set and dug up again', async () => {
    await using game = await play([IN_THE_FIELD, { type: 'give', item: '(O)309', count: 1 }]);
    for (const tile of [BELOW, BESIDE, BELOW]) {
      await game.act({ type: 'use', slot: SLOT.given, ...tile }, 600);
      expect((await game.state()).tile('Farm', tile)?.thing?.name).toBe('Sapling');
      await game.act({ type: 'use', slot: SLOT.axe, ...tile }, 600);
    }
    expect(await counters(game)).toEqual({ 'planted.Acorn': 1 });
    await game.bridge.edit({ edits: [{ type: 'sapling', ...farm, ...BELOW, stage: 0 }] });
    await game.act({ type: 'use', slot: SLOT.axe, ...BELOW }, 600);
    expect(await counters(game)).toEqual({ 'planted.Acorn': 1, 'cleared.Sapling': 1 });
  });

  it('counts one planting for a fruit tree that is chopped out and set again', async () => {
    await using game = await play([IN_THE_FIELD, { type: 'give', item: CHERRY_SAPLING, count: 1 }]);
    for (const slot of [SLOT.given, SLOT.axe, SLOT.given])
      await game.act({ type: 'use', slot, ...BELOW }, 600);
    const state = await game.state();
    expect([state.tile('Farm', BELOW)?.thing?.name, state.farmer.bag[SLOT.given]]).toEqual([
      'Fruit Tree',
      null,
    ]);
    expect(await counters(game)).toEqual({ 'planted.Cherry Sapling': 1 });
  });

  it('sets up a fruit tree in the greenhouse, as the simulator does, and none in Town', async () => {
    const tree = { type: 'orchard', x: 6, y: 12, sapling: CHERRY_SAPLING, daysLeft: 0, count: 2 } as const;
    await using game = await play([{ ...tree, location: 'Greenhouse' }]);
    expect((await game.state()).tile('Greenhouse', tree)?.thing?.fruit?.count).toBe(2);
    await expect(game.bridge.edit({ edits: [{ ...tree, location: 'Town' }] })).rejects.toThrow(
      'only on the Farm',
    );
  });

  it('counts nothing as dug up when bait and tackle come off a rod just after a swing of the hoe', async () => {
    const gear = ['(T)IridiumRod', '(O)685', '(O)686'].map(
      (item): Edit => ({ type: 'give', item, count: 1 }),
    );
    await using game = await play([IN_THE_FIELD, ...gear], { TEST_HOST_UNRIG_AT: '4' });
    const names = async () =>
      (await game.state()).farmer.bag.slice(SLOT.given + 1).flatMap((item) => item?.name ?? []);
    for (const next of [1, 2]) await game.act({ type: 'attach', slot: SLOT.given + next, rod: SLOT.given });
    await game.act({ type: 'use', slot: SLOT.hoe, ...BELOW });
    expect(await names()).toEqual([]);
    await game.act({ type: 'wait', ticks: 5 });
    expect([await names(), await counters(game)]).toEqual([['Bait', 'Spinner'], {}]);
  });

  it('counts no harvest for what comes out of a chest just after one', async () => {
    await using game = await play([IN_THE_FIELD, ripe, chest]);
    await game.act({ type: 'interact', ...BELOW });
    await game.act({ type: 'take', index: 0, count: 9, ...BESIDE });
    expect((await game.state()).farmer.bag[SLOT.given]).toMatchObject({ count: 10 });
    expect(await counters(game)).toEqual({ 'harvested.Parsnip': 1 });
  });

  it('counts no harvest for what a letter brings just after one', async () => {
    await using game = await play([
      { type: 'place', ...farm, x: 68, y: 17 },
      { ...ripe, x: 68, y: 18 },
      { type: 'mail', text: 'For you.', money: 0, items: [{ item: PARSNIP, count: 9 }] },
    ]);
    const actions: Action[] = [
      { type: 'interact', x: 68, y: 18 },
      { type: 'interact', x: 68, y: 16 },
      { type: 'close' },
    ];
    for (const action of actions) await game.act(action);
    expect((await game.state()).farmer.bag[SLOT.given]).toMatchObject({ count: 10 });
    expect(await counters(game)).toEqual({ 'harvested.Parsnip': 1, lettersRead: 1 });
  });

  it('counts a deed that was done as its budget ran out, though an edit follows', async () => {
    await using game = await play([IN_THE_FIELD, { type: 'give', item: '(O)388', count: 50 }]);
    await game.act({ type: 'use', slot: SLOT.axe, ...BELOW }, 1);
    // The swing has 27 ticks left, so the crafting comes after the budget's last tick.
    expect(await game.act({ type: 'craft', recipe: 'Chest' }, 27)).toMatchObject({ status: 'timed_out' });
    await game.bridge.edit({ edits: [{ type: 'money', money: 1 }] });
    expect(await counters(game)).toEqual({ 'crafted.Chest': 1 });
  });

  it('leaves an unchanged chest out of a read', async () => {
    await using game = await play([IN_THE_FIELD, chest]);
    await game.act({ type: 'take', index: 0, count: 1, ...BESIDE });
    await game.bridge.read({ full: false });
    await game.act({ type: 'put', slot: SLOT.given, count: 1, ...BESIDE });
    await game.act({ type: 'take', index: 0, count: 1, ...BESIDE });
    expect(await game.bridge.read({ full: false })).toEqual({});
  });

  it("fetches a felled tree's wood around an obstacle, and comes back", async () => {
    await using game = await play([IN_THE_FIELD, { type: 'thing', ...farm, x: 63, y: 20, kind: 'stone' }]);
    await fell(game);
    const { farmer } = await game.state();
    expect(farmer).toMatchObject({ x: 64, y: 20, facing: 2, free: true });
    expect(farmer.bag[SLOT.given]).toMatchObject({ name: 'Wood', count: 12 });
  });

  it('leaves wood that it cannot walk to', async () => {
    const walls = [{ x: 63, y: 20 }, BESIDE, { x: 64, y: 19 }];
    await using game = await play([
      IN_THE_FIELD,
      ...walls.map((at): Edit => ({ type: 'thing', ...farm, ...at, kind: 'stone' })),
    ]);
    await fell(game);
    const { farmer } = await game.state();
    expect([farmer.x, farmer.y, farmer.bag[SLOT.given]]).toEqual([64, 20, null]);
  });
});
