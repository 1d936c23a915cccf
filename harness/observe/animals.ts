import type { Animal } from '../contract/protocol/animals.js';
import type { GameState } from '../contract/protocol/mirror.js';
import { hungryIn, troughsIn } from '../contract/protocol/ranch.js';
import type { Briefing } from '../contract/session/session.js';
import { formatPoint } from '../contract/text/tiles.js';
import { tend } from '../tools/farmer/animals.js';

function describeAnimal(name: string, animal: Animal): string {
  const { type, adult, friendship, mood, pettedToday, full, produce, bowl } = animal;
  const notes = [
    pettedToday ? 'petted' : 'not petted',
    produce && `has ${produce.name}`,
    bowl ? `bowl ${bowl.watered ? 'full' : 'empty'}` : full && 'has eaten',
    `friendship ${friendship}`,
    mood !== undefined && `mood ${mood}`,
  ];
  return `- ${name}, ${adult ? '' : 'baby '}${type}, ${notes.filter(Boolean).join(', ')}: ${formatPoint(animal)}`;
}

function describeHome(state: GameState, name: string, open: boolean): string {
  const herd = [...state.animals.values()].filter(({ home }) => home === name);
  const counts: [number, string][] = [
    [herd.filter(({ location }) => location !== name).length, 'outside'],
    [herd.filter(({ pettedToday }) => !pettedToday).length, 'not petted'],
    [hungryIn(state, name), 'without food'],
    [herd.filter(({ produce }) => produce?.tool === 'Milk Pail').length, 'to milk'],
    [herd.filter(({ produce }) => produce?.tool === 'Shears').length, 'to shear'],
    [[...state.notable(name).values()].filter(({ thing }) => thing?.kind === 'pickup').length, 'to pick up'],
  ];
  const { full, empty } = troughsIn(state, name);
  const notes = counts.flatMap(([count, what]) => (count > 0 ? [`, ${count} ${what}`] : [])).join('');
  const troughs = `${full.length} of ${full.length + empty.length} troughs full`;
  return `${name}: ${herd.length} animals${notes}; ${troughs}; animal door ${open ? 'open' : 'closed'}`;
}

/** Every building in a line, and the animals of the farmer's map, if the scenario has their kit. */
export function describeAnimals(state: GameState, { tools }: Briefing): string[] {
  if (!tools.some(({ name }) => name === tend.name)) return [];
  const buildings = [...state.buildings].map(([name, { animalDoor, hay, capacity }]) =>
    animalDoor ? describeHome(state, name, animalDoor.open) : `${name}: ${hay} of ${capacity} hay`,
  );
  const here = [...state.animals]
    .filter(([, { location }]) => location === state.farmer.location)
    .map(([name, animal]) => describeAnimal(name, animal))
    .sort();
  const away = [...state.animals]
    .filter(([, { home, location }]) => !state.buildings.has(home) && location !== state.farmer.location)
    .map(([name, { type, location }]) => `${name}, your ${type}, is on ${location}`);
  return [...buildings.sort(), ...away.sort(), ...here];
}
