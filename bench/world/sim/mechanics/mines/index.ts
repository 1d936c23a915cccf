import { isBlade } from '../../../../../harness/contract/protocol/arc.js';
import type { Monster } from '../../../../../harness/contract/protocol/state.js';
import { type SimThing, showThing } from '../../core/cell.js';
import { playerNamed, putPlayer, refuse } from '../../core/edits.js';
import { atlas, MINE } from '../../core/maps.js';
import { type EditOf, type Mechanic, PASS } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { blocked, move, type Script } from '../../core/script.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { clearThing } from '../clearing/hits.js';
import { attack, targetNear, wound } from './combat.js';
import {
  armFarmer,
  climbDown,
  closeFloors,
  copperNode,
  isShut,
  ladderUnderRock,
  openFloor,
  sitesOn,
  stockFloor,
} from './floors.js';
import { runMonsters, ticksToBeat } from './monsters.js';
import { hitRock, rockAt } from './rocks.js';
import { setup } from './setup.js';
import { floorAt, minesOf } from './state.js';
import { mines } from './tables.js';

function* descend(world: SimWorld, actor: Actor): Script {
  const depth = (floorAt(world, actor.location)?.depth ?? 0) + 1;
  if (depth > mines().floors) return blocked('closed');
  return yield* move(world, actor, 'fade', rules().actionTicks.warp, () => climbDown(world, actor, depth));
}

function stock(world: SimWorld, { stones, copper, monsters: names, ladder }: EditOf<'stock'>): void {
  const floor = floorAt(world, world.farmer.location) ?? refuse('The farmer is not on a floor of the mines.');
  const known = mines().monsters;
  const monsters = names.map(
    (name) =>
      known.find((rule) => rule.name === name) ??
      refuse(
        `The simulator has no monster named ${name}. It has ${known.map((rule) => rule.name).join(', ')}.`,
      ),
  );
  const sites = sitesOn(world, floor);
  const wanted = stones + copper + monsters.length + Number(ladder);
  if (wanted > sites.length) refuse(`The floor has room for ${sites.length} things, not ${wanted}.`);
  const things = [
    ...new Array<SimThing>(stones).fill({ kind: 'stone' }),
    ...new Array<SimThing>(copper).fill(copperNode()),
    ...new Array<SimThing>(Number(ladder)).fill({ kind: 'ladder' }),
  ];
  stockFloor(world, floor, { things, monsters }, sites);
}

const NO_MONSTERS: Record<string, Monster> = Object.freeze({});

function monsterRecords(world: SimWorld): Record<string, Monster> {
  const { floors } = minesOf(world);
  let records: Record<string, Monster> | undefined;
  for (const name in floors) {
    for (const { id, rule, location, x, y, health } of floors[name]?.monsters ?? []) {
      records ??= {};
      records[id] = { name: rule.name, location, x, y, health, maxHealth: rule.health };
    }
  }
  return records ?? NO_MONSTERS;
}

/** The floors of the mines, with their rocks, ladders and monsters. */
export const mechanic: Mechanic = {
  yields: () => [
    ...[mines().firstWeapon, 'Copper Ore', 'Geode'].map((item) => ({ item })),
    ...mines().monsters.flatMap(({ drops }) => drops),
  ],
  start: (world) => world.setCell({ location: MINE, ...atlas().mine.ladder }, { thing: { kind: 'ladder' } }),
  look({ thing }, look) {
    if (thing?.kind === 'ladder') showThing(look, { kind: 'ladder', name: 'Ladder' });
  },
  publishes: { monsters: monsterRecords },
  actions: { attack },
  use(world, actor, item, place) {
    const beast = isBlade(item) ? targetNear(world, place, 0) : undefined;
    const rock = rockAt(world, place);
    if (beast) wound(world, actor, item, beast);
    else if (rock && item.kind !== 'can') hitRock(world, actor, item, rock, place);
    else return undefined;
    return 'used';
  },
  interact: (world, actor, place) =>
    world.cell(place).thing?.kind === 'ladder' ? descend(world, actor) : undefined,
  bars: (world, actor, exit) => isShut(world, actor.location, exit.to) || undefined,
  arrived(world, actor) {
    if (actor === world.farmer) armFarmer(world);
  },
  ticksToEvent: ticksToBeat,
  tick: runMonsters,
  endDay: closeFloors,
  edits: {
    floor(world, { floor, player }) {
      const actor = playerNamed(world, player);
      putPlayer(
        world,
        actor,
        openFloor(world, floor) ?? refuse(`The simulator has floors 1 to ${mines().floors}, not ${floor}.`),
      );
    },
    stock,
    shortcut(world, { work, location, x, y }) {
      const place = { location, x, y };
      const rock = rockAt(world, place);
      if (work !== 'clear' || !rock) return PASS;
      clearThing(world, rock, place);
      return ladderUnderRock(world, place);
    },
  },
  setup,
};
