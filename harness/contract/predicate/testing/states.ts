import { Mirror } from '../../protocol/mirror.js';
import type { Item, Player, Tile, World } from '../../protocol/state.js';
import { compilePredicate, type Names, type Predicate } from '../predicate.js';

export const NAMES: Names = {
  items: ['Parsnip Seeds', 'Radish', 'Speed-Gro', "Pierre's List", 'Fish and Chips', 'Wood'],
  crops: ['Parsnip', 'Green Bean'],
  locations: ['Farm', 'FarmHouse', 'BusStop'],
  villagers: ['Lewis', 'Leo', 'Mr. Qi'],
};

const item = (name: string, count: number): Item => ({ id: '(O)0', name, count, quality: 0, kind: 'other' });

function crop(name: string, soil: 'dry' | 'wet', stage: 'growing' | 'ripe' | 'dead'): Tile {
  const daysLeft = stage === 'growing' ? 2 : 0;
  const crop = { name, daysLeft, ripe: stage === 'ripe', dead: stage === 'dead', scythe: false };
  return { blocked: false, soil, crop };
}

const world: World = {
  ready: true,
  day: 9,
  season: 'summer',
  year: 2,
  daysPlayed: 149,
  time: 900,
  weather: 'rain',
};
const farmer: Player = {
  location: 'Farm',
  x: 64,
  y: 17,
  facing: 2,
  free: true,
  money: 700,
  stamina: -1.3,
  maxStamina: 270,
  exhausted: true,
  health: 90,
  maxHealth: 100,
  passedOut: false,
  bag: [
    item('Parsnip Seeds', 15),
    null,
    item('Parsnip Seeds', 5),
    item('Radish', 1),
    item('Speed-Gro', 2),
    item("Pierre's List", 1),
    item('Fish and Chips', 3),
    null,
  ],
  can: { water: 33, capacity: 40 },
  levels: { farming: 0, mining: 0, foraging: 0, fishing: 0, combat: 0 },
  mail: 4,
  menu: null,
};

export const NOW = new Mirror({
  world,
  players: { farmer },
  maps: {
    Farm: { rows: Array(10).fill('.'.repeat(10)), outdoors: true, exits: [], spots: [] },
    BusStop: { rows: ['.#~'], outdoors: true, exits: [], spots: [] },
  },
  tiles: {
    Farm: {
      '1,2': crop('Green Bean', 'wet', 'growing'),
      '2,2': crop('Parsnip', 'dry', 'ripe'),
      '3,2': crop('Parsnip', 'wet', 'dead'),
      '4,2': { blocked: false, soil: 'wet' },
      '1,3': { blocked: true, thing: { kind: 'stone', name: 'Stone' } },
      '2,3': { blocked: true, thing: { kind: 'weeds', name: 'Weeds' } },
      '3,3': { blocked: true, thing: { kind: 'twig', name: 'Twig' } },
      '4,3': { blocked: false, thing: { kind: 'grass', name: 'Grass' } },
      '1,4': { blocked: true, thing: { kind: 'tree', name: 'Tree' } },
      '2,4': { blocked: true, thing: { kind: 'stump', name: 'Stump' } },
    },
    BusStop: { '0,0': crop('Parsnip', 'dry', 'growing') },
  },
  counters: {
    'sown.Parsnip': 2,
    'sown.Green Bean': 1,
    'harvested.Parsnip': 7,
    'cleared.Weeds': 4,
    'cleared.Dead Crop': 1,
  },
});

export const START = new Mirror({
  world: { ...world, day: 8, daysPlayed: 148 },
  players: {
    farmer: {
      ...farmer,
      location: 'FarmHouse',
      money: 500,
      stamina: 0.6,
      bag: [item('Radish', 3)],
      can: null,
      menu: { kind: 'letter', text: '', choices: [] },
    },
  },
});

export function compile(text: string, names: Names | null = NAMES): Predicate {
  const compiled = compilePredicate(text, names);
  if (!compiled.ok) throw new Error(`${text}: ${JSON.stringify(compiled.errors)}`);
  return compiled.predicate;
}
