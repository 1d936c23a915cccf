import { isBlade } from '../../../../../harness/contract/protocol/arc.js';
import { BOMBS, BOTTOM_FLOOR, isBoots, STAIRCASE } from '../../../../../harness/contract/protocol/mines.js';
import type { Monster } from '../../../../../harness/contract/protocol/state.js';
import { type Stack, spend } from '../../core/bag.js';
import { showThing } from '../../core/cell.js';
import { atlas, MINE } from '../../core/maps.js';
import type { Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, face, move, type Script } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { burnFuses, lightBomb, ticksToBlast } from './bombs.js';
import { openChest } from './chests.js';
import { attack, targetNear, wound } from './combat.js';
import { edits } from './edits.js';
import { facts } from './facts.js';
import { armFarmer, closeFloors, isShut, reachFloor } from './floors.js';
import { callLift, chooseStop } from './lift.js';
import { runMonsters, ticksToBeat } from './monsters.js';
import { dig, hitRock, rockAt, stoneDrops } from './rocks.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { floorAt, minesOf } from './state.js';
import { LADDER } from './stock.js';
import { mines, monsterRules, nodeRules } from './tables.js';
import { growHealth, hold, knockOut, wear } from './wounds.js';

function* descend(world: SimWorld, actor: Actor): Script {
  const depth = (floorAt(world, actor.location)?.depth ?? 0) + 1;
  if (depth > BOTTOM_FLOOR) return blocked('closed');
  return yield* move(world, actor, 'fade', rules().actionTicks.warp, () => reachFloor(world, actor, depth));
}

/** The use of boots or a bomb. Undefined for any other item, and for a tile that is out of reach. */
function useGear(world: SimWorld, actor: Actor, action: ActionOf<'use'>): Script | undefined {
  const item = actor.bag[action.slot];
  if (!item || actor !== world.farmer || !(isBoots(item) || BOMBS.has(item.name))) return undefined;
  const place = face(actor, action);
  if (!place) return undefined;
  if (!isBoots(item)) return lightBomb(world, actor, item, place);
  return move(world, actor, 'swing', rules().actionTicks.menu, () => wear(actor, item));
}

/** Anywhere but on a floor with another below it, the staircase stays in the bag. */
function buildStaircase(world: SimWorld, actor: Actor, staircase: Stack, place: Place): void {
  const depth = floorAt(world, place.location)?.depth ?? BOTTOM_FLOOR;
  if (depth === BOTTOM_FLOOR || world.cell(place).thing || !world.hasRoom(place)) return;
  world.setCell(place, { thing: LADDER });
  spend(actor.bag, staircase);
}

const NO_MONSTERS: Record<string, Monster> = Object.freeze({});

/** Only those on a floor with a player, so that a read costs no more at the bottom than at the top. */
function monsterRecords(world: SimWorld): Record<string, Monster> {
  let records: Record<string, Monster> | undefined;
  for (const actor of world.actors.values()) {
    for (const { id, rule, location, x, y, health } of floorAt(world, actor.location)?.monsters ?? []) {
      records ??= {};
      records[id] = { name: rule.name, location, x, y, health, maxHealth: rule.health };
    }
  }
  return records ?? NO_MONSTERS;
}

function yields(): { item: string }[] {
  const { firstWeapon, chests, bands, pickups, dirt } = mines();
  const names = [
    firstWeapon,
    pickups.usual,
    ...Object.values(chests),
    ...bands.map(({ crystal }) => crystal),
  ];
  return [
    ...names.map((item) => ({ item })),
    ...pickups.others,
    ...dirt.finds,
    ...bands.flatMap(({ from }) => stoneDrops(from)),
    ...[...nodeRules(), ...monsterRules()].flatMap(({ drops }) => drops),
  ];
}

/** The floors of the mines, with their rocks, ladders, lift and monsters. */
export const mechanic: Mechanic = {
  facts,
  yields,
  start(world, { mines: past }) {
    const { farmer } = world;
    world.setCell({ location: MINE, ...atlas().mine.ladder }, { thing: LADDER });
    Object.assign(minesOf(world), { emptied: [...(past?.emptied ?? [])], healthLevel: farmer.levels.combat });
    if (past?.lowestFloor) farmer.lowestFloor = past.lowestFloor;
    if (past?.boots) farmer.boots = past.boots;
  },
  look({ thing }, look) {
    if (thing?.kind === 'ladder') showThing(look, { kind: 'ladder', name: 'Ladder' });
    if (thing?.kind === 'treasure') showThing(look, { kind: 'pickup', name: thing.name });
  },
  publishes: { monsters: monsterRecords },
  actions: { attack, use: useGear, choose: chooseStop },
  use(world, actor, item, place) {
    const onFloor = floorAt(world, place.location) !== undefined;
    if (onFloor) hold(world, actor, item);
    const beast = isBlade(item) ? targetNear(world, place, 0) : undefined;
    const rock = rockAt(world, place);
    if (item.name === STAIRCASE) buildStaircase(world, actor, item, place);
    else if (beast) wound(world, actor, item, beast);
    else if (rock && item.kind !== 'can') hitRock(world, actor, item, rock, place);
    else if (onFloor && item.kind === 'hoe' && !world.cell(place).thing) dig(world, actor, 'dug', place);
    else return undefined;
    return 'used';
  },
  interact: (world, actor, place) =>
    world.cell(place).thing?.kind === 'ladder' ? descend(world, actor) : undefined,
  gather: openChest,
  open: callLift,
  bars: (world, actor, exit) => isShut(world, actor.location, exit.to) || undefined,
  arrived(world, actor) {
    if (actor === world.farmer) armFarmer(world);
  },
  ticksToEvent: (world) => Math.min(ticksToBeat(world), ticksToBlast(world)),
  tick(world, fallen) {
    burnFuses(world);
    runMonsters(world);
    knockOut(world, fallen);
  },
  endDay: closeFloors,
  startDay: growHealth,
  edits,
  edited(world, { type }) {
    if (type === 'level') growHealth(world);
  },
  setup,
  save,
};
