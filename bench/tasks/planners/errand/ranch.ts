// Keeping animals, and buying and selling them.
import { type Animal, HAY, INCUBATOR, PETS } from '../../../../harness/contract/protocol/animals.js';
import { RANCHER } from '../../../../harness/contract/protocol/carpentry.js';
import { hungryIn, troughsIn } from '../../../../harness/contract/protocol/ranch.js';
import { titleOf } from '../../../../harness/tools/farmer/building.js';
import { waitUntil } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { haveBuilt, standing } from './building.js';
import { among, FARM, named, openWay, tilesOn, work } from './ground.js';
import { type Done, held, toGo, until, untilNone } from './pace.js';
import { atCounter, fetch } from './town.js';

/** By produce, the animal that gives it. */
export const GIVEN_BY: Readonly<Record<string, string>> = {
  Egg: 'Chicken',
  'Duck Egg': 'Duck',
  Milk: 'Cow',
  'Goat Milk': 'Goat',
  Wool: 'Sheep',
  Truffle: 'Pig',
};

/** Without a kind, all of them. */
function herd({ state }: Player, kind = ''): [name: string, animal: Animal][] {
  return [...state.animals].filter(([, { type }]) => type.endsWith(kind));
}

/** Pets those on the map of the first that is due. */
export function* pet(player: Player, kind?: string): Play {
  const { location } = player.state.farmer;
  const due = herd(player, kind).flatMap(([, one]) => (one.pettedToday ? [] : one.location));
  const [map] = due.includes(location) ? [location] : due;
  if (map && (yield* goTo(player, map))) yield call('tend', { work: 'pet' });
}

export function* fillBowl(player: Player): Play {
  if (herd(player).every(([, { bowl }]) => bowl?.watered !== false)) return;
  if (yield* goTo(player, FARM)) yield call('tend', { work: 'water' });
}

/** Fills every trough, so that it need not be done each day. */
function* fillTroughs(player: Player, home: string): Play {
  const count = troughsIn(player.state, home).empty.length;
  yield* fetch(player, HAY, count);
  if (yield* goTo(player, home)) yield call('feed', { count });
}

export function fillBenches(player: Player, count: number): Play {
  const unfilled = (): string[] =>
    [...player.state.buildings.keys()].filter((home) => troughsIn(player.state, home).empty.length > 0);
  const goal = unfilled().length - count;
  return untilNone(
    player,
    () => unfilled().length - Math.max(0, goal),
    () => fillTroughs(player, unfilled()[0] ?? ''),
  );
}

function* feedHungry(player: Player, kind?: string): Play {
  for (const home of new Set(herd(player, kind).map(([, one]) => one.home)))
    if (hungryIn(player.state, home) > 0) yield* fillTroughs(player, home);
}

/** A day's care, as far as it is still to be given. */
export function* care(player: Player, kind?: string): Play {
  yield* pet(player, kind);
  if (!kind || PETS.includes(kind)) yield* fillBowl(player);
  if (herd(player, kind).every(([, one]) => one.pettedToday)) yield* feedHungry(player, kind);
}

export function* setDoor(player: Player, building: string, open: boolean): Play {
  const door = player.state.buildings.get(building)?.animalDoor;
  if (!door || door.open === open || !(yield* goTo(player, FARM))) return;
  yield* openWay(player, among([door]));
  yield call('animal_door', { building, open });
}

/** Opens the doors of these types of building, once they all stand, and with `close` shuts them again. */
export function* workDoors(player: Player, titles: readonly string[], close: boolean): Play {
  for (const title of titles) yield* haveBuilt(player, title);
  for (const [building = ''] of titles.map((title) => standing(player.state, title))) {
    yield* setDoor(player, building, true);
    if (close) yield* setDoor(player, building, false);
  }
}

/** A pig digs at the first step of the clock on which it is out. */
const PIGS_OUT = 6 * 60 + 20;

export function takeProduce(player: Player, item: string, isDone: Done, tool?: string): Play {
  const kind = GIVEN_BY[item];
  return until(player, isDone, function* () {
    const [[, animal] = []] = herd(player, kind);
    if (!animal) return;
    if (kind === 'Pig') {
      yield* setDoor(player, animal.home, true);
      yield* waitUntil(player, PIGS_OUT);
    }
    const maps = tool ? [] : [FARM, ...player.state.buildings.keys()];
    const location = maps.find((map) => tilesOn(player.state, map, named(item)).length > 0);
    if (location) return yield* work(player, { tool: 'harvest', wants: named(item), location, slots: 1 });
    if (!animal.produce) return yield* feedHungry(player, kind);
    const { tool: needed } = animal.produce;
    yield* fetch(player, needed, 1);
    if (yield* goTo(player, animal.location))
      yield call('tend', { work: needed === 'Shears' ? 'shear' : 'milk' });
  });
}

export function hatch(player: Player, kind: string, count: number): Play {
  const egg = Object.keys(GIVEN_BY).find((item) => GIVEN_BY[item] === kind) ?? '';
  return untilNone(player, toGo(player, count, 'hatched'), function* () {
    const { state } = player;
    const location = [...state.buildings.keys()].find((home) => tilesOn(state, home, named(INCUBATOR))[0]);
    const [at] = location ? tilesOn(state, location, named(INCUBATOR)) : [];
    if (!location || !at) return;
    const status = state.tile(location, at)?.thing?.machine?.status;
    if (status === 'ready') yield* goTo(player, state.farmer.location === location ? FARM : location);
    if (status !== 'empty') return;
    yield* takeProduce(player, egg, () => held(player, egg) > 0);
    yield* work(player, { tool: 'load', item: egg, wants: named(INCUBATOR), location });
  });
}

export function* buyAnimals(player: Player, kind: string, count: number): Play {
  const needs = player.state.breeds.get(kind)?.requires;
  if (needs && herd(player, kind).length === 0) yield* haveBuilt(player, titleOf(player.state, needs));
  yield* untilNone(player, toGo(player, count, 'animalsBought'), function* () {
    yield* atCounter(player, RANCHER);
    yield call('livestock', { work: 'buy', animal: kind });
  });
}

export function sellAnimals(player: Player, kind: string, count: number): Play {
  return untilNone(player, toGo(player, count, 'animalsSold'), function* () {
    const [[name, animal] = []] = herd(player, kind);
    if (!animal) yield* buyAnimals(player, kind, 1);
    else if (yield* goTo(player, animal.location)) yield call('livestock', { work: 'sell', animal: name });
  });
}
