import { expect, test } from 'vitest';
import { play } from '../../../../../harness/agent/director/testing/support.js';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { countOf } from '../../../../../harness/tools/farmer/bag.js';
import { farm } from '../../../../../harness/tools/farmer/testing/farm.js';
import { readSave } from '../../../saves/save.js';
import { unmodelledIn } from '../../../saves/start.js';
import { edited, inSimulator } from '../../../saves/testing/saves.js';
import { date, give } from '../../testing/support.js';
import { nights } from '../animals/testing/ranch.js';

const REPAIRED: Edit = { type: 'order', name: 'Greenhouse Project', days: 0 };
const ENTER = ['travel', { location: 'Greenhouse' }] as const;

test("it opens on the morning after the Pantry's last bundle", async () => {
  const others = ['Summer Crops', 'Fall Crops', 'Quality Crops', 'Animal', 'Artisan'];
  const game = await farm(
    { type: 'center', stage: 'open' },
    ...others.map((bundle): Edit => ({ type: 'bundle', bundle, items: [] })),
    ...['Parsnip', 'Green Bean', 'Cauliflower', 'Potato'].map((name) => give(name)),
  );
  expect(await game.call('offer', { bundle: 'Spring Crops' })).toMatchObject({ ok: true });
  expect(game.state.maps.has('Greenhouse')).toBe(false);
  await nights(game, 1);
  expect(game.state.maps.get('Farm')?.exits).toContainEqual(
    expect.objectContaining({ to: 'Greenhouse', x: 28, y: 15 }),
  );
});

test("it opens on the morning when Joja's project is ready", async () => {
  const game = await farm({ ...REPAIRED, days: 1 });
  expect(game.state.maps.has('Greenhouse')).toBe(false);
  await nights(game, 1);
  expect(game.state.maps.has('Greenhouse')).toBe(true);
});

test('crops and fruit grow in it through the turn to winter, under a sprinkler', async () => {
  const game = await farm(
    date('fall', 26),
    REPAIRED,
    { type: 'clear', location: 'Farm', x: 0, y: 0, width: 80, height: 65 },
    { type: 'orchard', location: 'Greenhouse', x: 12, y: 12, sapling: '(O)628', daysLeft: 0, count: 0 },
    give('Parsnip Seeds'),
    give('Sprinkler'),
  );
  const [sown, bare] = [
    { x: 5, y: 12 },
    { x: 8, y: 12 },
  ];
  expect(await game.call(...ENTER)).toMatchObject({ ok: true });
  await game.call('till', { tiles: [sown, bare] });
  // The Farm has tiles of the same numbers, which could be tilled.
  expect(await game.call('till', { tiles: [sown] })).toMatchObject({ ok: false });
  await game.call('plant', { item: 'Parsnip Seeds', tiles: [sown] });
  await game.call('place', { item: 'Sprinkler', x: 5, y: 13 });
  await nights(game, 5);
  await game.call(...ENTER);
  expect(await game.call('harvest', { tiles: [sown, { x: 12, y: 12 }] })).toMatchObject({ ok: true });
  expect(['Parsnip', 'Cherry'].map((name) => countOf(game.state.farmer, name))).toEqual([1, 3]);
  expect(game.state.tile('Greenhouse', bare)?.soil).toBe('dry');
});

test('a scenario can open it, start in it, sow it and name it in its goal', async () => {
  const setup = {
    greenhouse: true,
    date: { season: 'winter', day: 2 },
    location: 'Greenhouse',
    tile: [5, 9],
    soil: [{ location: 'Greenhouse', from: [5, 10], crop: 'Melon', ripe: true }],
  };
  const success = 'harvested.Melon >= 1 and map(Greenhouse).plantedCrops == 0';
  const { episode } = await play({ setup, success }, [['harvest', { tiles: [{ x: 5, y: 10 }] }]]);
  expect(episode.outcome).toBe('verified');
});

test('a save brings it with its crops, beside its other rooms', async () => {
  const path = edited(['<player>', '<player><mailReceived><string>ccPantry</string></mailReceived>']);
  const state = await inSimulator(path);
  expect(state.tile('Greenhouse', { x: 5, y: 20 })?.crop).toMatchObject({ name: 'Parsnip', ripe: true });
  expect(state.maps.has('Coop')).toBe(true);
  expect(unmodelledIn(await readSave(path)).filter(({ what }) => what.includes('Greenhouse'))).toEqual([]);
});
