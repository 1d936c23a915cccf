import type { Villager } from '../../../../../harness/contract/protocol/state.js';
import { placeName, refuse } from '../../core/edits.js';
import type { Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, face, type Script } from '../../core/script.js';
import { type Actor, type SimWorld, samePlace } from '../../core/world.js';
import { facts } from './facts.js';
import { offerGift, talk, turnFriendships } from './friendship.js';
import { save } from './save.js';
import { setup } from './setup.js';
import {
  changeVillager,
  holdVillager,
  isForFriends,
  makeWay,
  meetVillagers,
  moveVillagers,
  townOf,
  villagerAt,
} from './whereabouts.js';

export function villagerNamed(world: SimWorld, name: string): Villager {
  const { villagers } = townOf(world);
  const names = Object.keys(villagers);
  return (
    (names.includes(name) && villagers[name]) ||
    refuse(`The simulator has no villager named ${name}. It has ${names.join(', ')}.`)
  );
}

function* give(world: SimWorld, actor: Actor, action: ActionOf<'give'>): Script {
  const place = face(actor, action);
  if (!place) return blocked('out_of_reach');
  yield rules().actionTicks.interact;
  const stack = actor.bag[action.slot];
  // What cannot be shipped cannot be given: tools, weapons and large craftables.
  if (stack?.price === undefined) return blocked('no_item');
  const villager = villagerAt(world, place);
  if (villager) actor.menu = offerGift(world, actor, villager, stack);
  return DONE;
}

/** Where the villagers are, and what talk and gifts do to their friendship. */
export const mechanic: Mechanic = {
  facts,
  start: (world, { friendships = {} }) => meetVillagers(world, friendships),
  occupies: (world, place) => villagerAt(world, place) !== undefined || undefined,
  publishes: { villagers: (world) => townOf(world).villagers },
  actions: { give },
  farmerOnly: ['give'],
  open(world, place) {
    const name = villagerAt(world, place);
    return name === undefined ? undefined : () => talk(world, name);
  },
  bars: (world, _, exit) => isForFriends(world, exit) || undefined,
  tick: moveVillagers,
  startDay(world) {
    turnFriendships(world);
    Object.assign(townOf(world), { stops: {}, settledAt: null });
  },
  edits: {
    friendship(world, { villager, points }) {
      villagerNamed(world, villager);
      changeVillager(world, villager, { friendship: points });
    },
    villager(world, { villager, location, x, y }) {
      const place = { location, x, y };
      if (!samePlace(villagerNamed(world, villager), place)) {
        if (world.hasCharacter(place)) makeWay(world, place);
        if (!world.isFree(place) || world.isOccupied(place))
          refuse(`${placeName(place)} is not free to stand on.`);
      }
      holdVillager(world, villager, place);
    },
  },
  edited(world, { type }) {
    // Another date or other weather can mean another schedule at the same time of day.
    if (type === 'date' || type === 'weather') townOf(world).settledAt = null;
    moveVillagers(world);
  },
  setup,
  save,
};
