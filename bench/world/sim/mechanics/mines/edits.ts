import { BOTTOM_FLOOR } from '../../../../../harness/contract/protocol/mines.js';
import type { SimThing } from '../../core/cell.js';
import { playerNamed, putPlayer, refuse, stackOf } from '../../core/edits.js';
import { type EditOf, type Edits, PASS } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { extendLift, openFloor, sitesOn, stockFloor } from './floors.js';
import { breakRock, rockAt } from './rocks.js';
import { floorAt } from './state.js';
import { LADDER, nodeOf, pickupOf, plainStone } from './stock.js';
import { monsterRules, nodeRules } from './tables.js';

function named<Rule extends { name: string }>(what: string, rules: readonly Rule[], name: string): Rule {
  return (
    rules.find((rule) => rule.name === name) ??
    refuse(`The simulator has no ${what} named ${name}. It has ${rules.map((rule) => rule.name).join(', ')}.`)
  );
}

function stock(world: SimWorld, edit: EditOf<'stock'>): void {
  const { stones, copper, nodes = [], pickups = [], ladder } = edit;
  const floor = floorAt(world, world.farmer.location) ?? refuse('The farmer is not on a floor of the mines.');
  const monsters = edit.monsters.map((name) => named('monster', monsterRules(), name));
  const sites = sitesOn(world, floor);
  const wanted = stones + copper + nodes.length + pickups.length + monsters.length + Number(ladder);
  if (wanted > sites.length) refuse(`The floor has room for ${sites.length} things, not ${wanted}.`);
  const things = [
    ...new Array<SimThing>(stones).fill(plainStone(floor.depth)),
    ...[...new Array<string>(copper).fill('Copper Node'), ...nodes].map((name) =>
      nodeOf(named('node', nodeRules(), name)),
    ),
    ...pickups.map((item) => pickupOf(stackOf({ item, count: 1 }))),
    ...(ladder ? [LADDER] : []),
  ];
  stockFloor(world, floor, { things, monsters }, sites);
}

export const edits: Edits = {
  floor(world, { floor, player }) {
    const actor = playerNamed(world, player);
    const arrival = openFloor(world, floor);
    putPlayer(world, actor, arrival ?? refuse(`The mines have floors 1 to ${BOTTOM_FLOOR}, not ${floor}.`));
    extendLift(world, floor);
  },
  lowest_floor({ farmer }, { floor }) {
    farmer.lowestFloor = floor;
  },
  stock,
  shortcut(world, { work, location, x, y }) {
    const place = { location, x, y };
    const rock = rockAt(world, place);
    return work === 'clear' && rock ? breakRock(world, undefined, 'mined', rock, place) : PASS;
  },
};
