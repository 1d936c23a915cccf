// The pieces of work that modes are made of. Each reads the state with its companion as `farmer`.
import { DIRECTIONS, distance, type Point, reach, tileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { FARMER, floorOf, type Tile } from '../../contract/protocol/state.js';
import type { Tool, ToolResult } from '../../contract/session/tool.js';
import { isFull, slotOfKind } from '../farmer/bag.js';
import { CLEAR, HARVEST, WATER } from '../farmer/farming.js';
import { castOnce } from '../farmer/fishing.js';
import { hunt, LOW_HEALTH, SWING_TICKS } from '../farmer/mining.js';
import { refill } from '../farmer/refill.js';
import { type Job, workTiles } from '../farmer/tile-work.js';
import { act } from '../paths/act.js';
import { climbDown, ladderHere, MINE, monstersHere } from '../paths/mines.js';
import { findPath } from '../paths/path.js';
import { stepTowards, travelTo } from '../paths/walk.js';

interface Chore {
  /** Identifies the chore's target. If the chore fails, that target is skipped for a while. */
  readonly key: string;
  readonly status: string;
  /** Returns the reason if it fails. */
  run(game: GamePort): Promise<string | undefined>;
}

export type Finder = (state: GameState, isShunned: (key: string) => boolean) => Chore | undefined;

const FARM = 'Farm';
/** A follower keeps this near, and a fighter goes for monsters this near. */
const NEAR = 3;
/** Steps after which a follower looks again. */
const LEG = 6;

/** Tries the finders in order, and returns the first chore that one of them finds. */
export function firstOf(...finders: Finder[]): Finder {
  return (state, isShunned) => {
    for (const find of finders) {
      const chore = find(state, isShunned);
      if (chore && !isShunned(chore.key)) return chore;
    }
    return undefined;
  };
}

function when(holds: (state: GameState) => boolean, find: Finder): Finder {
  return (state, isShunned) => (holds(state) ? find(state, isShunned) : undefined);
}

function failureOf({ ok, text, tiles }: ToolResult): string | undefined {
  return ok ? undefined : (tiles?.[0]?.note ?? text.replace(/\.$/, ''));
}

function using(tool: Tool, args: object): Chore['run'] {
  return async (game) => failureOf(await tool.run(args, game));
}

/** A chore is one tile, but its blade may take whatever the farm's chores would take anyway. */
const isChore = ({ thing, crop }: Tile): boolean => thing?.kind === 'weeds' || crop?.ripe === true;

function some<T>(items: Iterable<T>, holds: (item: T) => boolean): boolean {
  for (const item of items) if (holds(item)) return true;
  return false;
}

/** Works the wanted tile that is the shortest walk away. */
function tileChore(
  status: string,
  job: Job,
  among: 'tiles' | 'notable',
  isWanted: (tile: Tile) => boolean,
): Finder {
  return (state, isShunned) => {
    const { farmer } = state;
    const { location } = farmer;
    const keyOf = (tile: string): string => `${status} ${location} ${tile}`;
    const tiles = state[among](location);
    const isDue = (key: string): boolean => {
      const tile = tiles.get(key);
      return tile !== undefined && isWanted(tile) && !isShunned(keyOf(key));
    };
    if (!some(tiles.keys(), isDue)) return undefined;
    const beside = ({ x, y }: Point): Point | undefined =>
      DIRECTIONS.map((step) => ({ x: x + step.x, y: y + step.y })).find((at) => isDue(tileKey(at)));
    const path = findPath(state, { location, from: farmer, isGoal: (at) => beside(at) !== undefined });
    const at = path && beside(path.at(-1) ?? farmer);
    if (!at) return undefined;
    const run: Chore['run'] = async (game) => failureOf(await workTiles(game, job, [at], isChore));
    return { key: keyOf(tileKey(at)), status, run };
  };
}

function goTo(location: string): Finder {
  const run: Chore['run'] = async (game) => (await travelTo(game, location))?.why;
  return ({ farmer }) =>
    farmer.location === location
      ? undefined
      : { key: `go ${location}`, status: `walking to ${location}`, run };
}

const hasStamina = ({ farmer }: GameState): boolean => farmer.stamina > 0;
const isUnderground = ({ farmer }: GameState): boolean => floorOf(farmer.location) > 0;
const isHurt = ({ farmer }: GameState): boolean => farmer.health <= LOW_HEALTH;
const isThirsty = ({ soil, crop }: Tile): boolean => soil === 'dry' && !!crop && !crop.dead && !crop.ripe;

const watering = tileChore('watering', WATER, 'notable', isThirsty);
const waterOrRefill: Finder = (state, isShunned) => {
  const chore = watering(state, isShunned);
  if (!chore || state.farmer.can?.water !== 0) return chore;
  return { key: `refill ${state.farmer.location}`, status: 'refilling the can', run: using(refill, {}) };
};

export const farming: Finder = firstOf(
  when(
    ({ farmer }) => !isFull(farmer),
    tileChore('harvesting', HARVEST, 'notable', ({ crop }) => crop?.ripe === true),
  ),
  when(hasStamina, waterOrRefill),
  goTo(FARM),
  when(
    (state) => hasStamina(state) && state.farmer.location === FARM,
    tileChore('clearing debris', CLEAR, 'tiles', ({ thing }) =>
      ['weeds', 'stone', 'twig'].includes(thing?.kind ?? ''),
    ),
  ),
);

/** Auto-combat: strikes what is within reach, without taking a step. */
export const defending: Finder = (state) => {
  const { farmer } = state;
  const slot = slotOfKind(farmer, 'weapon', 'scythe');
  if (slot === undefined || !monstersHere(state).some(([, one]) => reach(one, farmer) <= 1)) return undefined;
  const run: Chore['run'] = async (game) => {
    // A swing that times out is no failure: the monster stepped away.
    const { setback } = await act(game, { type: 'attack', slot }, SWING_TICKS);
    return setback?.reason && setback.why;
  };
  return { key: 'defend', status: 'fighting', run };
};

const hunting: Finder = (state, isShunned) => {
  const [id, prey] =
    monstersHere(state).find(([id, one]) => reach(one, state.farmer) <= NEAR && !isShunned(`hunt ${id}`)) ??
    [];
  if (id === undefined || !prey) return undefined;
  return { key: `hunt ${id}`, status: `fighting a ${prey.name}`, run: (game) => hunt(game, id) };
};

const breaking = when(
  (state) => hasStamina(state) && isUnderground(state),
  tileChore('breaking stones', CLEAR, 'tiles', ({ thing }) => thing?.kind === 'stone'),
);

const descending: Finder = (state) =>
  ladderHere(state) && {
    key: `descend ${state.farmer.location}`,
    status: 'going down the ladder',
    run: async (game) => (await climbDown(game))?.why,
  };

const enteringMine = when((state) => !isUnderground(state), goTo(MINE));

/** Low on health, a companion leaves the floors, and does not go down again. */
function underground(work: Finder): Finder {
  return (state, isShunned) =>
    (isHurt(state) ? when(isUnderground, goTo(MINE)) : firstOf(hunting, work))(state, isShunned);
}

export const mining: Finder = underground(firstOf(breaking, descending, enteringMine));

const catchingUp: Finder = (state, isShunned) => {
  const { farmer: self } = state;
  const leader = state.players.get(FARMER) ?? self;
  if (leader.location !== self.location) {
    const depth = floorOf(leader.location);
    if (depth > floorOf(self.location)) return firstOf(descending, breaking, enteringMine)(state, isShunned);
    return goTo(depth > 0 ? MINE : leader.location)(state, isShunned);
  }
  if (distance(self, leader) <= NEAR) return undefined;
  const isNear = (at: Point): boolean => distance(at, leader) < NEAR;
  return {
    key: `follow ${self.location} ${tileKey(leader)}`,
    status: 'following',
    run: async (game) => ((await stepTowards(game, isNear, LEG)) ? undefined : 'no path leads to the farmer'),
  };
};

export const following: Finder = (state, isShunned) => {
  const leadsDown = floorOf(state.players.get(FARMER)?.location ?? '') > 0;
  return (leadsDown ? underground(catchingUp) : firstOf(hunting, catchingUp))(state, isShunned);
};

export const fishing: Finder = when(
  (state) => hasStamina(state) && !isFull(state.farmer),
  ({ farmer }) => ({
    key: `fish ${farmer.location}`,
    status: 'fishing',
    async run(game) {
      const why = await using(castOnce, {})(game);
      // A cast that cost stamina but lost its fish is only bad luck, so the companion casts again.
      return (await game.read()).farmer.stamina < farmer.stamina ? undefined : why;
    },
  }),
);
