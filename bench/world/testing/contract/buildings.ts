import { beforeEach, describe, expect, it } from 'vitest';
import { COMPANIONS } from '../../../../harness/contract/protocol/state.js';
import { type Driver, STAND } from './driver.js';
import { AT_ROBINS, animal, building, give, grass, MEADOW, money, place, SITE } from './edits.js';
import { SUMMON } from './exploring.js';

const [ONE] = COMPANIONS;
const COUNTER = { x: 8, y: 19 };
const RICH = [money(20_000), give('Wood', 900), give('Stone', 300)];

/** Needs Robin's counter, and her coop, big coop, shipping bin and first upgrade of the house. */
export function buildingContract(driver: () => Driver): void {
  describe("Robin's work", () => {
    beforeEach(() =>
      driver()
        .edit(MEADOW, ...RICH, ...AT_ROBINS)
        .then(() => {}),
    );

    it('counts as it is paid for, and is a coop that can be entered after three nights', async () => {
      const game = driver();
      await game.edit({ type: 'quest', quest: '7' });
      await game.succeed('build', { work: 'order', building: 'Coop', at: SITE });
      expect([game.farmer.money, game.held('Wood'), game.held('Stone')]).toEqual([16_000, 600, 200]);
      await game.interact(COUNTER);
      const another = await game.act({ type: 'construct', job: 'build', name: 'Shipping Bin', x: 66, y: 22 });
      expect(another).toMatchObject({ reason: 'closed' });
      await game.act({ type: 'close' });
      for (let night = 0; night < 3; night++) {
        expect([game.state.buildings.get('Coop')?.work?.due, game.state.maps.has('Coop')]).toEqual([
          4,
          false,
        ]);
        await game.night();
      }
      await game.succeed('travel', { location: 'Coop' });
      expect(game.counters()).toEqual({ 'ordered.Coop': 1, 'questsDone.Raising Animals': 1 });
    });

    it.each([
      ['Big Coop', 'Coop', 'big_coop'],
      ['Upgraded Farmhouse', 'Farmhouse', 'upgraded_farmhouse'],
    ])('counts an upgrade as the %s that was ordered', async (title, name, becomes) => {
      const game = driver();
      await game.edit(building('coop'));
      await game.succeed('build', { work: 'order', building: title });
      expect(game.state.buildings.get(name)?.work?.becomes).toBe(becomes);
      expect(game.counters()).toEqual({ [`ordered.${title}`]: 1 });
    });

    it('makes a bin at once, and the grass under it is not cleared by a companion who stands by', async () => {
      const game = driver();
      await game.edit(grass(SITE), SUMMON, place('Farm', SITE.x, SITE.y - 1, ONE));
      await game.succeed('build', { work: 'order', building: 'Shipping Bin', at: SITE });
      expect(game.state.maps.get('Farm')?.spots).toContainEqual({ kind: 'bin', ...SITE });
      expect([game.tile(SITE), game.counters()]).toEqual([undefined, { 'ordered.Shipping Bin': 1 }]);
    });

    it('moves a coop with its door, and demolishes it with its room, both for nothing', async () => {
      const game = driver();
      await game.edit(building('coop', { hay: 2, doorOpen: true }));
      await game.succeed('build', { work: 'move', building: 'Coop', at: { x: SITE.x + 1, y: SITE.y } });
      expect(game.state.maps.get('Coop')?.exits).toMatchObject([{ toX: SITE.x + 2, toY: SITE.y + 3 }]);
      await game.succeed('build', { work: 'demolish', building: 'Coop' });
      expect([game.state.maps.has('Coop'), game.farmer.money]).toEqual([false, 20_000]);
      expect(game.counters()).toEqual({ 'moved.Coop': 1, 'demolished.Coop': 1 });
    });

    it('is refused, at no cost, where it cannot be done', async () => {
      const game = driver();
      const ask = (job: 'build' | 'move' | 'demolish', name: string, { x, y } = { x: 62, y: 27 }) =>
        game.act({ type: 'construct', job, name, x, y });
      await game.edit(building('coop'), animal('White Chicken', 'Ada', 'Coop'), building('coop', { x: 63 }));
      await game.edit(
        { type: 'thing', ...STAND, kind: 'stone' },
        SUMMON,
        place('Coop2', 4, 4, ONE),
        money(4000),
      );
      expect(await ask('build', 'Coop')).toMatchObject({ reason: 'no_choice' });
      await game.interact(COUNTER);
      for (const [job, name, detail] of [
        ['build', 'Castle', 'Robin builds no Castle.'],
        ['build', 'Farmhouse', 'Robin builds no Farmhouse.'],
        ['build', 'Big Coop', 'No Coop has its top left on (62,27).'],
        ['build', 'Barn', 'You lack the money or the materials.'],
        ['build', 'Silo', 'You lack the money or the materials.'],
        ['move', 'Shed', 'There is no building named Shed.'],
        ['demolish', 'Farmhouse', 'The Farm cannot do without Farmhouse.'],
        ['demolish', 'Shipping Bin', 'The Farm cannot do without Shipping Bin.'],
        ['demolish', 'Coop', 'Animals live in Coop.'],
        ['demolish', 'Coop2', 'Someone is in Coop2.'],
      ] as const)
        expect((await ask(job, name)).detail).toBe(detail);
      for (const at of [SITE, { x: 62, y: 18 }])
        for (const job of ['build', 'move'] as const)
          expect(await ask(job, 'Coop', at)).toMatchObject({ reason: 'obstacle' });
      expect([game.farmer.money, game.held('Wood'), game.counters()]).toEqual([4000, 900, {}]);
    });

    it('is done by an edit at once, and counts for nothing', async () => {
      const game = driver();
      await game.edit(building('upgraded_farmhouse'));
      expect(game.state.buildings.get('Farmhouse')?.type).toBe('upgraded_farmhouse');
      expect([game.state.maps.get('FarmHouse')?.kitchen, game.counters()]).toEqual([expect.anything(), {}]);
    });
  });
}
