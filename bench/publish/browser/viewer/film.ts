import type { GameMap, Tile } from '../../../../harness/contract/protocol/state.js';
import type { Condition, Figure, Patch, Place, Replay, Step } from '../../viewer/data.js';
import { loadData } from '../shared/load.js';

/** All that is shown once a step is over. */
export interface Frame extends Pick<Patch, 'world' | 'vitals'> {
  readonly step: Step;
  readonly maps: ReadonlyMap<string, GameMap>;
  readonly tiles: ReadonlyMap<string, ReadonlyMap<string, Tile>>;
  readonly figures: ReadonlyMap<string, Figure>;
  readonly conditions: readonly Condition[];
  /** The step's walks, tile by tile. */
  readonly walks: readonly (readonly Place[])[];
}

export interface Film {
  readonly replay: Replay;
  readonly frames: readonly Frame[];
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

function walksOf({ call }: Step): Place[][] {
  return (call?.walks ?? []).map(({ location, tiles }) =>
    tiles.flatMap((x, index) => (index % 2 ? [] : [{ location, x, y: tiles[index + 1] ?? 0 }])),
  );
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
    conditions: [],
  };
  const frames = replay.steps.map((step, index): Frame => {
    const { world = last.world, vitals = last.vitals, tiles = {}, figures = {} } = step.patch;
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
      conditions: step.conditions ?? last.conditions,
    };
    return { ...last, step, walks: walksOf(step) };
  });
  return { replay, frames };
}

export function farmerIn({ figures }: Frame): Figure | undefined {
  return [...figures.values()].find(({ kind }) => kind === 'farmer');
}

/** Who a step's call is about: the companion that it names, or else the farmer. */
export function actorIn(frame: Frame, { call }: Step): Figure | undefined {
  const args = call?.decision.kind === 'call' ? call.decision.args : {};
  const named = args.companion ?? args.target;
  return (typeof named === 'string' ? frame.figures.get(`players ${named}`) : undefined) ?? farmerIn(frame);
}
