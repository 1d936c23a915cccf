import { expect, test } from 'vitest';
import { FarmType } from '../../../../../harness/contract/protocol/edits.js';
import { tileKey } from '../../../../../harness/contract/protocol/geometry.js';
import { Driver } from '../../../testing/contract/driver.js';
import { isLand, stepsFrom } from '../../core/maps.js';
import { date, give, object, simulator, yard } from '../../testing/support.js';

const HOME = 'Warp Totem: Farm';
const raise = (game: Driver, name: string) =>
  game.act({ type: 'use', slot: game.slot(name), x: game.farmer.x, y: game.farmer.y + 1 });

test.each([
  [HOME, 'Farm', 48, 7],
  ['Warp Totem: Mountains', 'Mountain', 31, 20],
  // Our map of the beach has no nook for the statue.
  ['Warp Totem: Beach', 'Beach', 20, 8],
])('a %s is used up, and leads out of the mines to %s (%i,%i)', async (totem, location, x, y) => {
  const statue = { type: 'clear', location: 'Farm', x: 48, y: 7, width: 1, height: 1 } as const;
  const game = await yard([date('spring', 6), statue, give(totem, 2), { type: 'floor', floor: 12 }]);
  await raise(game, totem);
  expect(game.farmer).toMatchObject({ location, x, y, free: true });
  expect([game.held(totem), game.counters()]).toEqual([1, { [`activated.${totem}`]: 1 }]);
});

test('the farmer lands beside a thing that is at the statue', async () => {
  const around = { type: 'clear', location: 'Farm', x: 47, y: 6, width: 3, height: 3 } as const;
  const game = await yard([around, object('Chest', { x: 48, y: 7 }), give(HOME)]);
  await raise(game, HOME);
  expect(Math.abs(game.farmer.x - 48) + Math.abs(game.farmer.y - 7)).toBe(1);
});

test('the farmer does not land in a nook that a building has closed', async () => {
  const barn = { type: 'building', building: 'barn', x: 46, y: 8, hay: 0, doorOpen: false } as const;
  const before = { type: 'clear', location: 'Farm', x: 40, y: 7, width: 19, height: 11 } as const;
  const game = await yard([before, barn, give(HOME)]);
  await raise(game, HOME);
  expect(game.farmer).toMatchObject({ location: 'Farm', x: 45, y: 8 });
  await game.succeed('travel', { location: 'FarmHouse' });
});

test.each(FarmType.options)('on the %s farm the land leads from the statue to the house', async (farm) => {
  const game = new Driver(simulator());
  await game.reset([{ type: 'farm', farm }, give(HOME)]);
  await raise(game, HOME);
  const map = game.state.maps.get('Farm');
  const [door] = game.state.maps.get('FarmHouse').exits;
  const reached = stepsFrom(game.farmer, (tile) => isLand(map, tile));
  expect([game.farmer.location, reached.has(tileKey({ x: door.toX, y: door.toY }))]).toEqual(['Farm', true]);
});

test.each([
  ['summer', 7, 'rain'],
  ['winter', 3, 'rain'],
  ['spring', 12, 'sun'],
  ['fall', 26, 'sun'],
  ['summer', 28, 'sun'],
] as const)('a Rain Totem on %s %i brings %s, for one day', async (season, day, weather) => {
  const sunny = { type: 'forecast', days: ['sun', 'sun'] } as const;
  const game = await yard([date(season, day), sunny, give('Rain Totem')]);
  await raise(game, 'Rain Totem');
  expect([game.held('Rain Totem'), game.world.tomorrow]).toEqual([0, weather]);
  await game.night();
  expect([game.world.weather, game.world.tomorrow]).toEqual([weather, 'sun']);
});
