import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import type { GameMap, Tile } from '../../../../harness/contract/protocol/state.js';
import type { Building, Condition, Figure, Patch, Place, Replay, Route, Step } from '../../viewer/data.js';
import { loadData } from '../shared/load.js';
import { type Day, daysOf } from './days.js';

export const FARMER_FIGURE = 'players farmer';

export interface Walk extends Omit<Route, 'tiles'> {
  readonly tiles: readonly Point[];
}

/** All that is shown once a step is over. */
export interface Frame extends Pick<Patch, 'world' | 'vitals'> {
  readonly step: Step;
  readonly maps: ReadonlyMap<string, GameMap>;
  readonly tiles: ReadonlyMap<string, ReadonlyMap<string, Tile>>;
  readonly figures: ReadonlyMap<string, Figure>;
  readonly conditions: readonly Condition[];
  readonly buildings: ReadonlyMap<string, Building>;
  /** The actor's own notes. */
  readonly notebook: readonly string[];
  /** This step's alone. */
  readonly walks: readonly Walk[];
}

export interface Film {
  readonly replay: Replay;
  readonly frames: readonly Frame[];
  readonly days: readonly Day[];
}

/** A copy with the changes made, or `map` itself if there are none. */
function changed<T>(map: ReadonlyMap<string, T>, changes: [string, T | null][]): ReadonlyMap<string, T> {
  if (changes.length === 0) return map;
  const copy = new Map(map);
  for (const [key, value] of changes) {
    if (value === null) copy.delete(key);
    else copy.set(key, value);
  }
  return copy;
}

function loadEach<T>(paths: Record<string, string> = {}): Promise<[string, T][]> {
  return Promise.all(
    Object.entries(paths).map(async ([name, path]): Promise<[string, T]> => [name, await loadData<T>(path)]),
  );
}

function walksOf({ call }: Step): Walk[] {
  return (call?.walks ?? []).map(({ tiles, ...walk }) => ({
    ...walk,
    tiles: tiles.flatMap((x, index) => (index % 2 ? [] : [{ x, y: tiles[index + 1] ?? 0 }])),
  }));
}

export async function loadFilm(replay: Replay): Promise<Film> {
  const [packed, maps] = await Promise.all([
    loadEach<[Tile, string][]>(replay.start?.tiles),
    Promise.all(replay.steps.map(({ patch }) => loadEach<GameMap>(patch.maps))),
  ]);
  const unpack = (groups: [Tile, string][]): Map<string, Tile> =>
    new Map(groups.flatMap(([tile, keys]) => keys.split(' ').map((key) => [key, tile] as const)));
  let last: Omit<Frame, 'step' | 'walks'> = {
    maps: new Map(),
    tiles: new Map(packed.map(([location, groups]) => [location, unpack(groups)])),
    figures: new Map(),
    buildings: new Map(),
    notebook: [],
    conditions: [],
  };
  const frames = replay.steps.map((step, index): Frame => {
    const { world = last.world, vitals = last.vitals, tiles = {}, figures = {}, buildings = {} } = step.patch;
    last = {
      world,
      vitals,
      maps: changed(last.maps, maps[index] ?? []),
      tiles: changed(
        last.tiles,
        Object.entries(tiles).map(([location, changes]) => [
          location,
          changed(last.tiles.get(location) ?? new Map(), Object.entries(changes)),
        ]),
      ),
      figures: changed(last.figures, Object.entries(figures)),
      buildings: changed(last.buildings, Object.entries(buildings)),
      notebook: step.notebook ?? last.notebook,
      conditions: step.conditions ?? last.conditions,
    };
    return { ...last, step, walks: walksOf(step) };
  });
  return { replay, frames, days: daysOf(frames) };
}

/** The tiles that one figure walked in a step, in order, whatever their maps. */
export function routeOf({ walks }: Frame, figure: string): Place[] {
  return walks.flatMap(({ figure: whose, location, tiles }) =>
    whose === figure ? tiles.map((at) => ({ ...at, location })) : [],
  );
}
