import { type Point, tileKey } from '../../../harness/contract/protocol/geometry.js';
import { CLUMPS as BREAKABLE } from '../../../harness/contract/protocol/grounds.js';
import type { SimThing } from '../sim/core/cell.js';
import type { StartTile } from '../sim/core/start.js';
import { RULEBOOK } from '../sim/worlds.js';
import type { Feature, SaveLocation, SaveObject } from './format/locations.js';
import type { Tally } from './format/unmodelled.js';

const PASSABLE_OBJECTS = ['Seed Spot', 'Spirit Torch'];
const PASSABLE_FEATURES = ['Flooring', 'Rug'];
/** The `gatePosition` of a gate that has swung all the way. */
const GATE_OPEN = 88;
const CLUMPS = new Map([
  ['600', 'Large Stump'],
  ['602', 'Large Log'],
  ['622', 'Meteorite'],
]);

function objectThing(object: SaveObject, tally: Tally): SimThing {
  const known = RULEBOOK.ask('save', (reading) => reading.object?.(object, tally));
  if (known) return known;
  const { name } = object.item;
  tally.add(`object: ${name}`);
  const isOpenGate = name === 'Gate' && (object.element.int('gatePosition') ?? 0) >= GATE_OPEN;
  return { kind: 'other', name, blocked: !PASSABLE_OBJECTS.includes(name) && !isOpenGate };
}

function featureThing(feature: Feature, tally: Tally): SimThing {
  const known = RULEBOOK.ask('save', (reading) => reading.feature?.(feature));
  if (known) return known;
  const { type, id = '', width, height } = feature;
  const spaced = type.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const name = type === 'ResourceClump' ? (CLUMPS.get(id) ?? 'Boulder') : spaced;
  if (!(name in BREAKABLE)) tally.add(`terrain: ${name}`);
  return { kind: 'other', name, blocked: !PASSABLE_FEATURES.includes(type), width, height };
}

/** One entry a tile. Of two things on one, the upper stays: a chest on a path, a tapper on a tree. */
export function startTiles(location: SaveLocation, tally: Tally): StartTile[] {
  const tiles = new Map<string, StartTile>();
  const put = ({ x, y }: Point, part: Omit<StartTile, 'x' | 'y'>): void => {
    const key = tileKey({ x, y });
    tiles.set(key, { ...tiles.get(key), x, y, ...part });
  };
  const theirs = RULEBOOK.all('save').flatMap((reading) => reading.tiles?.(location, tally) ?? []);
  for (const tile of theirs) if (!tile.thing) put(tile, tile);
  const large: StartTile[] = [];
  for (const feature of location.features) {
    const thing = featureThing(feature, tally);
    if (feature.width * feature.height === 1) put(feature, { thing });
    else if (feature.type !== 'Rug') large.push({ x: feature.x, y: feature.y, thing });
  }
  for (const tile of theirs) if (tile.thing) put(tile, tile);
  for (const object of location.objects) put(object, { thing: objectThing(object, tally) });
  // Large things come last, so that grass or a path beneath one leaves no gap in it.
  for (const tile of large) tiles.delete(tileKey(tile));
  return [...tiles.values(), ...large];
}
