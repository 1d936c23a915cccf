import { describe, expect, it } from 'vitest';
import { distance } from '../../../../harness/contract/protocol/geometry.js';
import { COMPANIONS, MINE_FLOOR } from '../../../../harness/contract/protocol/state.js';
import { type Driver, STAND } from './driver.js';
import { give, place } from './edits.js';
import {
  approach,
  breakRock,
  climb,
  first,
  floorWith,
  monsters,
  pathBeside,
  SUMMON,
  SWORD,
  slayAll,
  succumb,
  tally,
  things,
} from './exploring.js';

const [ONE, TWO] = COMPANIONS;
const DONE = { status: 'done' };

/** Needs `Mine` and floors 1 to 5, the lift, a Cherry Bomb and two pairs of boots. Nothing is assumed of a floor's layout. */
export function mineContract(driver: () => Driver): void {
  describe('the mines', () => {
    it('count what a pickaxe brought and which weapon slew, and keep the lowest floor', async () => {
      const game = driver();
      await game.edit(SWORD, ...floorWith({ copper: 1 }, 2));
      await breakRock(game, first(things(game, 'stone')));
      expect(tally(game, 'mined')).toEqual({ 'Copper Ore': game.held('Copper Ore') });
      await climb(game);
      await game.edit(...floorWith({ monsters: ['Green Slime'] }));
      await slayAll(game);
      expect(tally(game, 'slainWith')).toEqual({ 'Rusty Sword.Green Slime': 1 });
      expect([game.farmer.lowestFloor, game.counters().deepestByLift]).toEqual([3, undefined]);
    });

    it('count a ride in the lift, which serves once floor 5 has been reached', async () => {
      const game = driver();
      const lift = { x: 17, y: 3 };
      await game.edit(place('Mine', lift.x, lift.y + 1));
      await game.interact(lift);
      expect(game.farmer.menu).toBeNull();
      await game.edit({ type: 'lowest_floor', floor: 5 });
      await game.succeed('descend', { floor: 5 });
      expect(game.counters()).toEqual({ deepest: 5, deepestByLift: 5 });
    });

    it('count what a bomb brought as blasted, and not as mined', async () => {
      const game = driver();
      await game.edit(give('Cherry Bomb'), ...floorWith({ copper: 1 }));
      await game.succeed('bomb', { item: 'Cherry Bomb' });
      await game.act({ type: 'wait', ticks: 60 });
      expect(game.held('Copper Ore')).toBeGreaterThan(0);
      expect([tally(game, 'blasted')['Copper Ore'], tally(game, 'mined')]).toEqual([
        game.held('Copper Ore'),
        {},
      ]);
    });

    it('do not count boots that are taken off as dug up', async () => {
      const game = driver();
      await game.edit(give('Sneakers'), give('Leather Boots'));
      await game.use('Sneakers');
      await game.use('Hoe');
      await game.use('Leather Boots');
      const { boots } = game.farmer;
      expect([boots?.name, game.held('Sneakers'), tally(game, 'dug').Sneakers]).toEqual([
        'Leather Boots',
        1,
        undefined,
      ]);
    });

    it('stock a floor with exactly what is asked, within reach and not too near', async () => {
      const game = driver();
      await game.edit(...floorWith({ stones: 3, copper: 2, monsters: ['Green Slime'], ladder: true }, 2));
      expect(game.farmer.location).toBe(`${MINE_FLOOR}2`);
      const found = [...things(game, 'stone'), ...things(game, 'ladder'), ...monsters(game)];
      expect(found.map(({ name }) => name).sort()).toEqual([
        'Copper Node',
        'Copper Node',
        'Green Slime',
        'Ladder',
        'Stone',
        'Stone',
        'Stone',
      ]);
      for (const one of found) {
        expect(distance(one, game.farmer)).toBeGreaterThan(3);
        expect(pathBeside(game, one)).toBeDefined();
      }
      expect(game.counters().deepest).toBeUndefined();
    });

    it('refuse to stock what cannot be, and change nothing', async () => {
      const game = driver();
      await expect(game.edit(...floorWith({}).slice(1))).rejects.toMatchObject({ code: 'bad_edit' });
      await game.edit(...floorWith({ stones: 2 }));
      for (const stock of [{ monsters: ['Dragon King'] }, { stones: 100_000 }])
        await expect(game.edit(...floorWith(stock).slice(1))).rejects.toMatchObject({ code: 'bad_edit' });
      await game.read();
      expect(things(game, 'stone')).toHaveLength(2);
    });

    it('give ore from a node, and a ladder by the last rock', async () => {
      const game = driver();
      await game.edit(...floorWith({ stones: 1, copper: 1 }, 2));
      for (const rock of things(game, 'stone')) await breakRock(game, rock);
      expect(tally(game, 'cleared')).toEqual({ Stone: 1, 'Copper Node': 1 });
      expect(game.held('Copper Ore')).toBeGreaterThan(0);
      expect(await climb(game)).toMatchObject(DONE);
      expect([game.farmer.location, game.counters().deepest]).toEqual([`${MINE_FLOOR}3`, 3]);
    });

    it('lead up to Mine, and down again without lowering the deepest floor', async () => {
      const game = driver();
      await game.edit(...floorWith({ ladder: true }, 3));
      await climb(game);
      await game.edit(...floorWith({}, 4));
      const exits = game.state.maps.get(game.farmer.location)?.exits ?? [];
      await game.interact(
        await approach(game, first(exits.filter(({ kind, to }) => kind === 'door' && to === 'Mine'))),
      );
      expect(game.farmer.location).toBe('Mine');
      await climb(game);
      expect([game.farmer.location, game.counters().deepest]).toEqual([`${MINE_FLOOR}1`, 4]);
    });

    it('let a weapon slay a monster, and an attack on nothing time out', async () => {
      const game = driver();
      await game.edit(SWORD, ...floorWith({ monsters: ['Green Slime'] }));
      expect(monsters(game)).toMatchObject([{ health: 24, maxHealth: 24 }]);
      expect(await game.act({ type: 'attack', slot: game.slot('Hoe') })).toMatchObject({ reason: 'no_item' });
      await slayAll(game);
      expect([tally(game, 'slain'), game.farmer.stamina]).toEqual([{ 'Green Slime': 1 }, 270]);
      expect(await game.act({ type: 'attack', slot: game.slot('Rusty Sword') }, 90)).toMatchObject({
        status: 'timed_out',
        ticks: 90,
      });
    });

    it('knock the farmer out, who comes round in Mine and poorer', async () => {
      const game = driver();
      await game.edit({ type: 'money', money: 5000 }, ...floorWith({ monsters: ['Green Slime'] }));
      expect(await succumb(game)).toMatchObject({ reason: 'knocked_out' });
      await game.act({ type: 'settle' });
      expect(game.farmer).toMatchObject({ location: 'Mine', passedOut: true });
      expect([game.farmer.health > 0, game.farmer.money < 5000, game.world.day]).toEqual([true, true, 1]);
    });

    it('knock a companion out at no cost to the farmer', async () => {
      const game = driver();
      await game.edit(...floorWith({ monsters: ['Green Slime'] }), SUMMON);
      // Monsters may go for whoever is nearest, so only one is left near enough.
      await game.edit({ type: 'place', ...STAND, player: TWO });
      expect(await succumb(game, ONE)).toMatchObject({ reason: 'knocked_out' });
      expect(game.player(ONE)).toMatchObject({ location: 'Mine', passedOut: true });
      expect([game.farmer.passedOut, game.farmer.money, game.world.day]).toEqual([false, 500, 1]);
    });
  });
}
