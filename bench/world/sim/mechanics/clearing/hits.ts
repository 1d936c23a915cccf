import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed, stow, tierOf } from '../../core/bag.js';
import { perkOf } from '../../core/perks.js';
import { gainExperience } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { clearingRules, type Drops } from './tables.js';
import { countCleared } from './tally.js';
import { type Debris, healthOf, MATURE, type Timber, type Wild } from './things.js';

export function rollDrops(world: SimWorld, source: string, drops: Drops, place: Place): Item[] {
  return drops.map(({ item, min, max }) =>
    itemNamed(item, min + Math.floor(world.draw(`${source} ${item}`, place) * (max - min + 1))),
  );
}

/** What a tree or a stump drops, with what the player's professions add. */
function timberDrops(world: SimWorld, actor: Actor, drops: Item[], isTree: boolean, place: Place): Item[] {
  const share = 1 + perkOf(actor, 'woodShare');
  let hardwood = 0;
  while (isTree && world.draw(`hardwood ${hardwood}`, place) < perkOf(actor, 'hardwoodChance')) hardwood++;
  return [
    ...drops.map((item) =>
      item.name === 'Wood' ? { ...item, count: Math.floor(item.count * share) } : item,
    ),
    itemNamed('Hardwood', hardwood),
  ];
}

function dropsOf(world: SimWorld, actor: Actor, thing: Wild, place: Place): Item[] {
  const { weedDrops, stoneDrops, coalChance, twigDrops, stumpDrops, treeDrops, treeSeeds, saplings } =
    clearingRules();
  const roll = (drops: Drops): Item[] => rollDrops(world, thing.kind, drops, place);
  switch (thing.kind) {
    case 'weeds': {
      const drop = weedDrops.find(({ item, chance }) => world.draw(`weeds ${item}`, place) < chance);
      return drop ? [itemNamed(drop.item, 1)] : [];
    }
    case 'stone': {
      const coal = world.draw('coal', place) < coalChance * (1 + perkOf(actor, 'coalShare'));
      return [...roll(stoneDrops), itemNamed('Coal', Number(coal))];
    }
    case 'twig':
      return roll(twigDrops);
    case 'stump':
      return roll(stumpDrops);
    case 'tree':
      if (thing.stage === 0 && thing.species) return [itemNamed(treeSeeds.items[thing.species], 1)];
      if (thing.stage < MATURE) return [itemNamed('Wood', saplings[thing.stage]?.wood ?? 0)];
      if (!thing.species || actor.levels.foraging < treeSeeds.foraging) return roll(treeDrops);
      return roll([...treeDrops, { item: treeSeeds.items[thing.species], min: 0, max: treeSeeds.max }]);
    default:
      return [];
  }
}

/** Takes the thing off its tile, and leaves `rest`. */
export function clearThing(world: SimWorld, thing: Wild, place: Place, rest?: Wild): void {
  world.setCell(place, { ...world.cell(place), thing: rest });
  countCleared(world, thing);
}

/** Drops go straight to the bag, and those that do not fit are lost. */
export function removeThing(world: SimWorld, actor: Actor, thing: Wild, place: Place): void {
  const felled = thing.kind === 'tree' && thing.stage >= MATURE;
  clearThing(world, thing, place, felled ? { kind: 'stump' } : undefined);
  const drops = dropsOf(world, actor, thing, place);
  const isTimber = thing.kind === 'tree' || thing.kind === 'stump';
  for (const item of isTimber ? timberDrops(world, actor, drops, felled, place) : drops)
    stow(actor.bag, item);
  const { experience } = clearingRules();
  if (thing.kind === 'stone') gainExperience(actor, 'mining', experience.stone);
  else if (felled) gainExperience(actor, 'foraging', experience.tree);
  else if (thing.kind === 'stump' || thing.kind === 'twig')
    gainExperience(actor, 'foraging', experience[thing.kind]);
}

function chop(world: SimWorld, actor: Actor, axe: Item, timber: Timber, place: Place): void {
  const { treeHealth, treeHits, stumpHits } = clearingRules();
  const [full, hits] = timber.kind === 'tree' ? [treeHealth.tree, treeHits] : [treeHealth.stump, stumpHits];
  // Rounded up to hundredths, so that the last hit never leaves a sliver.
  const damage = Math.ceil((100 * full) / (hits[tierOf(axe)] ?? full));
  const health = (Math.round(100 * healthOf(timber)) - damage) / 100;
  if (health > 0) world.setCell(place, { ...world.cell(place), thing: { ...timber, health } });
  else removeThing(world, actor, timber, place);
}

/** One hit on weeds, grass, a twig or a stone. Returns whether it is enough to remove the thing. */
export function givesWay(world: SimWorld, tool: Item, thing: Debris, place: Place): boolean {
  if (!clearingRules().clearedBy[thing.kind].includes(tool.kind)) return false;
  if (thing.kind !== 'stone') return true;
  const health = (thing.health ?? 1) - 1 - tierOf(tool);
  if (health > 0) world.setCell(place, { ...world.cell(place), thing: { ...thing, health } });
  return health <= 0;
}

export function hitThing(world: SimWorld, actor: Actor, tool: Item, thing: Wild, place: Place): void {
  if (thing.kind === 'tree' || thing.kind === 'stump') {
    if (tool.kind === 'axe') chop(world, actor, tool, thing, place);
  } else if (givesWay(world, tool, thing, place)) {
    removeThing(world, actor, thing, place);
    if (thing.kind === 'grass') for (const mown of world.rulebook.all('mown')) mown(world, tool, place);
  }
}

/** A blade takes what it clears at one hit, and a seedling that has come up. */
export function cutThing(world: SimWorld, actor: Actor, blade: Item, place: Place): void {
  const { thing } = world.cell(place);
  if (thing?.kind === 'weeds' || thing?.kind === 'grass') hitThing(world, actor, blade, thing, place);
  else if (thing?.kind === 'tree' && clearingRules().seedlingStages.includes(thing.stage))
    clearThing(world, thing, place);
}
