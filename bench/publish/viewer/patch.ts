import type { FarmBuilding } from '../../../harness/contract/protocol/animals.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import { type Delta, FARMER } from '../../../harness/contract/protocol/state.js';
import { creatureLook } from '../../../harness/observe/picture/looks.js';
import type { Building, Figure, Patch, Place, Shared } from './data.js';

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

/** Null if the state has no blueprint to give its size. */
function buildingOf(
  { type, x, y, work, animalDoor }: FarmBuilding,
  { blueprints }: GameState,
): Building | null {
  const blueprint = [...blueprints.values()].find((one) => one.type === type);
  return blueprint
    ? { type, x, y, work, animalDoor, width: blueprint.width, height: blueprint.height }
    : null;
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
      const stacks = farmer.bag.flatMap((item) =>
        item ? [item.count > 1 ? `${item.name} ×${item.count}` : item.name] : [],
      );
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
