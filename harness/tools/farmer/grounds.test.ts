import { expect, test } from 'vitest';
import { gameWith, resolve, SHOP } from './testing/town.js';

type Game = Awaited<ReturnType<typeof gameWith>>;

const BED = { from: [60, 21], to: [65, 23] };
const TILES = { tiles: '(60,21)-(65,23)' };
const AT = { x: 60, y: 21 };
const ONE = { tiles: [AT] };
const RAIN = { weather: 'rain', forecast: Array(9).fill('rain') };

async function sleep(game: Game, nights: number) {
  for (let night = 0; night < nights; night++) expect((await game.call('sleep')).ok).toBe(true);
}

test.each([
  ['Copper', 258, 246, 55 - 12],
  ['Gold', 266, 254, 85 - 8],
  ['Iridium', 268, 260, 100 - 5],
])('a %s hoe and can do 18 tiles in a few charges, and no tile more', async (tier, hoe, can, water) => {
  const tilling = await gameWith({ inventory: { [`${tier} Hoe`]: 1 } });
  expect((await tilling.call('till', TILES)).ok).toBe(true);
  expect(tilling.unmet(`tilledTiles == 18 and stamina == ${hoe}`)).toEqual([]);
  const soil = [{ from: [58, 20], to: [67, 25] }];
  const watering = await gameWith({ inventory: { [`${tier} Watering Can`]: 1 }, soil });
  expect((await watering.call('water', TILES)).text).toBe('watered 18 of 18.');
  expect(watering.unmet(`wateredTiles == 18 and stamina == ${can} and wateringCanWater == ${water}`)).toEqual(
    [],
  );
});

test('Speed-Gro and the Agriculturist shorten growth, whichever of seed and fertilizer goes in first', async () => {
  const inventory = { 'Cauliflower Seeds': 2, 'Deluxe Speed-Gro': 2 };
  const game = await gameWith({ soil: [BED], inventory, professions: ['agriculturist', 'tiller'] });
  const both = { tiles: '(60,21)-(61,21)' };
  await game.call('plant', { item: 'Deluxe Speed-Gro', ...ONE });
  await game.call('plant', { item: 'Cauliflower Seeds', ...both });
  const days = () => [60, 61].map((x) => game.state.tile('Farm', { x, y: 21 })?.crop?.daysLeft);
  expect(days()).toEqual([7, 10]);
  expect((await game.call('plant', { item: 'Deluxe Speed-Gro', ...both })).text).toContain('already has');
  expect([days(), game.unmet('fertilized.Deluxe Speed-Gro == 2 and fertilizedTiles == 2')]).toEqual([
    [7, 7],
    [],
  ]);
});

test('quality fertilizer raises gold from 1% to about 8%, but not once the seed has sprouted', async () => {
  const field = {
    from: [56, 20],
    to: [70, 27],
    crop: 'Parsnip',
    ripe: true,
    fertilizer: 'Quality Fertilizer',
  };
  const game = await gameWith({ soil: [field] });
  await game.call('harvest', { tiles: '(56,20)-(70,27)' });
  expect(game.state.farmer.bag.find((item) => item?.quality === 2)?.count).toBeGreaterThan(4);
  const late = await gameWith({
    soil: [{ ...BED, crop: 'Parsnip', daysLeft: 2 }],
    inventory: { 'Basic Fertilizer': 1 },
  });
  expect((await late.call('plant', { item: 'Basic Fertilizer', ...ONE })).text).toContain(
    'before the seed sprouts',
  );
});

test('retaining soil keeps some tiles wet, and a new season takes it', async () => {
  const soil = [{ ...BED, crop: 'Parsnip', watered: true, fertilizer: 'Quality Retaining Soil' }];
  const game = await gameWith({ date: { season: 'spring', day: 27 }, forecast: ['sun'], soil });
  await sleep(game, 1);
  expect(game.unmet('wateredTiles >= 7 and wateredTiles <= 16 and fertilizedTiles == 18')).toEqual([]);
  await sleep(game, 1);
  expect(game.unmet('fertilizedTiles == 0')).toEqual([]);
});

test('saplings keep their distance, and a grown tree holds three fruit at most', async () => {
  const fruitTrees = [
    { from: [68, 22], fruit: 'Cherry', daysLeft: 1 },
    { from: [57, 26], fruit: 'Peach' },
  ];
  const game = await gameWith({ inventory: { 'Apple Sapling': 3 }, fruitTrees });
  const { tiles } = await game.call('plant', { item: 'Apple Sapling', tiles: '(60,21) (62,21) (63,21)' });
  expect(tiles?.map(({ ok }) => ok)).toEqual([true, false, true]);
  await sleep(game, 4);
  expect(game.state.tile('Farm', AT)?.thing?.fruit).toEqual({ name: 'Apple', count: 0, daysLeft: 24 });
  await game.call('harvest', { tiles: '(68,22) (57,26)' });
  expect(game.unmet('picked == 3 and inventory.Cherry == 3 and planted.Apple Sapling == 2')).toEqual([]);
});

test('a fertilized acorn is a tree in five nights, and wild seeds are forage in seven', async () => {
  const inventory = { Acorn: 1, 'Tree Fertilizer': 1, 'Spring Seeds': 1 };
  const game = await gameWith({ ...RAIN, inventory, soil: [{ from: [66, 21] }] });
  for (const item of ['Acorn', 'Tree Fertilizer']) await game.call('plant', { item, ...ONE });
  await game.call('plant', { item: 'Spring Seeds', tiles: '(66,21)' });
  await sleep(game, 4);
  expect(game.unmet('tile(60,21).thing == Sapling')).toEqual([]);
  await sleep(game, 3);
  await game.call('harvest', { tiles: '(66,21)' });
  expect(game.unmet('tile(60,21).thing == Tree and foraged == 1 and sown.Spring Seeds == 1')).toEqual([]);
});

test('grass spreads until winter, which takes the weeds', async () => {
  const game = await gameWith({ date: { season: 'fall', day: 27 } });
  const grass = () => game.state.count('thing.grass');
  const before = grass();
  await sleep(game, 1);
  const grown = grass();
  await sleep(game, 2);
  expect([grown > before, grass(), game.state.count('thing.weeds')]).toEqual([true, grown, 0]);
});

test.each([
  ['Large Stump', 'Copper Axe', 7, '+2 Hardwood'],
  ['Large Log', 'Steel Axe', 9, '+8 Hardwood'],
  ['Boulder', 'Gold Pickaxe', 4, '+15 Stone'],
])('a %s needs an upgrade, and a %s takes %i hits', async (kind, tool, hits, drop) => {
  const landmarks = [{ from: [60, 21], kind }];
  expect((await (await gameWith({ landmarks })).call('clear', ONE)).text).toMatch(/needs a .* or better/);
  const game = await gameWith({ landmarks, inventory: { [tool]: 1 } });
  expect((await game.call('clear', { tiles: '(60,21)-(61,22)' })).text).toBe(`cleared 4 of 4 (${drop}).`);
  expect(game.unmet(`cleared.${kind} == 1 and stamina == ${270 - 2 * hits}`)).toEqual([]);
});

test('an artifact spot gives a find, and leaves soil', async () => {
  const game = await gameWith({ landmarks: [{ from: [60, 21], kind: 'Artifact Spot' }] });
  await game.call('till', ONE);
  expect(game.unmet('dug >= 1 and dug <= 3 and cleared.Artifact Spot == 1 and tile(60,21).tilled')).toEqual(
    [],
  );
});

test('an artifact spot on ground that takes no soil is dug up all the same', async () => {
  const game = await gameWith({ landmarks: [{ from: [66, 17], kind: 'Artifact Spot' }] });
  expect(await game.call('till', { tiles: '(66,17)' })).toMatchObject({ ok: true });
  expect(game.unmet('dug >= 1 and cleared.Artifact Spot == 1 and not tile(66,17).tilled')).toEqual([]);
});

test('the tide pools lie behind a bridge that takes 300 Wood', async () => {
  const game = await gameWith({ location: 'Beach', tile: [50, 13], inventory: { Wood: 301 } });
  expect((await game.call('navigate', { x: 63, y: 13 })).text).toContain('Broken Bridge (58,13)');
  await game.call('clear', { tiles: '(58,13)' });
  const coral = [...game.state.notable('Beach')].filter(([, { thing }]) => thing?.name === 'Coral');
  await game.call('harvest', { tiles: coral.map(([key]) => `(${key})`).join(' ') });
  expect(game.unmet('inventory.Wood == 1 and foraged.Coral >= 1')).toEqual([]);
});

test('salmonberries come on spring 15 and go on spring 19, while onions come daily', async () => {
  const game = await gameWith({ date: { season: 'spring', day: 18 } });
  const names = () => new Set([...game.state.notable('Forest').values()].map(({ thing }) => thing?.name));
  expect(names()).toContain('Salmonberry');
  await sleep(game, 1);
  expect([names().has('Salmonberry'), names().has('Spring Onion')]).toEqual([false, true]);
});

test.each([
  [undefined, 'Rancher'],
  ['tiller', 'Tiller'],
])('reaching level 5 and naming %s makes a %s overnight', async (profession, gained) => {
  const soil = [{ from: [58, 21], to: [66, 23], crop: 'Starfruit', ripe: true }];
  const game = await gameWith({ levels: { farming: 4 }, soil });
  await game.call('harvest', { tiles: '(58,21)-(66,23)' });
  expect((await game.call('sleep', { profession: 'Miner' })).text).toContain('are Rancher, Tiller');
  expect((await game.call('sleep', { profession })).text).toContain(`New profession: ${gained}.`);
  expect(game.unmet(`professions == 1 and professions.${gained} == 1`)).toEqual([]);
});

test('a profession raises the price in the bag, at a counter and in the bin', async () => {
  const inventory = { Parsnip: 2, Leek: 1 };
  const game = await gameWith({ ...SHOP, money: 0, inventory, professions: ['Tiller', 'Fighter'] });
  const { bag, maxHealth } = game.state.farmer;
  expect([bag.flatMap((item) => item?.price ?? []).sort(), maxHealth]).toEqual([[38, 60], 115]);
  await game.call('sell', { item: 'Parsnip x1' });
  await game.call('ship', { item: 'Parsnip' });
  await sleep(game, 1);
  expect(game.state.farmer.money).toBe(76);
});

test('a setup names what it does not know', () => {
  const setup = {
    professions: ['Tiler'],
    fruitTrees: [{ from: [60, 21], fruit: 'Leek' }],
    soil: [{ ...BED, fertilizer: 'Sap' }],
  };
  expect(resolve(setup).problems.map((text) => /Unknown (\w+)/.exec(text)?.[1])).toEqual([
    'fertilizer',
    'fruit',
    'profession',
  ]);
});

test.each([
  [
    { professions: ['Tiller', 'Rancher'] },
    'professions.1: A farmer chooses either Tiller or Rancher, and cannot have both.',
  ],
  [
    { professions: ['Tiller', 'Artisan', 'Agriculturist'] },
    'professions.2: A farmer chooses either Artisan or Agriculturist, and cannot have both.',
  ],
  [{ professions: ['Rancher', 'Artisan'] }, 'professions.1: Artisan follows Tiller, so list that too.'],
  [
    { bundles: { Construction: ['Wood', 'wood', 'Wood'] } },
    'bundles.Construction.2: Construction takes no more Wood.',
  ],
  [
    { location: 'Greenhouse', tile: [5, 12] },
    'location: The Greenhouse is a ruin. Repair it with "greenhouse: true" in setup.',
  ],
])('a setup that no game could reach is refused: %j', (setup, problem) => {
  expect(resolve(setup).problems).toEqual([problem]);
});

test.each([
  ['Acorn', 1],
  ['Grass Starter', 4],
])('setting %s and taking it back again counts for nothing', async (item, count) => {
  const game = await gameWith({ inventory: { [item]: count } });
  for (let round = 0; round < 3; round++) {
    const tiles = [{ x: 60 + round, y: 21 }];
    expect((await game.call('plant', { item, tiles })).ok).toBe(true);
    expect((await game.call('clear', { tiles })).ok).toBe(true);
  }
  expect((await game.call('plant', { item, ...ONE })).ok).toBe(true);
  expect(game.unmet('planted == 1 and cleared == 0')).toEqual([]);
});

test('a tree that the farmer raised counts as cleared once it is grown', async () => {
  const game = await gameWith({ inventory: { Acorn: 1, 'Tree Fertilizer': 1 } });
  for (const item of ['Acorn', 'Tree Fertilizer']) await game.call('plant', { item, ...ONE });
  await sleep(game, 5);
  await game.call('clear', ONE);
  expect(game.unmet('planted == 1 and cleared.Tree == 1')).toEqual([]);
});

test('a can that is not refilled does not split a bed, whichever tile is named first', async () => {
  const bed = { remove: ['Watering Can'], inventory: { 'Gold Watering Can': 1 }, water: 8, soil: [BED] };
  for (let x = 60; x <= 65; x++) {
    const game = await gameWith({ ...bed, tile: [x, 26] });
    expect((await game.call('water', { tiles: `(${x},23) ${TILES.tiles}` })).text).toBe('watered 18 of 18.');
  }
});
