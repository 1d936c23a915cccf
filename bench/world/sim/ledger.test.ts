import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Action } from '../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { DIRECTIONS, rectAround, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { crop, type Driver, PARSNIP_SEEDS, STAND, soil, TO_BED } from '../testing/contract/driver.js';
import { isLand } from './core/maps.js';
import { samePlace } from './core/world.js';
import { RANCH_SITES, RANCH_START, ranchFields } from './mechanics/carpentry/testing/ledger.js';
import { COMMUNITY_SITES, COMMUNITY_START, communityFields } from './mechanics/museum/testing/ledger.js';
import { HOUSEHOLD_DEEDS, HOUSEHOLD_SITES, HOUSEHOLD_START } from './mechanics/totems/testing/ledger.js';
import { audit, booksOf, LETTER } from './testing/books.js';
import { give, idOf, object, yard } from './testing/support.js';

const TYPES = Action.options.map(({ shape }) => shape.type.value);
const RECIPES = ['Chest', 'Torch', 'Wood Fence', 'Wood Path', 'Scarecrow', 'Furnace', 'Tortilla'];

/** Where a visit begins, and what is worth trying there. Edits only move the farmer or light a fire: they make no goods. */
const SITES: typeof RANCH_SITES = [
  { edits: [{ type: 'place', ...STAND }], types: ['put', 'take', 'use', 'interact', 'give', 'craft', 'eat'] },
  { edits: [{ type: 'place', location: 'Farm', x: 60, y: 22 }], types: ['use', 'interact'] },
  { edits: [{ type: 'place', location: 'Farm', x: 71, y: 15 }], types: ['put'] },
  { edits: [{ type: 'place', location: 'Farm', x: 68, y: 17 }], types: ['interact'] },
  {
    edits: [
      { type: 'time', time: 1000 },
      { type: 'place', location: 'SeedShop', x: 4, y: 19 },
    ],
    types: ['interact', 'buy', 'sell'],
  },
  {
    edits: [
      { type: 'time', time: 1500 },
      { type: 'place', location: 'Town', x: 47, y: 61 },
    ],
    types: ['walk', 'wait', 'give', 'interact'],
  },
  { edits: [{ type: 'place', location: 'Farm', x: 68, y: 24 }], types: ['put', 'wait', 'interact'] },
  {
    edits: [object('Cookout Kit', { x: 56, y: 18 }), { type: 'place', location: 'Farm', x: 57, y: 18 }],
    types: ['put', 'craft', 'interact', 'eat'],
  },
  {
    edits: [
      { type: 'time', time: 1000 },
      { type: 'place', location: 'Blacksmith', x: 3, y: 15 },
    ],
    types: ['interact', 'buy', 'buy', 'sell'],
  },
  { edits: [{ type: 'place', location: 'WizardHouse', x: 3, y: 18 }], types: ['give'] },
  { edits: [TO_BED], types: ['sleep'] },
];

const Move = fc.record({
  /** Past the end of `TYPES`, one of the site's own. */
  type: fc.nat(3 * TYPES.length),
  direction: fc.constantFrom(0, 0, 0, 1, 2, 3),
  slot: fc.nat(11),
  count: fc.constantFrom(1, 2, 5, 2000),
  budget: fc.constantFrom(7, 100_000, 100_000, 100_000),
});
const visitTo = (sites: typeof SITES) =>
  fc.tuple(fc.constantFrom(...sites), fc.array(Move, { minLength: 10, maxLength: 14 }));
const visitsTo = (sites: typeof SITES) =>
  fc.array(visitTo(sites), {
    minLength: 12,
    maxLength: 14,
  });
const Visits = visitsTo(SITES);
type Of<T> = T extends fc.Arbitrary<infer Value> ? Value : never;

const YEAR = 112;
const NIGHT: Of<typeof Visits>[number] = [
  { edits: [TO_BED], types: ['sleep'] },
  [{ type: TYPES.length, direction: 0, slot: 0, count: 1, budget: 100_000 }],
];

const START: Edit[] = [
  { type: 'backpack', slots: 24 },
  { type: 'money', money: 9000 },
  give('Wood', 150),
  give('Parsnip', 30),
  give('Parsnip Seeds', 10),
  give('Torch', 5),
  give('Copper Ore', 40),
  give('Coal', 8),
  give('Corn', 1),
  give('Copper Bar', 10),
  give('Geode', 9),
  { type: 'level', skill: 'farming', level: 1 },
  { type: 'recipe', recipe: 'Tortilla' },
  ...tilesOf(rectAround({ x: 60, y: 22 }, 2)).map((tile): Edit => {
    if ((tile.x + tile.y) % 2 === 0) return soil(tile);
    return tile.x === 60
      ? crop(tile, PARSNIP_SEEDS, 0)
      : { type: 'thing', location: 'Farm', ...tile, kind: 'twig' };
  }),
  soil({ x: 60, y: 23 }),
  object('Chest', { x: 64, y: 18 }, { Sap: 20, Leek: 5 }),
  object('Furnace', { x: 68, y: 23 }),
  { type: 'machine', location: 'Farm', x: 68, y: 23, item: idOf('Iron Bar'), count: 1, minutes: 0 },
  object('Preserves Jar', { x: 57, y: 17 }),
  object('Charcoal Kiln', { x: 58, y: 18 }),
  object('Bee House', { x: 57, y: 19 }),
  { type: 'machine', location: 'Farm', x: 57, y: 19, item: idOf('Wild Honey'), count: 1, minutes: 0 },
  object('Leek', { x: 63, y: 19 }),
  { type: 'villager', villager: 'Leah', location: 'Farm', x: 65, y: 19 },
  {
    type: 'mail',
    text: 'Hello',
    money: LETTER.money,
    items: [{ item: idOf(LETTER.item), count: LETTER.count }],
  },
];

function actionOf(
  { farmer }: Driver,
  type: Action['type'],
  { direction, slot, count }: Of<typeof Move>,
): Action {
  const step = DIRECTIONS[direction] ?? { x: 0, y: 0 };
  const at = { x: farmer.x + step.x, y: farmer.y + step.y };
  const index = slot % 3;
  const fields = {
    walk: { path: [[at.x, at.y]] },
    use: { slot, ...at },
    interact: at,
    choose: { index },
    // The services follow the goods.
    buy: { index: slot < 3 ? index : Math.max(0, (farmer.menu?.offers?.length ?? 0) + 2 - slot), count },
    sell: { slot, count },
    put: { slot, count, ...at },
    take: { index, count, ...at },
    craft: { recipe: RECIPES[slot % RECIPES.length] },
    eat: { slot },
    give: { slot, ...at },
    discard: { slot, count },
    ...communityFields(at, slot, count),
    face: { direction },
    attack: { slot },
    fish: { slot, ...at },
    attach: { slot, rod: index },
    say: { text: 'Hello' },
    wait: { ticks: 10 * count },
    ...ranchFields(slot, direction),
  };
  return Action.parse({ type, ...fields[type as keyof typeof fields] });
}

function misplaced({ state, farmer }: Driver): unknown[] {
  const everyone = [farmer, ...state.villagers.values()];
  return everyone.filter((one) => {
    const map = state.maps.get(one.location);
    const shared = everyone.some((other) => other !== one && samePlace(one, other));
    return shared || !map || !isLand(map, one) || state.tile(one.location, one)?.blocked;
  });
}

/** Plays on a bare farm, auditing every step. Returns every result and the last state. */
async function play(
  seed: number,
  visits: Of<typeof Visits>,
  reached = new Set<string>(),
  start = START,
): Promise<unknown[]> {
  const game = await yard(
    [{ type: 'clear', location: 'Farm', x: 0, y: 0, width: 80, height: 65 }, ...start],
    seed,
  );
  const log: unknown[] = [];
  let books = booksOf(game);
  async function step(action: Action, budget?: number): Promise<void> {
    const result = await game.act(action, budget);
    const after = booksOf(game);
    const gaps = [...audit(books, after, action, game.farmer.passedOut), ...misplaced(game)];
    if (result.reason === 'error' || gaps.length > 0)
      throw new Error(JSON.stringify({ action, result, gaps }));
    if (after.day > books.day && books.binWorth > 0) reached.add('paid');
    books = after;
    reached.add(action.type);
    log.push(result, game.farmer, game.world);
  }
  for (const [site, moves] of visits) {
    await step({ type: 'settle' });
    if (game.farmer.menu?.kind === 'question') await step({ type: 'choose', index: 0 });
    await step({ type: 'close' });
    const { types } = site;
    const edits = Array.isArray(site.edits) ? site.edits : site.edits(game.state);
    // Something may have been placed on the site, and then the visit is played where the farmer is.
    const blocked = edits.some(
      (edit) =>
        edit.type === 'place' &&
        (game.state.tile(edit.location, edit)?.blocked ||
          [...game.state.villagers.values()].some((villager) => samePlace(villager, edit))),
    );
    if (!blocked) await game.edit(...edits);
    for (const move of moves) {
      if (game.farmer.menu && game.farmer.menu.kind !== 'shop') await step({ type: 'close' });
      const type = TYPES[move.type] ?? types[move.type % types.length] ?? 'settle';
      await step(actionOf(game, type, move), move.budget);
    }
  }
  await game.expectMirrorToMatch();
  for (const counter of Object.keys(books.counters)) reached.add(counter.split('.')[0] ?? '');
  return [...log, game.state.snapshot()];
}

describe('under random play with every action', () => {
  it('no item or money comes from nowhere, nobody is inside anything, and the mirror holds', async () => {
    const reached = new Set<string>();
    const property = fc.asyncProperty(fc.nat(), Visits, async (seed, visits) => {
      await play(seed, visits, reached);
    });
    await fc.assert(property, { seed: 5, numRuns: 30, endOnFailure: true, unbiased: true });
    // The play must reach the rules, or the audit holds of nothing.
    const deeds =
      'sown harvested cleared foraged shipped paid bought sold cracked crafted cooked eaten gifted talked lettersRead loaded collected';
    expect([...TYPES, ...deeds.split(' ')].filter((name) => !reached.has(name))).toEqual([]);
  });

  it('nor does any on a farm with animals, where Robin builds', async () => {
    const reached = new Set<string>();
    const visits = visitsTo([...RANCH_SITES, { edits: [TO_BED], types: ['sleep'] }]);
    const property = fc.asyncProperty(fc.nat(), visits, async (seed, some) => {
      await play(seed, some, reached, RANCH_START);
    });
    await fc.assert(property, { seed: 7, numRuns: 14, endOnFailure: true, unbiased: true });
    const deeds =
      'petted produce hayCut hayPlaced loaded hatched animalsBought animalsSold ordered moved demolished';
    expect(deeds.split(' ').filter((name) => !reached.has(name))).toEqual([]);
  });

  it('nor does any by the river, with a rod and two kinds of bait', async () => {
    const reached = new Set<string>();
    const bridge: Edit = { type: 'place', location: 'Town', x: 73, y: 53 };
    // The rod takes the first slot, and the baits the fourth and the seventh, from which `attach` reaches it.
    const start: Edit[] = [
      ...['Axe', 'Pickaxe'].map((tool): Edit => ({ type: 'take', item: idOf(tool) })),
      ...[give('Iridium Rod'), give('Bait', 9), give('Leek'), give('Wild Bait', 9)],
    ];
    const visits = visitsTo([{ edits: [bridge], types: ['fish', 'fish', 'attach'] }]);
    const property = fc.asyncProperty(fc.nat(), visits, async (seed, some) => {
      await play(seed, some, reached, start);
    });
    await fc.assert(property, { seed: 8, numRuns: 4, endOnFailure: true, unbiased: true });
    expect(reached).toContain('caught');
  });

  it('nor does any from bundles, the museum or quests', async () => {
    const reached = new Set<string>();
    const property = fc.asyncProperty(fc.nat(), visitsTo(COMMUNITY_SITES), async (seed, some) => {
      await play(seed, some, reached, COMMUNITY_START);
    });
    await fc.assert(property, { seed: 8, numRuns: 10, endOnFailure: true, unbiased: true });
    const deeds = 'offered vaultGold bundlesDone donated rewarded delivered questGold questsDropped';
    expect(deeds.split(' ').filter((name) => !reached.has(name))).toEqual([]);
  });

  it.each([
    ['a farm with machines', SITES, START, []],
    ['a ranch', RANCH_SITES, RANCH_START, []],
    ['the town', COMMUNITY_SITES, COMMUNITY_START, []],
    ['a farm with totems, tea and television', HOUSEHOLD_SITES, HOUSEHOLD_START, HOUSEHOLD_DEEDS],
  ])('nor does any over a whole year on %s', async (_, sites, start, deeds) => {
    const [days] = fc.sample(fc.array(visitTo(sites), { minLength: YEAR, maxLength: YEAR }), {
      seed: 3,
      numRuns: 1,
      unbiased: true,
    });
    const log = await play(
      3,
      days.flatMap((visit) => [visit, NIGHT]),
      new Set(),
      start,
    );
    expect(log.at(-1).world.year).toBe(2);
    const counters = Object.keys(log.at(-1).counters ?? {});
    expect(deeds.filter((deed) => !counters.some((counter) => counter.startsWith(deed)))).toEqual([]);
  });

  it('the same seed gives the same reads', async () => {
    const property = fc.asyncProperty(fc.nat(), Visits, async (seed, visits) => {
      expect(JSON.stringify(await play(seed, visits))).toBe(JSON.stringify(await play(seed, visits)));
    });
    await fc.assert(property, { seed: 6, numRuns: 4, endOnFailure: true, unbiased: true });
  });
});
