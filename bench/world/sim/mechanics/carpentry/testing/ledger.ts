// The part of the ledger test that audits buildings, animals and hay.
import type { Action } from '../../../../../../harness/contract/protocol/actions.js';
import { HAY } from '../../../../../../harness/contract/protocol/animals.js';
import type { Edit } from '../../../../../../harness/contract/protocol/edits.js';
import { tilesOf } from '../../../../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../../../../harness/contract/protocol/mirror.js';
import { hayInSilos } from '../../../../../../harness/contract/protocol/ranch.js';
import { date, give, idOf } from '../../../testing/support.js';
import { animalRules, speciesOf } from '../../animals/tables.js';
import { AT_MARNIES, AT_ROBINS, animal, build } from '../../animals/testing/ranch.js';
import { blueprints } from '../tables.js';

const BREEDS = [
  ['Chicken', 'Coop'],
  ['Cow', 'Barn'],
  ['Duck', 'Coop'],
  ['Pig', 'Barn'],
  ['Cow', 'Coop'],
];
const JOBS = [
  ['build', 'Shipping Bin'],
  ['move', 'Coop'],
  ['move', 'Silo'],
  ['demolish', 'Silo2'],
  ['demolish', 'Shipping Bin2'],
  ['build', 'Well'],
  ['move', 'Barn'],
  ['demolish', 'Farmhouse'],
  ['build', 'Coop'],
  ['demolish', 'Well'],
];
const HERD = ['Bess', 'Dolly', 'Hen', 'Cow', 'Chicken'];

/** The fields of its actions, for any two whole numbers. */
export function ranchFields(pick: number, other: number): Partial<Record<Action['type'], object>> {
  const [breed, home] = BREEDS[pick % BREEDS.length] ?? [];
  const [job, name] = JOBS[pick % JOBS.length] ?? [];
  return {
    adopt: { breed, home },
    rehome: { animal: HERD[pick % HERD.length] },
    construct: { job, name, x: 8 + 2 * pick, y: 18 + 5 * other },
  };
}

export const RANCH_START: Edit[] = [
  date('spring', 3),
  { type: 'money', money: 20_000 },
  ...Object.entries({ Wood: 999, Stone: 300, Hay: 6, Egg: 3, 'Milk Pail': 1, Shears: 1 }).map(
    ([item, count]) => give(item, count),
  ),
  build('big_coop', 2, 40),
  build('barn', 2, 48),
  build('silo', 200, 57),
  build('silo', 0, 61),
  animal('White Cow', 'Bess', { ready: true }),
  animal('Sheep', 'Dolly', { ready: true, friendship: 500 }),
  animal('White Chicken', 'Hen', { ready: true }),
  ...tilesOf({ from: { x: 50, y: 30 }, to: { x: 54, y: 33 } }).map(
    (at): Edit => ({ type: 'thing', location: 'Farm', ...at, kind: 'grass' }),
  ),
];

type Site = { edits: Edit[] | ((state: GameState) => Edit[]); types: Action['type'][] };

const place = (location: string, x: number, y: number): Edit => ({ type: 'place', location, x, y });
const below =
  (name: string): Site['edits'] =>
  (state) => {
    const { location, x, y } = state.animals.get(name) ?? { location: 'Barn', x: 4, y: 4 };
    return [place(location, x, y + 1)];
  };

/** Those but the bed. An egg is laid or hatched by an edit, which puts nothing in the farmer's hands. */
export const RANCH_SITES: Site[] = [
  { edits: [...AT_ROBINS], types: ['interact', 'construct', 'construct'] },
  { edits: [...AT_MARNIES], types: ['interact', 'adopt', 'adopt'] },
  { edits: below('Bess'), types: ['use', 'use', 'interact'] },
  { edits: below('Dolly'), types: ['use', 'interact', 'rehome'] },
  { edits: [place('Barn', 6, 4)], types: ['interact'] },
  { edits: [place('Barn', 10, 4)], types: ['put'] },
  { edits: [place('Coop', 2, 4)], types: ['put', 'put', 'use', 'interact'] },
  { edits: [place('Farm', 52, 32)], types: ['use'] },
  {
    edits: [
      { type: 'object', location: 'Coop', x: 1, y: 6, item: idOf('Egg'), holds: [] },
      place('Coop', 1, 7),
    ],
    types: ['interact'],
  },
  {
    edits: (state) => {
      const { x, y } = state.buildings.get('Coop') ?? { x: 0, y: 0 };
      const due: Edit = {
        type: 'machine',
        location: 'Coop',
        x: 2,
        y: 3,
        item: idOf('Egg'),
        count: 1,
        minutes: 0,
      };
      return [due, place('Farm', x + 1, y + 3)];
    },
    types: ['interact'],
  },
];

/** The hay in the silos, and the animals by type. */
export function ranchGoods(state: GameState): [name: string, count: number][] {
  return [
    [HAY, hayInSilos(state)],
    ...[...state.animals.values()].map(({ type }): [string, number] => [type, 1]),
  ];
}

/** What one of a deed gives and takes: `g` is money. `held` is the item used, and `price` that of the animal named. */
export function ranchDeed(deed: string, name: string, held = '', price = 0): Record<string, number> {
  if (deed === 'produce' || deed === 'hatched') return { [name]: 1 };
  if (deed === 'hayCut' || deed === 'hayPlaced') return { [HAY]: deed === 'hayCut' ? 1 : -1 };
  if (deed === 'loaded' && name === 'Incubator') return { [held]: -1 };
  if (deed === 'animalsSold') return { [name]: -1, g: price };
  if (deed === 'animalsBought')
    return { [name]: 1, g: -(animalRules().breeds[speciesOf({ type: name }).breed]?.price ?? 0) };
  const blueprint = deed === 'ordered' && blueprints()[name];
  const cost = blueprint ? { ...blueprint.materials, g: blueprint.price ?? 0 } : {};
  return Object.fromEntries(Object.entries(cost).map(([item, count]) => [item, -count]));
}
