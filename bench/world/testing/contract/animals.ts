import { beforeEach, describe, expect, it } from 'vitest';
import { HOPPER } from '../../../../harness/contract/protocol/animals.js';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { parseTileKey, tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import { hayInSilos, troughsIn } from '../../../../harness/contract/protocol/ranch.js';
import { COMPANIONS } from '../../../../harness/contract/protocol/state.js';
import { idOf } from '../../sim/testing/support.js';
import type { Driver } from './driver.js';
import { AT_MARNIES, animal, building, give, grass, MEADOW, money, place, stones, time } from './edits.js';
import { first, SUMMON, things } from './exploring.js';

const IN_COOP = place('Coop', 4, 4);
const IN_BARN = place('Barn', 7, 4);
const INCUBATOR = { x: 2, y: 3 };
const hen = (name: string, ready = false): Edit => animal('White Chicken', name, 'Coop', { ready });
const BESS = animal('White Cow', 'Bess', 'Barn', { ready: true });
const silo = (hay: number): Edit => building('silo', { x: 66, hay });
const FULL_COOP = [...'ABCDEFGH'].map((name) => hen(name));

/** Needs the coop, the big coop, the barn and the silo, hens, a duck, cows, sheep and a cat, and Marnie's counter. */
export function animalContract(driver: () => Driver): void {
  describe('animals', () => {
    beforeEach(() =>
      driver()
        .edit(MEADOW)
        .then(() => {}),
    );

    it('are petted once a day, and give their milk and wool once', async () => {
      const game = driver();
      const dolly = animal('Sheep', 'Dolly', 'Barn', { ready: true });
      await game.edit(building('barn'), BESS, dolly, give('Milk Pail'), give('Shears'), IN_BARN);
      for (const work of ['pet', 'milk', 'shear']) {
        await game.succeed('tend', { work });
        expect((await game.call('tend', { work })).ok).toBe(false);
      }
      expect(game.counters()).toEqual({
        'petted.White Cow': 1,
        'petted.Sheep': 1,
        'produce.Milk': 1,
        'produce.Wool': 1,
      });
      await game.night();
      await game.edit(IN_BARN);
      await game.succeed('tend', { work: 'pet', animals: ['Bess'] });
      expect(game.counters()['petted.White Cow']).toBe(2);
    });

    it('keep their milk from a full bag, and are neither petted nor sold in their sleep', async () => {
      const game = driver();
      await game.edit(building('barn'), BESS, give('Milk Pail'), stones(6), IN_BARN);
      expect((await game.call('tend', { work: 'milk' })).text).toContain('the bag is full');
      await game.edit(time(1900));
      expect((await game.call('tend', { work: 'pet' })).text).toContain('asleep');
      expect((await game.call('livestock', { work: 'sell', animal: 'Bess' })).text).toContain('asleep');
      expect([game.farmer.menu, game.state.animals.get('Bess')?.produce?.name, game.counters()]).toEqual([
        null,
        'Milk',
        {},
      ]);
    });

    it('eat the hay that is drawn from the silo, and lay an egg that is produce and no forage', async () => {
      const game = driver();
      await game.edit(building('coop'), silo(5), hen('Ada'), IN_COOP);
      await game.succeed('feed');
      expect([hayInSilos(game.state), troughsIn(game.state, 'Coop').full.length]).toEqual([4, 1]);
      await game.night();
      await game.edit(IN_COOP);
      const { x, y } = first(things(game, 'pickup'));
      await game.succeed('harvest', { tiles: [{ x, y }] });
      expect([troughsIn(game.state, 'Coop').full, game.counters()]).toEqual([
        [],
        { hayPlaced: 1, 'produce.Egg': 1 },
      ]);
    });

    it('have troughs that take one hay each, and nothing else', async () => {
      const game = driver();
      const trough = { x: 6, y: 3 };
      await game.edit(building('coop'), give('Hay', 3), give('Wood'), place('Coop', 6, 4));
      expect(await game.put('Wood', 1, trough)).toMatchObject({ reason: 'no_item' });
      await game.put('Hay', 3, trough);
      await game.put('Hay', 1, trough);
      expect([game.held('Hay'), game.counters()]).toEqual([2, { hayPlaced: 1 }]);
      expect((await game.call('feed', { count: 3 })).text).toContain('no silo holds any');
      expect([game.farmer.menu, game.counters()]).toEqual([null, { hayPlaced: 3 }]);
    });

    it('get hay from grass only while a silo has room', async () => {
      const game = driver();
      const tiles = tilesOf({ from: { x: 62, y: 20 }, to: { x: 65, y: 23 } });
      await game.edit(silo(238), ...tiles.map(grass));
      await game.succeed('clear', { tiles });
      expect([hayInSilos(game.state), game.counters()]).toEqual([240, { hayCut: 2, 'cleared.Grass': 16 }]);
    });

    it('go out by an open door, and the grass that they eat is not cleared', async () => {
      const game = driver();
      const tuft = { x: 59, y: 27 };
      await game.edit(building('barn'), BESS, grass(tuft), place('Farm', 60, 26));
      await game.succeed('animal_door', { building: 'Barn', open: true });
      await game.succeed('wait', { minutes: 10 });
      expect(game.state.animals.get('Bess')).toMatchObject({ location: 'Farm', full: true });
      expect([game.tile(tuft), game.counters()]).toEqual([undefined, {}]);
      await game.succeed('animal_door', { building: 'Barn', open: false });
      expect(game.counters()).toEqual({ 'doorsClosed.Barn': 1 });
    });

    it('include a pet, whose bowl counts once, and which is not for sale', async () => {
      const game = driver();
      await game.edit({ type: 'clear', location: 'Farm', x: 50, y: 9, width: 7, height: 3 });
      await game.edit(animal('Cat', 'Miso', 'Farm'), place('Farm', 54, 11));
      await game.succeed('tend', { work: 'pet' });
      await game.succeed('tend', { work: 'water' });
      await game.use('Watering Can', game.state.animals.get('Miso')?.bowl);
      expect(await game.act({ type: 'rehome', animal: 'Miso' })).toMatchObject({ reason: 'no_choice' });
      expect(game.counters()).toEqual({ 'petted.Cat': 1, bowlsFilled: 1 });
    });

    it('hatch as the farmer comes in, from an egg that cannot be taken back', async () => {
      const game = driver();
      await game.edit(building('big_coop'), give('Egg', 2), IN_COOP);
      await game.succeed('load', { item: 'Egg', tiles: [INCUBATOR] });
      await game.edit({
        type: 'machine',
        location: 'Coop',
        ...INCUBATOR,
        item: idOf('Egg'),
        count: 1,
        minutes: 0,
      });
      await game.interact(INCUBATOR);
      await game.succeed('travel', { location: 'Farm' });
      await game.succeed('travel', { location: 'Coop' });
      expect([...game.state.animals.values()]).toMatchObject([{ home: 'Coop', adult: false }]);
      expect([game.held('Egg'), game.counters()]).toEqual([
        1,
        { 'loaded.Incubator': 1, 'hatched.White Chicken': 1 },
      ]);
    });

    it('are bought as babies, and sold for less', async () => {
      const game = driver();
      await game.edit(building('big_coop'), money(1500), ...AT_MARNIES);
      expect(await game.succeed('livestock', { work: 'buy', animal: 'Duck' })).toBe(
        'bought Duck, a baby Duck, for 1200g. It lives in Coop.',
      );
      expect(await game.act({ type: 'rehome', animal: 'Duck' })).toMatchObject({ reason: 'out_of_reach' });
      await game.edit(IN_COOP);
      expect(await game.succeed('livestock', { work: 'sell', animal: 'Duck' })).toBe('sold Duck for 360g.');
      expect(game.counters()).toEqual({ 'animalsBought.Duck': 1, 'animalsSold.Duck': 1 });
    });

    it('are not sold without a counter, a fit home, room or the money', async () => {
      const game = driver();
      const adopt = (breed: string, home: string) => game.act({ type: 'adopt', breed, home });
      await game.edit(
        building('coop'),
        building('barn', { x: 63 }),
        ...FULL_COOP.slice(0, 4),
        money(1499),
        ...AT_MARNIES,
      );
      expect(await adopt('Cow', 'Barn')).toMatchObject({ reason: 'no_choice' });
      await game.interact({ x: 12, y: 15 });
      for (const [breed, home, detail] of [
        ['Dragon', 'Barn', 'Marnie sells no Dragon.'],
        ['Duck', 'Coop', 'Marnie sells a Duck only to a farm with a Big Coop.'],
        ['Cow', 'Farmhouse', 'There is no coop or barn named Farmhouse.'],
        ['Cow', 'Coop', 'Cow cannot live in Coop.'],
        ['Chicken', 'Coop', 'Coop is full.'],
        ['Cow', 'Barn', 'A Cow costs 1500g.'],
      ] as const)
        expect((await adopt(breed, home)).detail).toContain(detail);
      expect([game.farmer.money, game.state.animals.size, game.counters()]).toEqual([1499, 4, {}]);
    });

    it('are left to the farmer by a companion', async () => {
      const game = driver();
      const [player] = COMPANIONS;
      await game.edit(building('coop'), hen('Ada'), SUMMON, place('Coop', 6, 4, player));
      await game.edit(give('Hay', 1, { player }), give('Milk Pail', 1, { player }));
      for (const action of [
        { type: 'put', slot: game.slot('Hay', player), count: 1, x: 6, y: 3 },
        { type: 'use', slot: game.slot('Milk Pail', player), x: 6, y: 5 },
        { type: 'rehome', animal: 'Ada' },
        { type: 'adopt', breed: 'Chicken', home: 'Coop' },
        { type: 'construct', job: 'demolish', name: 'Coop', x: 0, y: 0 },
      ] as const)
        expect(await game.order(player, action), action.type).toMatchObject({ reason: 'farmer_only' });
    });

    it('have a door and a hopper that a companion leaves alone', async () => {
      const game = driver();
      const [player] = COMPANIONS;
      await game.edit(building('coop', { doorOpen: true }), silo(5), SUMMON);
      const door = game.state.buildings.get('Coop')?.animalDoor;
      const [key = ''] = [...game.state.tiles('Coop')].find(([, { thing }]) => thing?.name === HOPPER) ?? [];
      for (const [location, { x, y }] of [
        ['Farm', door],
        ['Coop', parseTileKey(key)],
      ] as const) {
        await game.edit(place(location, x, y + 1, player));
        expect(await game.order(player, { type: 'interact', x, y })).toMatchObject({ reason: 'farmer_only' });
      }
      expect([game.state.buildings.get('Coop')?.animalDoor?.open, hayInSilos(game.state)]).toEqual([true, 5]);
    });

    it('refuse an edit that does not fit, and nothing changes', async () => {
      const game = driver();
      await game.edit(building('big_coop'), ...FULL_COOP, grass({ x: 66, y: 22 }));
      for (const edit of [
        hen('A'),
        hen('Ninth'),
        BESS,
        animal('White Cow', 'Bess', 'Farm'),
        silo(241),
        building('silo'),
        building('silo', { x: 57, y: 25 }),
        building('silo', { x: 63, y: 18 }),
        building('farmhouse'),
      ]) {
        await expect(game.edit(edit), JSON.stringify(edit)).rejects.toMatchObject({ code: 'bad_edit' });
        expect(await game.read(), JSON.stringify(edit)).toEqual({});
      }
    });
  });
}
