import { describe, expect, it } from 'vitest';
import { REQUEST_KINDS, STORY_QUESTS } from '../../../../../harness/contract/protocol/community.js';
import { itemNamed } from '../../core/bag.js';
import { date, give, yard } from '../../testing/support.js';
import { newWorld } from '../../worlds.js';
import { post } from './board.js';
import { journalOf, questsOf } from './journal.js';
import { converse } from './progress.js';
import { story } from './tables.js';

describe('quests', () => {
  it('have a rule for each title of the protocol', () => {
    expect(
      story()
        .map(({ title }) => title)
        .sort(),
    ).toEqual(Object.keys(STORY_QUESTS).sort());
  });

  it('post every kind of request, and pay three times its price for a delivery', () => {
    const world = newWorld(1);
    journalOf(world).entries = [];
    world.farmer.lowestFloor = 10;
    const notices = Array.from({ length: 600 }, (_, day) => {
      world.daysPlayed = day + 1;
      post(world);
      return Object.values(questsOf(world))[0];
    });
    expect(notices[0]).toBeUndefined();
    const kinds = notices.flatMap((notice) => notice?.request ?? []);
    expect(REQUEST_KINDS.filter((kind) => !kinds.includes(kind))).toEqual([]);
    for (const notice of notices)
      if (notice?.item) expect(notice.gold).toBe(3 * (itemNamed(notice.item, 1).price ?? 0));
  });

  it('end the introductions with the last greeting, and warm everyone', () => {
    const world = newWorld(1);
    expect(questsOf(world).Introductions).toMatchObject({ have: 2, need: 28 });
    for (const name of questsOf(world).Introductions?.greet ?? []) converse(world, name);
    expect(Object.keys(questsOf(world))).toEqual(['How To Win Friends']);
    expect(world.states.villagers).toMatchObject({
      villagers: { Pierre: { friendship: 120 }, Lewis: { friendship: 100 } },
    });
  });

  it("bring a friend's recipes one letter at a time, from the fewest hearts up", async () => {
    const bed = { type: 'place', location: 'FarmHouse', x: 9, y: 9 } as const;
    const game = await yard([
      date('fall', 9),
      { type: 'friendship', villager: 'Willy', points: 1900 },
      { type: 'friendship', villager: 'Emily', points: 749 },
      bed,
    ]);
    await game.act({ type: 'sleep' });
    expect(game.farmer.mail).toBe(0);
    await game.edit({ type: 'story' });
    for (const recipe of ['Chowder', 'Escargot', 'Fish Stew']) {
      for (let night = 0; night < 2; night++) await game.act({ type: 'sleep' });
      expect([game.farmer.mail, game.state.recipes.has(recipe)]).toEqual([1, false]);
      await game.edit({ type: 'place', location: 'Farm', x: 68, y: 17 });
      await game.act({ type: 'interact', x: 68, y: 16 });
      expect(game.farmer.menu?.text).toBe(`Willy sends the recipe for ${recipe}.`);
      expect(game.state.recipes.has(recipe)).toBe(true);
      await game.act({ type: 'close' });
      await game.edit(bed);
    }
    await game.act({ type: 'sleep' });
    expect(game.farmer.mail).toBe(0);
  });

  it('leave the mail and the money of a scenario that does not ask for the story as they were', async () => {
    const game = await yard([
      date('spring', 10),
      give('Copper Ore'),
      { type: 'place', location: 'FarmHouse', x: 9, y: 9 },
    ]);
    await game.act({ type: 'sleep' });
    expect([game.world.day, game.farmer.mail, game.farmer.money]).toEqual([11, 0, 500]);
    expect(game.state.quests.has('Forging Ahead')).toBe(true);
  });
});
