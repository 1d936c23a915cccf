import { type Point, tileKey } from '../../../harness/contract/protocol/geometry.js';
import type { Item } from '../../../harness/contract/protocol/state.js';
import { itemOf } from '../sim/core/bag.js';
import type { SimCrop, SimThing } from '../sim/core/cell.js';
import { catalogue } from '../sim/core/items.js';
import type { StartTile } from '../sim/core/start.js';
import { MATURE, type Species } from '../sim/mechanics/clearing/things.js';
import { cropTable } from '../sim/mechanics/farming/tables.js';
import { processesOf } from '../sim/mechanics/machines/tables.js';
import { placed } from '../sim/mechanics/placing/placed.js';
import { placingRules } from '../sim/mechanics/placing/tables.js';
import type { SaveItem } from './items.js';
import type { Feature, SaveCrop, SaveLocation, SaveObject, Tree } from './locations.js';
import type { Tally } from './unmodelled.js';

const DEBRIS = new Map<string, SimThing>([
  ['Weeds', { kind: 'weeds' }],
  ['Stone', { kind: 'stone' }],
  ['Twig', { kind: 'twig' }],
]);
const PASSABLE_OBJECTS = ['Artifact Spot', 'Seed Spot', 'Spirit Torch'];
const PASSABLE_FEATURES = ['Flooring', 'Rug'];
const SPECIES: readonly Species[] = ['oak', 'maple', 'pine'];
const MIXED_SEEDS = '(O)770';
const CLUMPS = new Map([
  ['600', 'Large Stump'],
  ['602', 'Large Log'],
  ['622', 'Meteorite'],
]);

export function startItem({ id, name, stack, quality, price, edibility }: SaveItem, tally: Tally): Item {
  const rule = catalogue().itemById.get(id);
  if (!rule) tally.add(`item: ${name}`, stack);
  return itemOf(
    rule ?? { id, name, kind: id.startsWith('(W)') ? 'weapon' : 'other', price, edibility },
    stack,
    quality,
  );
}

function startCrop({ seed, harvest, daysLeft, dead }: SaveCrop, tally: Tally): SimCrop {
  const { crops, cropBySeed } = cropTable();
  const byHarvest = seed === undefined || seed === MIXED_SEEDS;
  const rule = byHarvest ? crops.find((crop) => crop.harvest === harvest) : cropBySeed.get(seed);
  if (rule) return { seed: rule.seed, name: rule.name, daysLeft, dead };
  // A save holds a crop's ids, and not its name.
  const name = `Crop ${(harvest ?? seed ?? 'unknown').replace('(O)', '')}`;
  tally.add(`crop: ${name}`);
  return { seed: seed ?? '(O)Unknown', name, daysLeft, dead };
}

function treeThing({ type, stage, stump, health }: Tree, tally: Tally): SimThing {
  const left = health !== undefined && health > 0 ? health : undefined;
  if (stump) return { kind: 'stump', health: left };
  const species = SPECIES[Number(type) - 1];
  if (!species) tally.add('trees of other species');
  // A save gives a sapling the health of a grown tree.
  return { kind: 'tree', stage, species, health: stage >= MATURE ? left : undefined };
}

/** Whether it is forage, a chest or anything else that the simulator can place. */
export function isModelled({ item, spawned }: SaveObject): boolean {
  return spawned || Object.hasOwn(placingRules().placeables, item.name);
}

function objectThing(object: SaveObject, tally: Tally): SimThing {
  const { item, spawned, gift, items, output, minutesLeft } = object;
  const debris = DEBRIS.get(item.name);
  if (debris) return debris;
  if (gift) return { kind: 'pickup', item: startItem(gift, tally), boxed: true };
  if (spawned) return { kind: 'pickup', item: startItem(item, tally) };
  if (output && processesOf(item.name).length > 0)
    return { kind: 'loaded', name: item.name, output: startItem(output, tally), due: minutesLeft };
  // By name, because older saves give a chest or a fence no id.
  if (isModelled(object))
    return placed(
      item.name,
      items.map((held) => startItem(held, tally)),
    );
  tally.add(`object: ${item.name}`);
  return { kind: 'other', name: item.name, blocked: !PASSABLE_OBJECTS.includes(item.name) };
}

function featureThing({ type, id = '', width, height }: Feature, tally: Tally): SimThing {
  if (type === 'Grass') return { kind: 'grass' };
  const spaced = type.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const name = type === 'ResourceClump' ? (CLUMPS.get(id) ?? 'Boulder') : spaced;
  tally.add(`terrain: ${name}`);
  return { kind: 'other', name, blocked: !PASSABLE_FEATURES.includes(type), width, height };
}

/** One entry a tile. Of two things on one, the upper stays: a chest on a path, a tapper on a tree. */
export function startTiles(location: SaveLocation, tally: Tally): StartTile[] {
  const tiles = new Map<string, StartTile>();
  const put = ({ x, y }: Point, part: Omit<StartTile, 'x' | 'y'>): void => {
    const key = tileKey({ x, y });
    tiles.set(key, { ...tiles.get(key), x, y, ...part });
  };
  for (const soil of location.soil) {
    put(soil, { soil: soil.wet ? 'wet' : 'dry', crop: soil.crop && startCrop(soil.crop, tally) });
    if (soil.fertilised) tally.add('fertilised tiles');
  }
  const large: StartTile[] = [];
  for (const feature of location.features) {
    const thing = featureThing(feature, tally);
    if (feature.width * feature.height === 1) put(feature, { thing });
    else if (feature.type !== 'Rug') large.push({ x: feature.x, y: feature.y, thing });
  }
  for (const tree of location.trees) put(tree, { thing: treeThing(tree, tally) });
  for (const object of location.objects) put(object, { thing: objectThing(object, tally) });
  // Large things come last, so that grass or a path beneath one leaves no gap in it.
  for (const tile of large) tiles.delete(tileKey(tile));
  return [...tiles.values(), ...large];
}
