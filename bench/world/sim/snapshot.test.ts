import { describe, expect, it } from 'vitest';
import type { Action } from '../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { DIRECTIONS, rectAround, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { COMPANIONS, FARMER } from '../../../harness/contract/protocol/state.js';
import { drawInt } from '../../base/random.js';
import { BELOW, crop, Driver, PARSNIP_SEEDS, STAND, TO_BED, YARD } from '../testing/contract/driver.js';
import { date, give, object, simulator } from './testing/support.js';

const START: Edit[] = [
  date('spring', 8),
  ...YARD,
  { type: 'summon' },
  ...COMPANIONS.map((player, n): Edit => ({ type: 'place', location: 'Farm', x: 66 + n, y: 23, player })),
  ...['Wood', 'Parsnip', 'Parsnip Seeds'].map((name) => give(name, 60)),
  give('Rusty Sword'),
  give('Bamboo Pole'),
  ...tilesOf(rectAround({ x: 60, y: 22 }, 1)).map((tile, n) => crop(tile, PARSNIP_SEEDS, n % 3, true)),
  object('Chest', BELOW, { Sap: 20 }),
  { type: 'mail', text: 'Hello', money: 70, items: [] },
];

const at = (location: string, x: number, y: number): Edit[] => [
  { type: 'clear', location, x, y, width: 1, height: 1 },
  { type: 'place', location, x, y },
];

/** Places that between them use every mechanic's state, with what is worth trying at each. */
const SITES: [Edit[], Action['type'][]][] = [
  [
    [{ type: 'villager', villager: 'Leah', ...STAND, y: 18 }, ...at('Farm', 64, 19)],
    ['put', 'take', 'give', 'close', 'craft'],
  ],
  [at('Farm', 60, 22), ['use', 'interact', 'walk']],
  [
    [
      ...at('Farm', 50, 30),
      ...DIRECTIONS.map(
        ({ x, y }): Edit => ({ type: 'thing', kind: 'weeds', location: 'Farm', x: 50 + x, y: 30 + y }),
      ),
    ],
    ['use', 'walk'],
  ],
  [at('Farm', 71, 15), ['put']],
  [at('Farm', 68, 17), ['interact', 'close']],
  [at('Farm', 71, 27), ['fish']],
  [
    [{ type: 'time', time: 1000 }, ...at('SeedShop', 4, 19)],
    ['interact', 'buy', 'sell', 'sell'],
  ],
  [
    [
      { type: 'floor', floor: 2 },
      {
        type: 'stock',
        stones: 9,
        copper: 2,
        monsters: ['Duggy', 'Bug', ...new Array(8).fill('Green Slime')],
        ladder: false,
      },
    ],
    ['wait', 'attack', 'attack', 'walk'],
  ],
  [[TO_BED], ['close', 'sleep']],
];
const MOVES_A_SITE = 10;

/** Plays the moves with these numbers, and returns all that the simulator answered. */
async function play(game: Driver, seed: number, from: number, until: number): Promise<unknown[]> {
  const seen: unknown[] = [];
  for (let move = from; move < until; move++) {
    const pick = <T>(what: string, all: readonly T[]): T => all[drawInt(0, all.length - 1, seed, move, what)];
    const [edits, types] = SITES[(seed + Math.floor(move / MOVES_A_SITE)) % SITES.length];
    if (move % MOVES_A_SITE === 0) {
      await game.act({ type: 'close' });
      seen.push(await game.edit(...edits));
    }
    const player = pick('player', [FARMER, FARMER, FARMER, FARMER, COMPANIONS[0]]);
    const type = pick('type', types);
    const step = type === 'fish' ? DIRECTIONS[2] : pick('way', [DIRECTIONS[0], ...DIRECTIONS]);
    const tile = { x: game.player(player).x + step.x, y: game.player(player).y + step.y };
    const held = { attack: 8, fish: 9, use: pick('tool', [0, 1, 2, 3, 4, 7]) }[type];
    const slot = held ?? pick('goods', [5, 6, 7]);
    const fields = {
      walk: { path: [[tile.x, tile.y]] },
      interact: tile,
      put: { slot, count: 2, ...tile },
      take: { index: 0, count: 2, ...tile },
      buy: { index: 0, count: 1 },
      sell: { slot, count: 1 },
      attack: { slot },
      craft: { recipe: 'Wood Fence' },
      wait: { ticks: 200 },
      close: {},
      sleep: {},
    }[type] ?? { slot, ...tile };
    for (const action of [{ type, ...fields }, { type: 'settle' }]) {
      await game.begin(action as Action, 2000, player);
      seen.push(await game.bridge.advance({ ticks: 2001 }), await game.read());
    }
  }
  return [...seen, await game.bridge.read({ full: true }), await game.bridge.peek({})];
}

async function started(seed: number) {
  const sim = simulator();
  const game = new Driver(sim);
  await game.reset(START, seed);
  return { sim, game };
}

describe('a snapshot', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9])(
    'gives the same play again, here and in another simulator (seed %d)',
    async (seed) => {
      const [middle, end] = [95, 150];
      const { sim, game } = await started(seed);
      await play(game, seed, 0, middle);
      const [saved, mirror] = [sim.snapshot(), game.state.copy()];
      const text = JSON.stringify(saved);
      const first = JSON.stringify(await play(game, seed, middle, end));
      const other = await started(seed);
      for (const [again, snapshot] of [
        [{ sim, game }, saved],
        [other, JSON.parse(text)],
      ]) {
        again.sim.restore(snapshot);
        again.game.state = mirror.copy();
        expect(await again.game.read()).toEqual({});
        // Command ids go on rising, and are no part of the world.
        const withoutIds = (json: string) => json.replace(/"id":\d+/g, '');
        expect(withoutIds(JSON.stringify(await play(again.game, seed, middle, end)))).toBe(withoutIds(first));
        expect(JSON.stringify(snapshot)).toBe(text);
      }
    },
  );

  it('is tested by play that does real work', async () => {
    const { game } = await started(1);
    await play(game, 1, 0, 270);
    const deeds = new Set(Object.keys(game.counters()).map((name) => name.split('.')[0]));
    expect([...deeds]).toEqual(
      expect.arrayContaining(['harvested', 'cleared', 'shipped', 'lettersRead', 'gifted', 'caught', 'sold']),
    );
  });

  it('keeps a question that awaits its answer, and only the tiles that differ from the land', async () => {
    const { sim, game } = await started(1);
    await game.edit({ type: 'dialogue', text: 'Tea?', choices: ['Yes'] });
    const saved = sim.snapshot();
    expect(JSON.stringify(saved.tiles).length).toBeLessThan(
      JSON.stringify(game.state.snapshot().tiles).length / 10,
    );
    await game.act({ type: 'choose', index: 0 });
    sim.restore(saved);
    expect(await game.act({ type: 'choose', index: 0 })).toMatchObject({ status: 'done' });
  });

  it('is refused during a command or a swing, and in a world of another seed', async () => {
    const { sim, game } = await started(1);
    await game.begin({ type: 'use', slot: 1, x: 63, y: 19 }, 3);
    expect(sim.snapshot).toThrow('while a command is under way');
    await game.finish();
    expect(sim.snapshot).toThrow('Farmer is in the middle of a swing');
    await game.act({ type: 'settle' });
    const other = await started(2);
    expect(() => other.sim.restore(sim.snapshot())).toThrow('the seed 1, not 2');
  });
});
