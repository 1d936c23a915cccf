import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import { type Delta, FARMER } from '../../../harness/contract/protocol/state.js';
import { buildingOf } from '../../../harness/observe/picture/buildings.js';
import { creatureLook } from '../../../harness/observe/picture/looks.js';
import type { Figure, Patch, Place, Shared } from './data.js';

export type Share = (value: unknown) => Shared;

/** The parts of a read whose records stand on a map, and what each is drawn as. */
const FIGURES = {
  players: (id) => (id === FARMER ? 'farmer' : 'companion'),
  animals: () => 'animal',
  villagers: () => 'villager',
  monsters: () => 'monster',
} satisfies Record<string, (id: string) => Figure['kind']>;

type Part = keyof typeof FIGURES;
type Standing = Partial<Record<Part, Record<string, (Place & { name?: string; type?: string }) | null>>>;

function figuresOf(read: Standing, shown: ReadonlySet<string>): [string, Figure | null][] {
  return (Object.keys(FIGURES) as Part[]).flatMap((part) =>
    Object.entries(read[part] ?? {}).map(([id, one]): [string, Figure | null] => {
      if (!one || !shown.has(one.location)) return [`${part} ${id}`, null];
      const { location, x, y, name = id, type = name } = one;
      const kind = FIGURES[part](id);
      const art = (kind === 'animal' || kind === 'monster') && { look: creatureLook(kind, type) };
      return [`${part} ${id}`, { kind, ...art, name, location, x, y }];
    }),
  );
}

/** What `deltas` change of the maps that are `shown`. */
export function patchOf(
  deltas: readonly Delta[],
  start: GameState,
  shown: ReadonlySet<string>,
  share: Share,
): Patch {
  const patch: Patch = {};
  for (const delta of deltas) {
    if (delta.world) patch.world = delta.world;
    const farmer = delta.players?.[FARMER];
    if (farmer) {
      const { money, stamina, health, can } = farmer;
      // By name, since two stacks that differ only in quality would read as a repeat.
      const counts = new Map<string, number>();
      for (const item of farmer.bag)
        if (item) counts.set(item.name, (counts.get(item.name) ?? 0) + item.count);
      const stacks = [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name));
      patch.vitals = { money, stamina, health, can, bag: stacks.join(', ') };
    }
    for (const [location, map] of Object.entries(delta.maps ?? {})) {
      if (map && shown.has(location)) patch.maps = { ...patch.maps, [location]: share(map) };
    }
    for (const [location, tiles] of Object.entries(delta.tiles ?? {})) {
      if (shown.has(location))
        patch.tiles = { ...patch.tiles, [location]: { ...patch.tiles?.[location], ...tiles } };
    }
    for (const [key, building] of Object.entries(delta.buildings ?? {}))
      patch.buildings = { ...patch.buildings, [key]: building && buildingOf(building, start) };
    const figures = figuresOf(delta, shown);
    if (figures.length > 0) patch.figures = { ...patch.figures, ...Object.fromEntries(figures) };
  }
  return patch;
}
