import { describe, expect, it } from 'vitest';
import { Watch } from '../../bench/judge/referee/watch.js';
import { hasDotnet } from '../../bench/testing/test-host.js';
import type { Edit } from '../../harness/contract/protocol/edits.js';
import { Mirror } from '../../harness/contract/protocol/mirror.js';
import { FARMER_TOOLS } from '../../harness/tools/farmer/toolset.js';
import { IN_THE_FIELD, type Play, play } from './testing/play.js';

const PET_DAY: Edit[] = [
  { type: 'date', season: 'spring', day: 20, year: 1 },
  { type: 'place', location: 'FarmHouse', x: 3, y: 11 },
];
const UNHELD = { TEST_HOST_EVENTS: '1' };

async function call({ bridge }: Play, name: string, args: object) {
  const watch = new Watch(bridge, new Mirror(await bridge.read({ full: false })));
  return FARMER_TOOLS.find((tool) => tool.name === name)?.run(args, watch.port);
}

describe.skipIf(!hasDotnet)("the game's events, over the test host", () => {
  it.each([
    [{}, { status: 'done' }],
    [UNHELD, { status: 'interrupted', reason: 'event' }],
  ])('with %o, leaving the house on the day of the pet ends %o', async (env, ending) => {
    await using game = await play(PET_DAY, env);
    expect(await game.act({ type: 'walk', path: [[3, 12]] })).toMatchObject(ending);
  });

  it("hands over Marlon's sword without his cutscene, once", async () => {
    await using game = await play([{ type: 'floor', floor: 1 }]);
    for (const visit of [1, 2]) {
      await game.bridge.edit({ edits: [{ type: 'place', location: 'UndergroundMine1', x: 3, y: 2 }] });
      expect(await game.act({ type: 'interact', x: 3, y: 1 })).toMatchObject({ status: 'done' });
      const { location, bag } = (await game.state()).farmer;
      expect([location, bag.some((item) => item?.name === 'Rusty Sword')]).toEqual(['Mine', visit === 1]);
      await game.bridge.edit({ edits: [{ type: 'take', item: '(W)0' }] });
    }
  });

  it('travels through an event that was not held back, in one call', async () => {
    await using game = await play(PET_DAY, UNHELD);
    expect(await call(game, 'travel', { location: 'Farm' })).toMatchObject({ ok: true });
    expect((await game.state()).farmer).toMatchObject({ location: 'Farm', free: true });
  });

  it.each([
    ['navigate', { x: 68, y: 22 }],
    ['till', { tiles: [{ x: 64, y: 21 }] }],
    ['wait', { minutes: 10 }],
  ])('finishes %s after a cutscene in the middle of it', async (tool, args) => {
    await using game = await play([IN_THE_FIELD], { TEST_HOST_CUTSCENE_AT: '1' });
    expect(await call(game, tool, args)).toMatchObject({ ok: true });
  });
});
