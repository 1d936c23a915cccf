import { HAY, PRODUCE_TOOLS } from '../../../../../harness/contract/protocol/animals.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { catalogue } from '../../core/items.js';
import type { Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, face, move, type Script } from '../../core/script.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { milkOrShear, petting, pickingUp } from './care.js';
import { edits } from './edits.js';
import { facts } from './facts.js';
import { moveAnimals, movingDoor, ticksToNextStep } from './grazing.js';
import { drawingHay, putInTrough, storeMownGrass } from './hay.js';
import { hatch, incubate, isIncubator, showIncubator } from './incubator.js';
import { buyAnimal, giveBirth, sellAnimal } from './livestock.js';
import { passRanchNight, warmAnimals } from './night.js';
import { bowlsAmong, fillBowl, passPetNight, stroking } from './pets.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { changeRanch, recordsOf } from './state.js';
import { animalRules } from './tables.js';

function* press(deed: () => void): Script {
  deed();
  yield rules().actionTicks.interact;
  return DONE;
}

function* tend(world: SimWorld, actor: Actor, deed: () => void): Script {
  return actor === world.farmer ? yield* press(deed) : blocked('farmer_only');
}

function* swing(world: SimWorld, actor: Actor, tool: Item, action: ActionOf<'use'>): Script {
  const place = face(actor, action);
  if (!place) return blocked('out_of_reach');
  if (actor !== world.farmer) return blocked('farmer_only');
  return yield* move(world, actor, 'swing', rules().actionTicks.water, () => {
    if (actor.bag[action.slot] === tool) milkOrShear(world, actor, tool, place);
  });
}

/** Coops, barns and silos, the animals that live in them, their hay, and pets. */
export const mechanic: Mechanic = {
  facts,
  yields: () => [
    { item: HAY },
    ...Object.values(animalRules().species)
      .flatMap(({ produce, deluxe }) => [produce, deluxe?.item ?? produce])
      .map((id) => ({ item: catalogue().itemById.get(id)?.name ?? id })),
  ],
  start(world, { ranch, buildings }) {
    changeRanch(world, { ...ranch, bowls: bowlsAmong(buildings) });
  },
  publishes: {
    animals: (world) => recordsOf(world).animals,
    breeds: () => animalRules().breeds,
  },
  look: showIncubator,
  farmerOnly: ['adopt', 'rehome'],
  inMenu: ['adopt'],
  actions: {
    adopt: buyAnimal,
    rehome: sellAnimal,
    use(world, actor, action) {
      const tool = actor.bag[action.slot];
      return tool && PRODUCE_TOOLS.includes(tool.name) ? swing(world, actor, tool, action) : undefined;
    },
  },
  interact(world, actor, place) {
    const deed =
      petting(world, actor, place) ??
      stroking(world, actor, place) ??
      movingDoor(world, place) ??
      drawingHay(world, actor, place);
    // `machines` would hand over the egg.
    if (isIncubator(world.cell(place))) return press(() => undefined);
    return deed && tend(world, actor, deed);
  },
  gather: pickingUp,
  use(world, _actor, item, place) {
    if (item.kind === 'can') fillBowl(world, item, place);
    // No tool picks it up.
    return isIncubator(world.cell(place)) ? 'used' : undefined;
  },
  mown: storeMownGrass,
  receive: (world, actor, place, stack) =>
    incubate(world, actor, place, stack) ?? putInTrough(world, actor, place, stack),
  arrived: hatch,
  endDay: warmAnimals,
  ticksToEvent: ticksToNextStep,
  tick: moveAnimals,
  startDay(world) {
    passRanchNight(world);
    giveBirth(world);
    passPetNight(world);
  },
  edits,
  setup,
  save,
};
