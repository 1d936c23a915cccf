import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { parseTileKey, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { hayInSilos, troughsIn } from '../../../../../harness/contract/protocol/ranch.js';
import { countOf } from '../../../../../harness/tools/farmer/bag.js';
import { type Farm, farm, farmOn, thing } from '../../../../../harness/tools/farmer/testing/farm.js';
import { packagePath } from '../../../../base/paths.js';
import { describeSave } from '../../../saves/describe.js';
import { readSave } from '../../../saves/save.js';
import { toSaveStart } from '../../../saves/start.js';
import { edited, inSimulator } from '../../../saves/testing/saves.js';
import { date, give, simulator } from '../../testing/support.js';
import { animal, build, nights, SUNNY } from './testing/ranch.js';

const silo = (hay: number) => build('silo', hay, 66);

async function inside(location: string, ...edits: Edit[]): Promise<Farm> {
  const game = await farm(SUNNY, ...edits);
  expect(await game.call('travel', { location })).toMatchObject({ ok: true });
  return game;
}

const pickups = ({ state }: Farm, location: string) =>
  [...state.tiles(location)].flatMap(([key, tile]) =>
    tile.thing?.kind === 'pickup' ? [parseTileKey(key)] : [],
  );

describe('care', () => {
  it('petting gives 15 friendship and mood, once a day and not after 1900', async () => {
    const game = await inside('Barn', build('barn'), animal('White Cow', 'Bess', { mood: 100 }));
    expect(await game.call('tend', { work: 'pet' })).toEqual({ ok: true, text: 'petted 1 of 1.' });
    expect(game.state.animals.get('Bess')).toMatchObject({ friendship: 15, mood: 135, pettedToday: true });
    expect((await game.call('tend', { work: 'pet', animals: ['bess'] })).text).toContain('already petted');
    expect(game.state.counters.get('petted.White Cow')).toBe(1);

    const late = await inside('Barn', build('barn'), animal('Goat', 'Gus'), { type: 'time', time: 1900 });
    expect(await late.call('tend', { work: 'pet' })).toEqual({
      ok: false,
      text: 'petted 0 of 1. Gus: asleep.',
    });
  });

  it('a pail takes milk and shears take wool, for 4 stamina and 5 friendship', async () => {
    const herd = [animal('White Cow', 'Bess', { ready: true }), animal('Sheep', 'Dolly', { ready: true })];
    const game = await inside('Barn', build('barn'), ...herd, give('Milk Pail'));
    expect(await game.call('tend', { work: 'milk', animals: ['Bess', 'Dolly'] })).toEqual({
      ok: false,
      text: 'milked 1 of 2 (+1 Milk). Dolly: cannot be milked now.',
    });
    expect((await game.call('tend', { work: 'shear' })).text).toContain('the bag holds no Shears');
    expect([game.state.farmer.stamina, game.state.animals.get('Bess')?.friendship]).toEqual([266, 5]);
    expect(Object.fromEntries(game.state.counters)).toEqual({ 'produce.Milk': 1 });
  });

  it('no tool believes a game that answers done and changes nothing', async () => {
    const game = await inside(
      'Barn',
      build('barn'),
      animal('White Cow', 'Bess', { ready: true }),
      give('Milk Pail'),
      give('Hay'),
    );
    const lying: Farm['port'] = {
      ...game.port,
      read: () => game.port.read(),
      act: (action, ticks) => game.port.act(action.type === 'walk' ? action : { type: 'settle' }, ticks),
    };
    const results = [];
    for (const work of ['pet', 'milk']) results.push(await game.call('tend', { work }, lying));
    results.push(await game.call('feed', {}, lying));
    await game.call('travel', { location: 'Farm' });
    results.push(await game.call('animal_door', { building: 'Barn', open: true }, lying));
    expect(results.map(({ ok, text }) => [ok, text.includes('no such effect')])).toEqual(
      Array(4).fill([false, true]),
    );
  });
});

it('a pet gains 12 from petting, and 6 overnight from a bowl that was filled', async () => {
  const cat = animal('Cat', 'Miso', { home: 'Farm' });
  const game = await farm(
    SUNNY,
    { type: 'clear', location: 'Farm', x: 48, y: 7, width: 12, height: 12 },
    cat,
  );
  for (const work of ['pet', 'water']) expect(await game.call('tend', { work })).toMatchObject({ ok: true });
  expect([game.state.animals.get('Miso')?.friendship, game.state.farmer.can?.water]).toEqual([12, 39]);
  await game.call('sleep');
  await game.call('sleep');
  expect(game.state.animals.get('Miso')).toMatchObject({
    friendship: 18,
    pettedToday: false,
    bowl: { watered: false },
  });
});

describe('the night', () => {
  it('feeds as many as there is hay for, and only those lay', async () => {
    const hens = ['A', 'B'].map((name) => animal('White Chicken', name, { friendship: 100 }));
    const game = await inside('Coop', build('coop', 1), ...hens);
    await game.call('sleep');
    // Unpetted costs 10 and 35. Hay gives 14 mood, and hunger costs 20 and 100.
    expect([...game.state.animals.values()]).toMatchObject([
      { friendship: 90, mood: 234 },
      { friendship: 70, mood: 120 },
    ]);
    await game.call('travel', { location: 'Coop' });
    await game.call('harvest', { tiles: pickups(game, 'Coop') });
    expect(Object.fromEntries(game.state.counters)).toEqual({ 'produce.Egg': 1 });
  });

  it('a deluxe barn refills from the silo, a goat gives every second day, and a calf grows up in five', async () => {
    const herd = [animal('Goat', 'Gus'), animal('White Cow', 'Calf', { adult: false })];
    const game = await inside('Barn', build('deluxe_barn', 2), silo(30), ...herd, give('Milk Pail'));
    const days = [];
    for (let night = 0; night < 5; night++) {
      await game.call('tend', { work: 'pet' });
      await game.call('sleep');
      days.push([!!game.state.animals.get('Gus')?.produce, game.state.animals.get('Calf')?.adult].join());
      await game.call('travel', { location: 'Barn' });
      await game.call('tend', { work: 'milk' });
    }
    expect(days).toEqual(['false,false', 'true,false', 'false,false', 'true,false', 'false,true']);
    expect([hayInSilos(game.state), troughsIn(game.state, 'Barn').full.length]).toEqual([10, 12]);
  });
});

describe('hay', () => {
  const meadow = tilesOf({ from: { x: 58, y: 16 }, to: { x: 62, y: 19 } }).filter(({ y }) => y > 17);
  const mow = async (...edits: Edit[]) => {
    const game = await farm(...edits, ...meadow.map((at) => thing(at, 'grass')));
    await game.call('clear', { tiles: meadow });
    expect(game.state.counters.get('cleared.Grass')).toBe(meadow.length);
    return [hayInSilos(game.state), game.state.counters.get('hayCut') ?? 0];
  };

  it('comes from some of the grass, only while a silo has room', async () => {
    const [stored = 0, cut] = await mow(silo(0));
    expect([stored > 0 && stored < meadow.length, cut]).toEqual([true, stored]);
    expect([await mow(), await mow(silo(239))]).toEqual([
      [0, 0],
      [240, 1],
    ]);
  });

  it('goes from the hopper to the troughs, and feed says when it runs out', async () => {
    const game = await inside(
      'Coop',
      build('coop'),
      silo(2),
      ...['A', 'B', 'C'].map((name) => animal('Duck', name)),
    );
    expect(await game.call('feed')).toMatchObject({
      ok: false,
      text: expect.stringMatching(/filled 2 of 3.*no silo holds any/),
    });
    expect([hayInSilos(game.state), game.state.counters.get('hayPlaced')]).toEqual([0, 2]);
  });
});

describe('an animal door', () => {
  const PASTURE = [
    build('barn'),
    animal('Pig', 'Ham', { ready: true, mood: 50 }),
    thing({ x: 60, y: 27 }, 'grass'),
  ];
  const opened = async (...edits: Edit[]) => {
    const game = await farm(SUNNY, ...PASTURE, ...edits);
    expect(await game.call('animal_door', { building: 'barn', open: true })).toMatchObject({ ok: true });
    await game.call('wait', { minutes: 20 });
    return game;
  };

  it('lets animals out to graze and dig, and home at 1700', async () => {
    const game = await opened({ type: 'time', time: 1600 });
    expect(game.state.animals.get('Ham')).toMatchObject({
      location: 'Farm',
      full: true,
      mood: 255,
      friendship: 8,
    });
    expect([game.state.tile('Farm', { x: 60, y: 27 }), pickups(game, 'Farm').length]).toEqual([undefined, 1]);
    expect([...game.state.counters]).toEqual([]);
    await game.call('wait', { minutes: 60 });
    expect(game.state.animals.get('Ham')?.location).toBe('Barn');
  });

  it('keeps them in in rain and in winter', async () => {
    for (const edit of [{ type: 'weather', weather: 'rain' } as const, date('winter', 2)])
      expect((await opened(edit)).state.animals.get('Ham')?.location).toBe('Barn');
  });

  it('shuts them out for the night if it is closed early', async () => {
    const game = await opened();
    await game.call('animal_door', { building: 'Barn', open: false });
    await game.call('sleep');
    expect(game.state.animals.get('Ham')).toMatchObject({ location: 'Farm', friendship: 0, mood: 112 });
  });
});

it.each<[Edit[], string]>([
  [[build('coop'), build('barn')], 'A Barn cannot be built over Farm (57,21).'],
  [['A', 'B'].map((name) => animal('Dog', name, { home: 'Farm' })), 'The Farm has no free Pet Bowl.'],
  [[build('coop', 5)], 'A Coop has room for 4 hay.'],
  [[animal('Duck', 'A')], 'There is no coop or barn named Coop.'],
  [[build('coop'), animal('Pig', 'A', { home: 'Coop' })], 'A Pig cannot live in Coop.'],
  [[build('coop'), animal('Duck', 'A'), animal('Duck', 'A')], 'There is already an animal named A.'],
  [[build('coop'), ...[...'ABCDE'].map((name) => animal('Duck', name))], 'Coop is full.'],
])('an edit that cannot apply says why (%#)', async (edits, message) => {
  await expect(simulator().reset({ save: null, seed: 1, edits })).rejects.toThrow(message);
});

it('a save brings its coop, its animals and its hay, and lists an animal that the tables lack', async () => {
  const one = (type: string) =>
    `<item><value><FarmAnimal><name>Pip</name><type>${type}</type><age>9</age><happiness>200</happiness></FarmAnimal></value></item>`;
  const hay =
    '<item><key><Vector2><X>6</X><Y>3</Y></Vector2></key><value><Object><name>Hay</name><itemId>178</itemId></Object></value></item>';
  const file = edited([
    '<animals><item /><item /></animals>',
    `<objects>${hay}</objects><animals>${['Duck', 'Duck', 'Dinosaur'].map(one).join('')}</animals>`,
  ]);
  const state = await inSimulator(file);
  expect([...state.animals.keys()]).toEqual(['Pip', 'Pip2']);
  expect(state.animals.get('Pip')).toMatchObject({ type: 'Duck', location: 'Coop', adult: true, mood: 200 });
  expect(troughsIn(state, 'Coop').full).toHaveLength(1);
  expect(describeSave(await readSave(file)).simulator.unmodelled).toContainEqual({
    what: 'animals',
    count: 1,
  });
});

it('under random chores no hay comes from nowhere, and an animal gives at most once a day', async () => {
  const CALLS: [string, object][] = [
    ['feed', { count: 3 }],
    ['tend', { work: 'milk' }],
    ['tend', { work: 'pet' }],
    ['animal_door', { building: 'Barn', open: true }],
    ['wait', { minutes: 30 }],
    ['sleep', {}],
  ];
  let milked = 0;
  const play = fc.asyncProperty(
    fc.array(fc.constantFrom(...CALLS), { minLength: 15, maxLength: 15 }),
    async (calls) => {
      const game = await inside(
        'Barn',
        build('barn'),
        silo(9),
        animal('White Cow', 'Bess', { ready: true }),
        give('Milk Pail'),
      );
      const { state } = game;
      const hay = () =>
        hayInSilos(state) + countOf(state.farmer, 'Hay') + troughsIn(state, 'Barn').full.length;
      for (const [tool, args] of calls) {
        const before = hay();
        await game.call('travel', { location: tool === 'animal_door' ? 'Farm' : 'Barn' });
        await game.call(tool, args);
        expect(tool === 'sleep' ? [0, 1] : [0]).toContain(before - hay());
        const milk = countOf(state.farmer, 'Milk') + countOf(state.farmer, 'Large Milk');
        expect(milk).toBe(
          (state.counters.get('produce.Milk') ?? 0) + (state.counters.get('produce.Large Milk') ?? 0),
        );
        // One was ready at the start. Each later one costs a night and a piece of hay.
        expect(milk).toBeLessThanOrEqual(Math.min(state.world.daysPlayed, 1 + 9 - hay()));
      }
      milked += countOf(state.farmer, 'Milk');
    },
  );
  await fc.assert(play, { seed: 3, numRuns: 14, endOnFailure: true });
  expect(milked).toBeGreaterThan(4);
});

it('on a real save the animals can be fed, petted and milked, and are no longer listed', async ({ skip }) => {
  const file = packagePath('..', 'shared', 'saves', 'stardojo-farming.xml.gz');
  skip(!existsSync(file), 'The real saves are not part of the project, and ../shared/saves is absent.');
  const save = await readSave(file);
  const listed = describeSave(save).simulator.unmodelled.map(({ what }) => what);
  expect(
    listed.filter((what) => /animal|pets|Bowl|Coop|Barn|Hopper|Hay|Pail|Shears|Egg|Wool/.test(what)),
  ).toEqual([]);

  const bridge = simulator({ real: toSaveStart(save) });
  await bridge.reset({ save: 'real', seed: 1, edits: [] });
  const game = await farmOn(bridge);
  const { state } = game;
  const must = async (tool: string, args: object = {}) =>
    expect(await game.call(tool, args)).toMatchObject({ ok: true });
  const [chest = ''] =
    [...state.tiles('Farm')].find(([, tile]) =>
      tile.thing?.items?.some(({ name }) => name === 'Milk Pail'),
    ) ?? [];
  await must('travel', { location: 'Farm' });
  for (const work of ['pet', 'water']) await must('tend', { work });
  for (const item of ['Milk Pail', 'Shears', 'Hay'])
    await must('chest', { ...parseTileKey(chest), action: 'take', item });
  for (const location of ['Coop', 'Barn']) {
    await must('travel', { location });
    await must('tend', { work: 'pet' });
    await must('feed');
  }
  await must('tend', { work: 'milk' });
  await must('tend', { work: 'shear' });
  expect([...state.animals.values()].map(({ pettedToday }) => pettedToday)).toEqual(Array(8).fill(true));
  expect(Object.fromEntries(state.counters)).toMatchObject({
    hayPlaced: 7,
    'produce.Milk': 1,
    'produce.Goat Milk': 1,
    'produce.Wool': 1,
  });
  await must('sleep');
  expect([state.animals.get('Cow_1')?.produce?.name, state.count('placed.hay')]).toEqual(['Milk', 0]);
});

describe('professions', () => {
  it("a Shepherd's sheep grows its wool a night sooner", async () => {
    const woolly = async (...edits: Edit[]) => {
      const game = await farm(SUNNY, build('barn', 4), animal('Sheep', 'Dolly'), ...edits);
      await nights(game, 2);
      return game.state.animals.get('Dolly')?.produce !== undefined;
    };
    expect([await woolly(), await woolly({ type: 'profession', profession: 'Shepherd' })]).toEqual([
      false,
      true,
    ]);
  });

  it("a Coopmaster's egg is ready in half the time", async () => {
    const game = await inside('Coop', build('big_coop'), give('Egg'), {
      type: 'profession',
      profession: 'Coopmaster',
    });
    const { text } = await game.call('load', { item: 'Egg', tiles: [{ x: 2, y: 3 }] });
    expect(text).toContain('in 3 days');
  });
});
