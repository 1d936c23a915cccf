import type { Item } from '../../../harness/contract/protocol/state.js';
import { mines } from './adventure-tables.js';
import { itemNamed, stow, tierOf } from './bag.js';
import { healthOf, MATURE, nameOf, type Timber } from './cell.js';
import type { Drops } from './mechanics.js';
import { ladderUnderRock } from './mines.js';
import { pickUpPlaced } from './placing.js';
import { rules } from './rules.js';
import { gainExperience } from './skills.js';
import type { StartThing } from './start.js';
import type { Actor, Place, SimWorld } from './world.js';

function rollDrops(world: SimWorld, source: string, drops: Drops, place: Place): Item[] {
  return drops.map(({ item, min, max }) =>
    itemNamed(item, min + Math.floor(world.draw(`${source} ${item}`, place) * (max - min + 1))),
  );
}

function dropsOf(world: SimWorld, actor: Actor, thing: StartThing, place: Place): Item[] {
  const { weedDrops, stoneDrops, coalChance, twigDrops, stumpDrops, treeDrops, treeSeeds, saplings } =
    rules();
  const roll = (drops: Drops): Item[] => rollDrops(world, thing.kind, drops, place);
  switch (thing.kind) {
    case 'weeds': {
      const drop = weedDrops.find(({ item, chance }) => world.draw(`weeds ${item}`, place) < chance);
      return drop ? [itemNamed(drop.item, 1)] : [];
    }
    case 'stone': {
      if (thing.copper)
        return roll([{ item: 'Copper Ore', min: mines().copper.least, max: mines().copper.most }]);
      const coal = world.draw('coal', place) < coalChance;
      const geode = world.floors.has(place.location) && world.draw('geode', place) < mines().geodeChance;
      return [...roll(stoneDrops), itemNamed('Coal', Number(coal)), itemNamed('Geode', Number(geode))];
    }
    case 'twig':
      return roll(twigDrops);
    case 'stump':
      return roll(stumpDrops);
    case 'tree':
      if (thing.stage < MATURE) return [itemNamed('Wood', saplings[thing.stage]?.wood ?? 0)];
      if (!thing.species || actor.levels.foraging < treeSeeds.foraging) return roll(treeDrops);
      return roll([...treeDrops, { item: treeSeeds.items[thing.species], min: 0, max: treeSeeds.max }]);
    default:
      return [];
  }
}

/** Takes the thing off its tile, and leaves `rest`. */
export function clearThing(world: SimWorld, thing: StartThing, place: Place, rest?: StartThing): void {
  world.setCell(place, { ...world.cell(place), thing: rest });
  world.count(`cleared.${nameOf(thing)}`);
  if (thing.kind === 'stone') ladderUnderRock(world, place);
}

/** Drops go straight to the bag, and those that do not fit are lost. */
function removeThing(world: SimWorld, actor: Actor, thing: StartThing, place: Place): void {
  const felled = thing.kind === 'tree' && thing.stage >= MATURE;
  clearThing(world, thing, place, felled ? { kind: 'stump' } : undefined);
  for (const item of dropsOf(world, actor, thing, place)) stow(actor.bag, item);
  const { experience } = rules();
  if (thing.kind === 'stone')
    gainExperience(actor, 'mining', thing.copper ? mines().copper.experience : experience.stone);
  else if (felled) gainExperience(actor, 'foraging', experience.tree);
  else if (thing.kind === 'stump' || thing.kind === 'twig')
    gainExperience(actor, 'foraging', experience[thing.kind]);
}

function chop(world: SimWorld, actor: Actor, axe: Item, timber: Timber, place: Place): void {
  const { treeHealth, treeHits, stumpHits } = rules();
  const [full, hits] = timber.kind === 'tree' ? [treeHealth.tree, treeHits] : [treeHealth.stump, stumpHits];
  // Rounded up to hundredths, so that the last hit never leaves a sliver.
  const damage = Math.ceil((100 * full) / (hits[tierOf(axe)] ?? full));
  const health = (Math.round(100 * healthOf(timber)) - damage) / 100;
  if (health > 0) world.setCell(place, { ...world.cell(place), thing: { ...timber, health } });
  else removeThing(world, actor, timber, place);
}

export function hitThing(world: SimWorld, actor: Actor, tool: Item, thing: StartThing, place: Place): void {
  if (thing.kind === 'pickup' || thing.kind === 'other' || thing.kind === 'ladder') return;
  if (thing.kind === 'placed') {
    if (rules().clearedBy.placed.includes(tool.kind)) pickUpPlaced(world, actor, thing, place);
  } else if (thing.kind === 'tree' || thing.kind === 'stump') {
    if (tool.kind === 'axe') chop(world, actor, tool, thing, place);
  } else if (rules().clearedBy[thing.kind].includes(tool.kind)) {
    const health = (thing.kind === 'stone' ? (thing.health ?? 1) : 1) - 1 - tierOf(tool);
    if (thing.kind === 'stone' && health > 0)
      world.setCell(place, { ...world.cell(place), thing: { ...thing, health } });
    else removeThing(world, actor, thing, place);
  }
}

/** A heavy tool destroys a crop, a scythe only a dead one, and a pickaxe breaks up empty soil. */
export function hitSoil(world: SimWorld, tool: Item, place: Place): void {
  const { clearedBy, cropBySeed } = rules();
  const { soil, crop } = world.cell(place);
  if (!crop) {
    if (tool.kind === 'pickaxe') world.wipe(place);
    return;
  }
  if (!cropBySeed.has(crop.seed) || !clearedBy[crop.dead ? 'deadCrop' : 'crop'].includes(tool.kind)) return;
  world.setCell(place, { soil });
  if (crop.dead) world.count('cleared.Dead Crop');
}
