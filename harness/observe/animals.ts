import { groupBy } from '../base/collections.js';
import { type Animal, INCUBATOR } from '../contract/protocol/animals.js';
import { type GameState, thingsOn } from '../contract/protocol/mirror.js';
import { hungryIn, troughsIn } from '../contract/protocol/ranch.js';
import type { Briefing } from '../contract/session/session.js';
import { formatPoint } from '../contract/text/tiles.js';
import { tend } from '../tools/farmer/animals.js';
import { whenDue } from '../tools/farmer/building.js';
import { livestock } from '../tools/farmer/livestock.js';

/** More than this many on a map are listed by kind, since a line for each would be cut short. */
const MOST_SINGLY = 8;

function conditionOf({ type, adult, pettedToday, full, produce, bowl }: Animal): string {
  const notes = [
    `${adult ? '' : 'baby '}${type}`,
    pettedToday ? 'petted' : 'not petted',
    produce && `has ${produce.name}`,
    bowl ? `bowl ${bowl.watered ? 'full' : 'empty'}` : full && 'has eaten',
  ];
  return notes.filter(Boolean).join(', ');
}

function feelingsOf(animals: readonly Animal[]): string {
  const ranges = (['friendship', 'mood'] as const).flatMap((key) => {
    const values = animals.flatMap((animal) => animal[key] ?? []);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.length > 0 ? `${key} ${low === high ? low : `${low} to ${high}`}` : [];
  });
  return ranges.join(', ');
}

function listAnimals(here: readonly [string, Animal][]): string[] {
  if (here.length <= MOST_SINGLY)
    return here.map(
      ([name, one]) => `- ${name}, ${conditionOf(one)}, ${feelingsOf([one])}: ${formatPoint(one)}`,
    );
  return [...groupBy(here, ([, one]) => conditionOf(one))].map(([condition, alike]) => {
    const names = alike.map(([name]) => name).sort();
    return `- ${alike.length} ${condition}, ${feelingsOf(alike.map(([, one]) => one))}: ${names.join(', ')}`;
  });
}

function describeHome(state: GameState, name: string, open: boolean): string {
  const herd = [...state.animals.values()].filter(({ home }) => home === name);
  const counts: [number, string][] = [
    [herd.filter(({ location }) => location !== name).length, 'outside'],
    [herd.filter(({ pettedToday }) => !pettedToday).length, 'not petted'],
    [hungryIn(state, name), 'without food'],
    [herd.filter(({ produce }) => produce?.tool === 'Milk Pail').length, 'to milk'],
    [herd.filter(({ produce }) => produce?.tool === 'Shears').length, 'to shear'],
    [thingsOn(state, name, 'pickup').length, 'to pick up'],
  ];
  const { full, empty } = troughsIn(state, name);
  const notes = counts.flatMap(([count, what]) => (count > 0 ? [`, ${count} ${what}`] : [])).join('');
  const troughs = `${full.length} of ${full.length + empty.length} troughs full`;
  const eggs = [...state.tiles(name).values()].flatMap(({ thing }) => {
    const { status, due } = (thing?.name === INCUBATOR && thing.machine) || {};
    if (status === 'ready') return '; an egg hatches when you next come in, if there is room';
    return due ? `; an egg is due ${whenDue(state, due.daysPlayed)} at ${due.time}` : [];
  });
  return `${name}: ${herd.length} animals${notes}; ${troughs}; animal door ${open ? 'open' : 'closed'}${eggs.join('')}`;
}

/** Every building in a line, and the animals of the farmer's map, if the scenario has their kit. */
export function describeAnimals(state: GameState, { tools }: Briefing): string[] {
  if (!tools.some(({ name }) => name === tend.name || name === livestock.name)) return [];
  const buildings = [...state.buildings].flatMap(([name, { animalDoor, hay, capacity }]) => {
    if (animalDoor) return describeHome(state, name, animalDoor.open);
    return hay === undefined ? [] : `${name}: ${hay} of ${capacity} hay`;
  });
  const here = listAnimals(
    [...state.animals].filter(([, { location }]) => location === state.farmer.location),
  ).sort();
  const away = [...state.animals]
    .filter(([, { home, location }]) => !state.buildings.has(home) && location !== state.farmer.location)
    .map(([name, { type, location }]) => `${name}, your ${type}, is on ${location}`);
  return [...buildings.sort(), ...away.sort(), ...here];
}
