// Going down the mines for a floor, a monster or a find.
import { CHEST_STEP, LIFT_STEP, liftStops } from '../../../../harness/contract/protocol/mines.js';
import { floorOf } from '../../../../harness/contract/protocol/state.js';
import { MINE, monstersHere } from '../../../../harness/tools/paths/mines.js';
import { monsterRules, nodeRules } from '../../../world/sim/mechanics/mines/tables.js';
import { eatUpTo } from '../routines/bag.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { diggable, inReach, named, tilesOn, type Wants, work } from './ground.js';
import { type Done, held, isKept, makeRoom, SPENT, until } from './pace.js';

type Floors = readonly [top: number, bottom: number];

/** Where a new farmer can stay alive. */
const UPPER: Floors = [1, 29];
const HURT = 30;
const MOST_FLOORS = 5;
const TIRED = 40;

interface Trip {
  readonly floors: Floors;
  readonly isDone: Done;
  /** The arguments of `mine`, on the way through the floors. */
  readonly orders?: Record<string, unknown>;
  /** Work on a floor. If it makes no call, the farmer goes on down. */
  onFloor?(location: string): Play;
}

/** The lift's stop that is nearest to the floors, from above unless one lies among them. */
function stopFor({ state }: Player, [top, bottom]: Floors): number {
  return liftStops(state.farmer).findLast((stop) => stop <= top && stop <= bottom) ?? 0;
}

function* goDeeper(player: Player, { floors, orders, onFloor }: Trip): Play {
  const { farmer } = player.state;
  const [floor, stop] = [floorOf(farmer.location), stopFor(player, floors)];
  if (floor < stop) return yield call('descend', { floor: stop });
  if (floor === 0) return (yield* goTo(player, MINE)) ? yield call('descend') : undefined;
  // The chest of such a floor would stop `mine` if the bag were full.
  if (floor % CHEST_STEP === 0 && floor < floors[1]) return yield call('descend');
  if (floor < floors[0]) {
    const toStop = LIFT_STEP - (floor % LIFT_STEP);
    return yield call('mine', { ...orders, ore: false, floors: Math.min(toStop, floors[0] - floor) });
  }
  const { callsLeft } = player;
  if (onFloor) yield* onFloor(farmer.location);
  if (player.callsLeft !== callsLeft || floor >= floors[1]) return;
  if (orders?.ore) yield* makeRoom(player);
  yield call('mine', { ...orders, floors: onFloor ? 1 : Math.min(MOST_FLOORS, floors[1] - floor) });
}

/** Goes down day after day, and home whenever health, stamina or the floors run out. */
function delve(player: Player, trip: Trip): Play {
  return until(player, trip.isDone, function* () {
    const isKeptFood = ({ name }: { name: string }): boolean => isKept(player, name);
    if (player.state.farmer.stamina <= TIRED || player.state.farmer.health <= HURT)
      yield* eatUpTo(player, player.state.farmer.maxStamina, Number.MAX_VALUE, isKeptFood);
    const { health, stamina } = player.state.farmer;
    if (health > HURT && stamina > SPENT) yield* goDeeper(player, trip);
  });
}

export function* reachFloor(player: Player, floor: number, byLift: boolean): Play {
  const isDone = (): boolean => floorOf(player.state.farmer.location) === floor;
  if (byLift) yield call('descend', { floor });
  yield* delve(player, { floors: [floor, floor], isDone });
}

function within([top, bottom]: Floors): Floors {
  return [top, top > UPPER[1] ? bottom : Math.min(bottom, UPPER[1])];
}

interface Hunt {
  readonly weapon?: string | undefined;
  /** What the monster is hunted for. */
  readonly drop?: string;
}

export function hunt(player: Player, isDone: Done, monster: string, { weapon, drop }: Hunt = {}): Play {
  const arms = weapon ? { weapon } : {};
  const tried = new Set<string>();
  return delve(player, {
    floors: within(monsterRules().find(({ name }) => name === monster)?.floors ?? UPPER),
    isDone,
    orders: arms,
    *onFloor() {
      const [id, prey] =
        monstersHere(player.state).find(
          ([id, { name }]) => name === monster && !tried.has(`${player.day} ${id}`),
        ) ?? [];
      if (!prey) return;
      if (drop && held(player, drop) === 0) yield* makeRoom(player);
      tried.add(`${player.day} ${id}`);
      yield call('fight', { x: prey.x, y: prey.y, ...arms });
    },
  });
}

function nodeOf(item: string): ReturnType<typeof nodeRules>[number] | undefined {
  return nodeRules().find(({ drops }) => drops.some((drop) => drop.item === item));
}

const isStone: Wants = (tile) => tile?.thing?.kind === 'stone';

function slotsFor(player: Player, item: string): number {
  return held(player, item) > 0 ? 0 : 3;
}

/** Takes what lies on the floors, and the nodes that hold the item. Failing those, it breaks plain stones. */
export function prospect(player: Player, item: string, isDone: Done, liesAbout = false): Play {
  const node = nodeOf(item);
  const wants = liesAbout ? named(item) : node ? named(node.name) : isStone;
  return delve(player, {
    floors: within(node?.floors ?? UPPER),
    isDone,
    *onFloor(location) {
      if (tilesOn(player.state, location, wants).length === 0) return;
      const [tool, stamina] = liesAbout ? ['harvest', 0] : ['clear', 2 * (node?.health ?? 1.5)];
      yield* work(player, { tool, wants, location, stamina, slots: liesAbout ? 1 : slotsFor(player, item) });
    },
  });
}

/** Takes every node and pickup, floor after floor. */
export function strip(player: Player, isDone: Done): Play {
  return delve(player, { floors: UPPER, isDone, orders: { ore: true } });
}

/** Slays every monster, floor after floor. */
export function purge(player: Player, isDone: Done): Play {
  return delve(player, { floors: UPPER, isDone, orders: { monsters: 'all' } });
}

export function digFloors(player: Player, item: string, isDone: Done): Play {
  return delve(player, {
    floors: UPPER,
    isDone,
    *onFloor(location) {
      const wants = diggable(player, location);
      if (inReach(player.state, wants, 1).length > 0)
        yield* work(player, { tool: 'till', wants, location, stamina: 2, slots: slotsFor(player, item) });
    },
  });
}

/** A blast among fewer stones than this is a waste of a bomb. */
const WORTH_A_BOMB = 12;

export function blast(player: Player, item: string, bomb: string, isDone: Done): Play {
  const node = nodeOf(item);
  return delve(player, {
    floors: within(node?.floors ?? UPPER),
    isDone: () => isDone() || held(player, bomb) === 0,
    *onFloor(location) {
      const aims = tilesOn(player.state, location, node ? named(node.name) : isStone);
      if (aims.length < (node ? 1 : WORTH_A_BOMB)) return;
      yield* makeRoom(player, slotsFor(player, item));
      yield call('bomb', { item: bomb, ...(node && aims[0]) });
    },
  });
}
