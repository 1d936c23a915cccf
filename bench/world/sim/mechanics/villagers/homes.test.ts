import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import type { Season } from '../../../../../harness/contract/protocol/state.js';
import { farm } from '../../../../../harness/tools/farmer/testing/farm.js';
import { date } from '../../testing/support.js';

const time = (at: number): Edit => ({ type: 'time', time: at });
const SUN: Edit = { type: 'weather', weather: 'sun' };
const AT_LEAHS: Edit = { type: 'place', location: 'Forest', x: 104, y: 33 };

describe('villagers indoors', () => {
  it('are nearly all at home at 640', async () => {
    const { state } = await farm(time(640));
    const outdoors = [...state.villagers].filter(([, { location }]) => state.maps.get(location)?.outdoors);
    expect(outdoors.map(([name]) => name)).toEqual(['Linus', 'Willy']);
  });

  it.each([
    [4, 'sun', 1300, 'Forest'],
    [4, 'rain', 1300, 'LeahHouse'],
    [5, 'sun', 1550, 'LeahHouse'],
    [6, 'sun', 1550, 'LeahHouse'],
    [6, 'sun', 1600, 'Forest'],
    [6, 'sun', 1900, 'Saloon'],
  ] as const)('on spring %i in %s at %i, Leah is on %s', async (day, weather, at, location) => {
    const { state } = await farm(time(at), date('spring', day), { type: 'weather', weather });
    expect(state.villagers.get('Leah')?.location).toBe(location);
  });

  it.each<[Season, number, number, string]>([
    ['spring', 1100, 499, "it opens 1000 to 1800 once Leah's friendship is 500"],
    ['spring', 900, 500, 'locked at 900; its hours are 1000 to 1800'],
    ['spring', 1100, 500, 'now at LeahHouse'],
    ['winter', 1100, 0, 'now at LeahHouse'],
  ])("in %s at %i, with %i of Leah's friendship, her door says: %s", async (season, at, points, text) => {
    const friendship: Edit = { type: 'friendship', villager: 'Leah', points };
    const game = await farm(date(season, 5), SUN, time(at), AT_LEAHS, friendship);
    const entered = await game.call('travel', { location: 'LeahHouse' });
    expect(entered.text).toContain(text);
    const talked = await game.call('talk', { villager: 'Leah' });
    expect(talked.text).toContain(
      entered.ok ? 'talked to Leah' : 'behind a locked door that opens 1000 to 1800',
    );
  });

  it('are 29 in the first year, and Kent joins them in the second', async () => {
    const game = await farm(date('winter', 28));
    expect([game.state.villagers.size, game.state.villagers.has('Kent')]).toEqual([29, false]);
    await game.call('sleep');
    expect(game.state.villagers.get('Kent')).toMatchObject({ location: 'SamHouse', friendship: 0 });
  });

  it('can each be found and talked to on the first day', async () => {
    const game = await farm();
    for (let hour = 9; hour <= 21; hour++) {
      for (const [villager, { talkedToday }] of game.state.villagers) {
        if (talkedToday) continue;
        await game.edit(time(hour * 100), { type: 'place', location: 'Town', x: 43, y: 58 });
        await game.call('talk', { villager, travel: true });
      }
    }
    expect([...game.state.villagers].filter(([, one]) => !one.talkedToday)).toEqual([]);
  });

  it('are found by inspect, one or all', async () => {
    const game = await farm(time(930));
    const said = async (villager: string) => (await game.call('inspect', { villager })).text;
    expect(await said('clint')).toBe('Clint is on Blacksmith, friendship 0.');
    expect(await said('Sebastien')).toContain('Sebastian');
    expect((await said('all')).split('\n')).toEqual(
      expect.arrayContaining(['JoshHouse: Evelyn, George', 'SebastianRoom (in a closed room): Sebastian']),
    );
  });

  it('cannot be reached in a bedroom, until they come out', async () => {
    const game = await farm(time(1000), { type: 'place', location: 'SeedShop', x: 6, y: 28 });
    expect((await game.call('talk', { villager: 'Abigail' })).text).toContain('SeedShop, in a closed room');
    await game.call('wait', { minutes: 30 });
    expect(await game.call('talk', { villager: 'Abigail' })).toMatchObject({ ok: true });
  });
});
