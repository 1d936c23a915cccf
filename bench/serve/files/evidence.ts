// The original mod's results have no id, and often claim what did not happen. So only its state is believed.

import { isDeepStrictEqual } from 'node:util';
import { sum } from '../../../harness/base/collections.js';
import { reach } from '../../../harness/contract/protocol/geometry.js';
import { COMPANIONS } from '../../../harness/contract/protocol/state.js';
import { type FileAction, TILE_WORKS } from './actions.js';
import type { Companion, Published } from './state.js';

interface Sight {
  readonly action: FileAction;
  readonly before: Published;
  readonly after: Published;
  /** The companion that the action names. */
  readonly was: Companion | undefined;
  readonly now: Companion | undefined;
}

type Tile = Record<string, unknown>;
/** What the state shows, if that is the action's effect. */
type Rule = (sight: Sight) => string | false | undefined;

const same = (a: unknown, b: unknown): boolean => String(a).toLowerCase() === String(b).toLowerCase();
const held = (one: Companion): number => sum(one.inventory ?? [], ({ stack }) => stack);

function isAt(one: Companion | undefined, { x, y }: FileAction, location: unknown): boolean {
  return !!one?.tile && one.tile.x === x && one.tile.y === y && same(one.location, location);
}

function allIn(mode: string): Rule {
  return ({ after: { companions } }) =>
    companions.length > 0 && companions.every((one) => same(one.mode, mode)) && `all are in ${mode} mode`;
}

/** Without `passable`, which changes as people walk by. The defaults are a plain tile's, which is not listed. */
function lasting({
  x,
  y,
  terrain = null,
  obj = null,
  crop = null,
  cropReady = false,
  waterState = -1,
}: Tile): Tile {
  return { x, y, terrain, obj, crop, cropReady, waterState };
}

/** The tiles that a companion saw both times, before and after. */
function tilePairs(was: Companion | undefined, now: Companion | undefined): [Tile, Tile][] {
  const [old, fresh] = [was?.surroundings?.tiles, now?.surroundings?.tiles];
  if (!old || !fresh || was?.location !== now?.location) return [];
  const stood = isDeepStrictEqual(was?.tile, now?.tile);
  return [...old, ...fresh].flatMap(({ x, y }): [Tile, Tile][] => {
    const [a, b] = [old, fresh].map((tiles) => tiles.find((tile) => tile.x === x && tile.y === y));
    return stood || (a && b) ? [[lasting({ x, y, ...a }), lasting({ x, y, ...b })]] : [];
  });
}

function onFarmersMap({ before, after }: Sight): [Tile, Tile][] {
  return before.companions
    .filter(({ location }) => location === before.location)
    .flatMap((was) => tilePairs(was, named(after, was.name)));
}

function targetChanged(pairs: [Tile, Tile][], { x, y }: FileAction): string | false {
  const changed = pairs.some(([a, b]) => a.x === x && a.y === y && !isDeepStrictEqual(a, b));
  return changed && `(${x},${y}) has changed`;
}

const gained: Rule = ({ was, now }) =>
  was?.inventory != null && now && held(now) > held(was) && 'its bag holds more';

const wounded: Rule = ({ was, now }) => {
  const near = (one: Companion | undefined, tiles: number) =>
    (one?.surroundings?.monsters ?? []).filter((at) => one?.tile && reach(at, one.tile) <= tiles);
  if (!now?.surroundings || now.location !== was?.location) return false;
  // Counted more widely afterwards, so that one that only moved away is not taken for slain.
  const [before, after] = [near(was, 2), near(now, 5)].map((all) => sum(all, ({ health }) => health));
  return (after ?? 0) < (before ?? 0) && 'the monsters near it have less health';
};

const RULES: Record<string, Rule> = {
  spawn: ({ after }) => COMPANIONS.every((name) => named(after, name)) && 'both companions exist',
  follow: allIn('follow'),
  stay: allIn('idle'),
  farm: allIn('farm'),
  mine: allIn('mine'),
  fish: allIn('fish'),
  set_mode: ({ action, now }) => now && same(now.mode, action.mode) && `it is in ${action.mode} mode`,
  set_auto_combat: ({ action, now }) =>
    now && now.autoCombat === action.enabled && `auto-combat is ${action.enabled ? 'on' : 'off'}`,
  warp: ({ action, after: { companions } }) =>
    companions.length > 0 && companions.every((one) => isAt(one, action, action.location)) && 'all are there',
  warp_to: ({ action, now }) => isAt(now, action, action.location) && 'it is there',
  move_to: ({ action, was, now }) => isAt(now, action, was?.location) && 'it is there',
  water_all: (sight) =>
    onFarmersMap(sight).some(([a, b]) => a.waterState === 0 && b.waterState === 1) &&
    'soil in sight is now wet',
  harvest_all: (sight) =>
    onFarmersMap(sight).some(([a, b]) => a.cropReady && !b.cropReady) && 'a ripe crop in sight is gone',
  use_tool: (sight) =>
    sight.action.tool === 'sword'
      ? wounded(sight)
      : targetChanged(tilePairs(sight.was, sight.now), sight.action),
  interact(sight) {
    const { action, was, now } = sight;
    const items = freshResult(sight)?.items;
    if (Array.isArray(items)) return `the chest holds ${JSON.stringify(items)}`;
    if (was && now && was.location !== now.location) return `it is now on ${now.location}`;
    return targetChanged(tilePairs(was, now), action) || gained(sight);
  },
  attack: wounded,
  cast_fishing_rod: gained,
  eat_item: ({ was, now }) => was && now?.inventory != null && held(now) < held(was) && 'its bag holds less',
  ...Object.fromEntries(
    TILE_WORKS.map((work): [string, Rule] => [
      work,
      (sight) => targetChanged(onFarmersMap(sight), sight.action),
    ]),
  ),
};

export function named({ companions }: Published, name: unknown): Companion | undefined {
  return companions.find((one) => one.name === name);
}

/** An old result and a new one look alike, so only one that differs is known to be this action's. */
function freshResult({ action, was, now }: Sight): Companion['lastCommandResult'] {
  const result = now?.lastCommandResult;
  const isNew = result?.action === action.actionType && !isDeepStrictEqual(result, was?.lastCommandResult);
  return isNew ? result : undefined;
}

/** The files show neither the chat nor which way a companion faces. */
export function canShow({ actionType }: FileAction): boolean {
  return actionType in RULES;
}

/** Undefined while the state shows neither the effect nor a refusal. */
export function weigh(
  action: FileAction,
  before: Published,
  after: Published,
): { ok: boolean; text: string } | undefined {
  const name = action.companion ?? action.target;
  const sight = { action, before, after, was: named(before, name), now: named(after, name) };
  const result = freshResult(sight);
  if (result?.success === false) return { ok: false, text: `The game refused it: ${result.detail}` };
  const shown = RULES[action.actionType]?.(sight);
  return shown ? { ok: true, text: `The state shows that ${shown}.` } : undefined;
}
