import { HAY } from '../../../../../harness/contract/protocol/animals.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { catalogue } from '../../core/items.js';
import type { Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { blocked, DONE, type Script } from '../../core/script.js';
import { milkOrShear, petting, pickingUp } from './care.js';
import { edits } from './edits.js';
import { moveAnimals, movingDoor, ticksToNextStep } from './grazing.js';
import { drawingHay, putInTrough, storeMownGrass } from './hay.js';
import { passRanchNight } from './night.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { changeRanch, recordsOf } from './state.js';
import { animalRules } from './tables.js';

function takesProduce(item: Item | null | undefined): boolean {
  return item?.kind === 'pail' || item?.kind === 'shears';
}

function* press(deed: () => void): Script {
  deed();
  yield rules().actionTicks.interact;
  return DONE;
}

function* leaveToFarmer(): Script {
  yield* [];
  return blocked('farmer_only');
}

/** Coops, barns and silos, the animals that live in them, and their hay. */
export const mechanic: Mechanic = {
  yields: () => [
    { item: HAY },
    ...Object.values(animalRules().species)
      .flatMap(({ produce, deluxe }) => [produce, deluxe?.item ?? produce])
      .map((id) => ({ item: catalogue().itemById.get(id)?.name ?? id })),
  ],
  start(world, { ranch }) {
    if (ranch) changeRanch(world, ranch);
  },
  publishes: {
    animals: (world) => recordsOf(world).animals,
    buildings: (world) => recordsOf(world).buildings,
  },
  actions: {
    use: (world, actor, { slot }) =>
      actor !== world.farmer && takesProduce(actor.bag[slot]) ? leaveToFarmer() : undefined,
  },
  interact(world, actor, place) {
    const deed = petting(world, actor, place) ?? movingDoor(world, place) ?? drawingHay(world, actor, place);
    return deed && press(deed);
  },
  gather: pickingUp,
  use(world, actor, item, place) {
    if (!takesProduce(item)) return undefined;
    milkOrShear(world, actor, item, place);
    return 'used';
  },
  mown: storeMownGrass,
  receive: putInTrough,
  ticksToEvent: ticksToNextStep,
  tick: moveAnimals,
  startDay: passRanchNight,
  edits,
  setup,
  save,
};
