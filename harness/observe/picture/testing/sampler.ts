// A small world that has every kind of thing that a picture can show.
import { Mirror } from '../../../contract/protocol/mirror.js';
import type { Delta, Player, Thing, Tile } from '../../../contract/protocol/state.js';

const crop = (name: string, daysLeft: number, dead = false) => {
  return { name, daysLeft, ripe: daysLeft === 0 && !dead, dead, scythe: false };
};
const thing = (kind: Thing['kind'], name: string, machine?: Thing['machine']): Tile => {
  return { blocked: true, thing: { kind, name, machine } };
};

export const TILES: Tile[] = [
  { blocked: false, soil: 'dry' },
  { blocked: false, soil: 'wet' },
  { blocked: false, soil: 'wet', fertilizer: 'Speed-Gro' },
  { blocked: false, soil: 'dry', crop: crop('Parsnip', 3) },
  { blocked: false, soil: 'dry', crop: crop('Parsnip', 12) },
  { blocked: false, soil: 'wet', crop: crop('Parsnip', 3) },
  { blocked: false, soil: 'dry', crop: crop('Parsnip', 0) },
  { blocked: false, soil: 'dry', crop: crop('Kale', 0) },
  { blocked: false, soil: 'dry', crop: crop('Kale', 0, true) },
  thing('weeds', 'Weeds'),
  thing('stone', 'Stone'),
  thing('stone', 'Copper Node'),
  thing('twig', 'Twig'),
  thing('grass', 'Grass'),
  thing('tree', 'Tree'),
  thing('tree', 'Sapling'),
  thing('stump', 'Stump'),
  thing('pickup', 'Leek'),
  thing('chest', 'Chest'),
  thing('ladder', 'Ladder'),
  thing('other', 'Boulder'),
  thing('other', 'Sprinkler'),
  ...(['empty', 'working', 'ready'] as const).map((status) => thing('other', 'Furnace', { status })),
];

const location = 'Farm';
const player = (x: number, y: number) => ({ location, x, y }) as Player;
export const monster = (name: string, x: number, y: number) => {
  return { name, location, x, y, health: 24, maxHealth: 24 };
};

/** 40 by 30 tiles, with the farmer at (10,9). `changes` are applied last. */
export function sampler(changes: Delta = {}): Mirror {
  const row = (y: number) => (y === 0 ? '#' : y < 3 ? ',' : '.').repeat(17) + (y > 12 ? '~' : '.').repeat(23);
  const gifts = { friendship: 0, talkedToday: false, giftsToday: 0, giftsThisWeek: 0 };
  const state = new Mirror({
    players: { farmer: player(10, 9), Companion1: player(12, 9) },
    maps: {
      Farm: {
        rows: Array.from({ length: 30 }, (_, y) => row(y)),
        outdoors: true,
        exits: [
          { kind: 'door', x: 5, y: 0, to: 'FarmHouse', toX: 0, toY: 0 },
          { kind: 'walk', x: 40, y: 5, to: 'BusStop', toX: 0, toY: 0 },
          { kind: 'walk', x: 18, y: 0, to: 'Backwoods', toX: 0, toY: 0 },
        ],
        spots: [{ kind: 'bin', x: 8, y: 1 }],
      },
    },
    villagers: { Lewis: { location, x: 6, y: 9, ...gifts } },
    monsters: { a: monster('Green Slime', 3, 12), b: monster('Bug', 5, 12) },
    tiles: {
      Farm: Object.fromEntries(TILES.map((tile, n) => [`${2 + (n % 12)},${4 + Math.floor(n / 12)}`, tile])),
    },
  });
  state.apply(changes);
  return state;
}
