import type { Action } from '../../../../../harness/contract/protocol/actions.js';
import type { BuildingType } from '../../../../../harness/contract/protocol/animals.js';
import { DIRECTIONS } from '../../../../../harness/contract/protocol/geometry.js';
import { measure } from '../../../conformance/measures.js';
import type { Move } from '../../../conformance/player.js';
import type { Probe, Step } from '../../../conformance/probe.js';
import { cannot } from '../../../conformance/stances.js';
import {
  act,
  CLOSE,
  clock,
  date,
  edit,
  FIRST_FREE_SLOT,
  give,
  interact,
  NIGHT,
  place,
  read,
} from '../../../conformance/steps.js';
import { groundOf, mapOf } from '../../../conformance/view.js';
import { isLand } from '../../core/maps.js';

function building(type: BuildingType, x: number, hay = 0): Move {
  return edit({ type: 'building', building: type, x, y: 22, hay, doorOpen: false });
}

const COW = edit({
  type: 'animal',
  animal: 'White Cow',
  name: 'Bess',
  home: 'Barn',
  friendship: 400,
  mood: 100,
  adult: true,
  ready: true,
});

/** In the game she wanders, so the farmer is put beside her first. */
function atCow(what: string, action: (x: number, y: number) => Action): Step {
  return measure(what, async (player) => {
    const { state } = player;
    const { x, y } = state.animals.get('Bess') ?? cannot('The cow is gone.');
    const sides = DIRECTIONS.map((step) => ({ x: x + step.x, y: y + step.y }));
    const side = sides.find((at) => isLand(mapOf(state, 'Barn'), at) && !state.tile('Barn', at)?.blocked);
    await player.do(place('Barn', side ?? cannot('The cow cannot be reached.')), act(action(x, y)));
  });
}

const CARE = read('animals.Bess.friendship', 'animals.Bess.mood', 'animals.Bess.pettedToday');

export const PROBES: readonly Probe[] = [
  {
    name: 'animal care',
    rules: ['care', 'mood', 'produceStamina', 'produceExperience'],
    steps: [
      building('barn', 58),
      building('silo', 66, 10),
      COW,
      give('Milk Pail'),
      place('Barn', { x: 6, y: 4 }),
      interact({ x: 6, y: 3 }),
      place('Barn', { x: 8, y: 4 }),
      act({ type: 'put', slot: FIRST_FREE_SLOT + 1, count: 1, x: 8, y: 3 }),
      ...read('buildings', 'here'),
      atCow('pet the cow', (x, y) => ({ type: 'interact', x, y })),
      atCow('milk the cow', (x, y) => ({ type: 'use', slot: FIRST_FREE_SLOT, x, y })),
      ...CARE,
      ...read('bag.Milk', 'farmer.stamina', 'experience.farming', 'counters'),
      ...NIGHT,
      ...CARE,
      ...NIGHT,
      ...CARE,
    ],
  },
  {
    name: 'buying and selling animals',
    rules: ['breeds', 'resale'],
    steps: [
      building('big_barn', 58),
      COW,
      atCow('sell the cow', () => ({ type: 'rehome', animal: 'Bess' })),
      ...read('farmer.money', 'counters'),
      date('spring', 4),
      clock(1000),
      edit({ type: 'money', money: 5000 }),
      edit({ type: 'villager', villager: 'Marnie', location: 'AnimalShop', x: 12, y: 14 }),
      place('AnimalShop', { x: 12, y: 16 }),
      interact({ x: 12, y: 15 }),
      act({ type: 'adopt', breed: 'Goat', home: 'Barn' }),
      CLOSE,
      ...read('farmer.money', 'animals.Goat.adult', 'animals.Goat.full', 'animals.Goat.price', 'counters'),
    ],
  },
  {
    name: 'animal houses',
    rules: ['buildings'],
    expected: 'The size of each room, and where its way out is, are approximate.',
    steps: [
      building('deluxe_coop', 50),
      building('deluxe_barn', 58),
      ...['Coop', 'Barn'].flatMap((name) => [
        measure(`survey the ${name}`, async ({ state }) => {
          const map = mapOf(state, name);
          return { ground: groundOf(map), exits: map.exits, troughs: map.troughs };
        }),
        ...read('measured'),
      ]),
    ],
  },
];
