import { isRecord } from '../../harness/model/json.js';
import { groundAt, isFloor } from '../../harness/nav/ground.js';
import type { Action, CommandResult } from '../../harness/protocol/actions.js';
import type { Edit } from '../../harness/protocol/edits.js';
import { DIRECTIONS, distance, type Point, parseTileKey, tilesOf } from '../../harness/protocol/geometry.js';
import { type Bridge, BridgeError } from '../../harness/protocol/messages.js';
import { type GameState, Mirror } from '../../harness/protocol/mirror.js';
import { FARMER, GROUND, type Monster } from '../../harness/protocol/state.js';
import { Watch } from '../referee/watch.js';
import type { fishing, mines } from '../sim/adventure-tables.js';
import type { Mechanics } from '../sim/mechanics.js';

/** Something to look at. The two backends must give the same value, unless it says otherwise. */
export interface Reading {
  /** A dotted path into `viewOf`, such as `farmer.stamina` or `bag.Wood`. */
  readonly read: string;
  /** The values may be this far apart. */
  readonly within?: number;
  /** For what chance decides: both values must be in this range. */
  readonly between?: readonly [number, number];
  /** For what chance decides: both values must be among these. */
  readonly oneOf?: readonly string[];
}

/** An entry of mechanics.yaml, mines.yaml or fishing.yaml. */
export type Rule = keyof (Mechanics & ReturnType<typeof mines> & ReturnType<typeof fishing>);

/** The farmer takes a step, unless `by` names a companion. */
export type Step =
  | { readonly edit: Edit }
  /** With `anyEnding`, it may end otherwise on the game, as when a cutscene cuts in. */
  | { readonly act: Action; readonly by?: string; readonly anyEnding?: true }
  /** Is put on the nearest shore with open water ahead, and casts the rod of this name. */
  | { readonly cast: string }
  /** Uses the item of this name from the bag, on `at`, or else on what was last stood beside, or else on `TARGET`. */
  | { readonly use: string; readonly at?: Point; readonly by?: string }
  /** Is put beside the thing or monster of this name on the farmer's map, wherever chance has it. */
  | { readonly beside: string; readonly interact?: true; readonly by?: string }
  | Reading;

export interface Probe {
  readonly name: string;
  /** The entries of fixtures/rules that it tests. */
  readonly rules?: readonly Rule[];
  /** Applied to a new farm. By default, `YARD`. */
  readonly setup?: readonly Edit[];
  readonly steps: readonly Step[];
}

/** Where the farmer stands in the yard, and the tile below. */
export const STAND = { location: 'Farm', x: 64, y: 19 } as const;
export const TARGET = { location: 'Farm', x: 64, y: 20 } as const;

/** Bare ground south of the house, on a day with no event, and dry days ahead. */
export const YARD: readonly Edit[] = [
  { type: 'clear', location: 'Farm', x: 58, y: 17, width: 11, height: 10 },
  { type: 'place', ...STAND },
  { type: 'forecast', days: Array.from({ length: 8 }, () => 'sun') },
];

/** Longer than a night. */
const BUDGET_TICKS = 20_000;
const TALLIES = ['bag', 'qualities', 'farm', 'here', 'counters'];
/** The game's shortest cast lands two tiles out, and a bank may take up the first. */
const OPEN_WATER = [1, 2, 3];

function tally(entries: readonly (readonly [string | number, number])[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const [key, count] of entries) counts[key] = (counts[key] ?? 0) + count;
  return counts;
}

function monstersNear(state: GameState): Monster[] {
  return [...state.monsters.values()].filter(({ location }) => location === state.farmer.location);
}

function viewOf(state: GameState, last: CommandResult | undefined): Record<string, unknown> {
  const items = state.farmer.bag.flatMap((item) => item ?? []);
  const thingsOn = (location: string): Record<string, number> =>
    tally([...state.tiles(location).values()].map(({ thing }) => [thing?.name ?? 'soil', 1]));
  return {
    world: state.world,
    farmer: state.farmer,
    tile: state.tile(TARGET.location, TARGET),
    /** Of the last action. */
    ticks: last?.ticks,
    slots: state.farmer.bag.map((item) => item && `${item.count} ${item.name}`),
    bag: tally(items.map(({ name, count }) => [name, count])),
    qualities: tally(items.map(({ quality, count }) => [quality, count])),
    /** Tiles, by the name of the thing on them, or as `soil`. */
    farm: thingsOn('Farm'),
    /** The same, on the farmer's map. */
    here: thingsOn(state.farmer.location),
    /** By name and quality, such as `Parsnip 2`. */
    prices: Object.fromEntries(items.map(({ name, quality, price }) => [`${name} ${quality}`, price])),
    offers: Object.fromEntries(state.farmer.menu?.offers?.map(({ name, price }) => [name, price]) ?? []),
    players: Object.fromEntries(state.players),
    bags: Object.fromEntries(
      [...state.players].map(([id, { bag }]) => [
        id,
        tally(bag.flatMap((item) => (item ? [[item.name, item.count] as const] : []))),
      ]),
    ),
    /** On the farmer's map, by name. */
    monsters: Object.fromEntries(monstersNear(state).map((monster) => [monster.name, monster])),
    bin: state.bin,
    recipes: Object.fromEntries(state.recipes),
    villagers: Object.fromEntries(state.villagers),
    counters: Object.fromEntries([...state.counters].map(([key, count]) => [key.replace('.', ' '), count])),
  };
}

function valueAt(view: unknown, path: string): unknown {
  const keys = path.split('.');
  const value = keys.reduce(
    (inner, key) => (Array.isArray(inner) ? inner[Number(key)] : isRecord(inner) ? inner[key] : undefined),
    view,
  );
  // The game keeps stamina as a float.
  if (typeof value === 'number') return Math.round(value * 100) / 100;
  return value ?? (TALLIES.includes(keys[0] ?? '') ? 0 : null);
}

function slotOf(name: string, state: GameState, player = FARMER): number {
  const slot = state.players.get(player)?.bag.findIndex((item) => item?.name === name) ?? -1;
  if (slot < 0) throw new BridgeError('bad_edit', `The bag holds no ${name}.`);
  return slot;
}

function actionOf(
  step: Extract<Step, { act: Action } | { use: string }>,
  state: GameState,
  target: Point,
): Action {
  if ('act' in step) return step.act;
  const { x, y } = step.at ?? target;
  return { type: 'use', slot: slotOf(step.use, state, step.by), x, y };
}

interface Stance {
  readonly target: Point;
  readonly stand: Point;
}

function isFree(state: GameState, at: Point): boolean {
  const { location } = state.farmer;
  return isFloor(groundAt(state, location, at)) && !state.tile(location, at)?.blocked;
}

function findShore(state: GameState): Stance {
  const { farmer } = state;
  const rows = state.maps.get(farmer.location)?.rows ?? [];
  const [nearest] = tilesOf({
    from: { x: 0, y: 0 },
    to: { x: (rows[0]?.length ?? 0) - 1, y: rows.length - 1 },
  })
    .filter((stand) => isFree(state, stand))
    .flatMap((stand) =>
      DIRECTIONS.filter(({ x, y }) =>
        OPEN_WATER.every((out) => rows[stand.y + out * y]?.[stand.x + out * x] === GROUND.water),
      ).map(({ x, y }) => ({ stand, target: { x: stand.x + x, y: stand.y + y } })),
    )
    .sort((a, b) => distance(a.stand, farmer) - distance(b.stand, farmer));
  if (!nearest) throw new BridgeError('bad_edit', `${farmer.location} has no open water.`);
  return nearest;
}

/** Where the named thing or monster is, and a free tile beside it. */
function find(name: string, state: GameState): Stance {
  const { location } = state.farmer;
  const [key] = [...state.tiles(location)].find(([, { thing }]) => thing?.name === name) ?? [];
  const found = key ? parseTileKey(key) : monstersNear(state).find((monster) => monster.name === name);
  const stand =
    found &&
    DIRECTIONS.map(({ x, y }) => ({ x: found.x + x, y: found.y + y })).find((at) => isFree(state, at));
  if (!found || !stand) throw new BridgeError('bad_edit', `${location} has no ${name} to stand beside.`);
  return { target: { x: found.x, y: found.y }, stand };
}

/** Plays a probe in a world just reset, and adds to `seen` what each step gave: an action's ending, or a value. */
export async function playProbe({ steps }: Probe, bridge: Bridge, seen: unknown[]): Promise<void> {
  const watch = new Watch(bridge, new Mirror(await bridge.read({ full: false })));
  let last: CommandResult | undefined;
  let target: Point = TARGET;
  const apply = async (edit: Edit): Promise<void> => {
    await bridge.edit({ edits: [edit] });
    await watch.read();
  };
  const play = async (action: Action, player = FARMER): Promise<string> => {
    if (player === FARMER) last = await watch.port.act(action, BUDGET_TICKS);
    else {
      await bridge.begin({ id: 0, player, ticks: BUDGET_TICKS, action });
      [last] = (await bridge.advance({ ticks: BUDGET_TICKS })).ended;
      await watch.read();
    }
    return last?.reason ? `${last.status} (${last.reason})` : `${last?.status}`;
  };
  for (const step of steps) {
    if ('read' in step) seen.push(valueAt(viewOf(watch.state, last), step.read));
    else if ('edit' in step) {
      await apply(step.edit);
      seen.push('applied');
    } else if ('beside' in step) {
      const found = find(step.beside, watch.state);
      target = found.target;
      await apply({ type: 'place', location: watch.state.farmer.location, ...found.stand, player: step.by });
      seen.push(step.interact ? await play({ type: 'interact', ...target }, step.by) : 'applied');
    } else if ('cast' in step) {
      const shore = findShore(watch.state);
      await apply({ type: 'place', location: watch.state.farmer.location, ...shore.stand });
      seen.push(await play({ type: 'fish', slot: slotOf(step.cast, watch.state), ...shore.target }));
    } else {
      const ending = await play(actionOf(step, watch.state, target), step.by);
      seen.push('anyEnding' in step ? 'ended' : ending);
    }
  }
}
