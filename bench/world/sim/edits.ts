import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import { FARMER, GROUND, type Item, type Villager } from '../../../harness/contract/protocol/state.js';
import { mines } from './adventure-tables.js';
import { capacityOf, firstCan, fits, itemOf, stow, stowed } from './bag.js';
import { daysPlayedOn, ticksUntil } from './calendar.js';
import { MATURE } from './cell.js';
import { clearThing } from './clearing.js';
import { summon } from './companions.js';
import { harvest, ripeCrop, till } from './farming.js';
import { groundAt, isLand } from './maps.js';
import { copperNode, openFloor, sitesOn, stockFloor } from './mines.js';
import { letItRain } from './night.js';
import { placed } from './placing.js';
import { rules } from './rules.js';
import { experienceOf, learnRecipes } from './skills.js';
import type { StartCrop, StartThing } from './start.js';
import { crafting } from './tables.js';
import { changeVillager, moveVillagers } from './villagers.js';
import { type Actor, type Place, type SimWorld, samePlace } from './world.js';

type EditOf<Type extends Edit['type']> = Extract<Edit, { type: Type }>;

function refuse(message: string): never {
  throw new BridgeError('bad_edit', message);
}

function named({ location, x, y }: Place): string {
  return `${location} (${x},${y})`;
}

function cropOf({ seed, daysLeft, dead }: NonNullable<EditOf<'soil'>['crop']>): StartCrop {
  const rule = rules().cropBySeed.get(seed) ?? refuse(`${seed} is not the seed of a known crop.`);
  return { seed, name: rule.name, daysLeft: Math.min(daysLeft, rule.days), dead };
}

function stackOf({ item, count, quality }: Pick<EditOf<'give'>, 'item' | 'count' | 'quality'>): Item {
  const rule = rules().itemById.get(item) ?? refuse(`There is no item with the id ${item}.`);
  if (quality === 3) refuse('There is no quality 3. Gold is 2, and iridium 4.');
  return itemOf(rule, count, quality);
}

function objectOf({ item: id, holds }: EditOf<'object'>): StartThing {
  const item = stackOf({ item: id, count: 1 });
  const slots = crafting().placeables[item.name]?.slots ?? 0;
  let items: Item[] = [];
  for (const stack of holds.map(stackOf)) {
    const [filled, moved] = stowed(items, slots, stack);
    if (moved < stack.count) refuse(`The ${item.name} has no room for ${stack.count} ${stack.name}.`);
    items = filled;
  }
  return item.kind === 'placeable' ? placed(item.name, items) : { kind: 'pickup', item };
}

function replaceThing(world: SimWorld, place: Place, thing: StartThing): void {
  if (!isLand(world.map(place.location), place)) refuse(`${named(place)} is wall or water.`);
  world.wipe(place);
  world.setCell(place, { thing });
}

function villagerNamed({ villagers }: SimWorld, name: string): Villager {
  return (
    villagers.get(name) ??
    refuse(`The simulator has no villager named ${name}. It has ${[...villagers.keys()].join(', ')}.`)
  );
}

function playerNamed({ actors }: SimWorld, player = FARMER): Actor {
  return (
    actors.get(player) ?? refuse(`There is no player named ${player}. Companions must be summoned first.`)
  );
}

function putPlayer(world: SimWorld, actor: Actor, place: Place): void {
  // A fade left running would move the player again.
  if (!world.isNight) actor.motion = null;
  Object.assign(actor, place, { facing: 2 });
}

function stock(world: SimWorld, { stones, copper, monsters: names, ladder }: EditOf<'stock'>): void {
  const floor =
    world.floors.get(world.farmer.location) ?? refuse('The farmer is not on a floor of the mines.');
  const known = mines().monsters;
  const monsters = names.map(
    (name) =>
      known.find((rule) => rule.name === name) ??
      refuse(
        `The simulator has no monster named ${name}. It has ${known.map((rule) => rule.name).join(', ')}.`,
      ),
  );
  const sites = sitesOn(world, floor);
  const wanted = stones + copper + monsters.length + Number(ladder);
  if (wanted > sites.length) refuse(`The floor has room for ${sites.length} things, not ${wanted}.`);
  const things = [
    ...new Array<StartThing>(stones).fill({ kind: 'stone' }),
    ...new Array<StartThing>(copper).fill(copperNode()),
    ...new Array<StartThing>(Number(ladder)).fill({ kind: 'ladder' }),
  ];
  stockFloor(world, floor, { things, monsters }, sites);
}

const SHORTCUTS: Record<EditOf<'shortcut'>['work'], (world: SimWorld, place: Place) => void> = {
  hoe: till,
  water(world, place) {
    const cell = world.cell(place);
    if (cell.soil) world.setCell(place, { ...cell, soil: 'wet' });
  },
  harvest(world, place) {
    const ripe = ripeCrop(world, place);
    if (ripe) harvest(world, world.farmer, ripe, place);
  },
  clear(world, place) {
    const { thing } = world.cell(place);
    if (thing && ['weeds', 'stone', 'twig'].includes(thing.kind)) clearThing(world, thing, place);
  },
};

const EDITS: { [Type in Edit['type']]: (world: SimWorld, edit: EditOf<Type>) => void } = {
  date(world, date) {
    world.daysPlayed = daysPlayedOn(date);
  },
  time(world, { time }) {
    if (time % 10 !== 0 || time % 100 >= 60) refuse(`The clock never shows ${time}.`);
    world.clock = ticksUntil(time);
  },
  weather(world, { weather }) {
    world.weather = weather;
    letItRain(world);
  },
  forecast(world, { days }) {
    world.forecast = [...days];
  },
  place(world, { location, x, y, player }) {
    if (!world.isFree({ location, x, y })) refuse(`${named({ location, x, y })} is not free to stand on.`);
    putPlayer(world, playerNamed(world, player), { location, x, y });
  },
  floor(world, { floor, player }) {
    const actor = playerNamed(world, player);
    putPlayer(
      world,
      actor,
      openFloor(world, floor) ?? refuse(`The simulator has floors 1 to ${mines().floors}, not ${floor}.`),
    );
  },
  health(world, { health, player }) {
    const actor = playerNamed(world, player);
    actor.health = Math.min(health, actor.maxHealth);
  },
  summon,
  stock,
  shortcut(world, { work, location, x, y }) {
    SHORTCUTS[work](world, { location, x, y });
  },
  money({ farmer }, { money }) {
    farmer.money = money;
  },
  stamina(world, { stamina, player }) {
    const actor = playerNamed(world, player);
    actor.stamina = Math.min(stamina, actor.maxStamina);
    actor.exhausted = stamina <= 0;
  },
  water({ farmer }, { water }) {
    const can = firstCan(farmer.bag) ?? refuse('The bag holds no watering can.');
    can.water = Math.min(water, capacityOf(can));
  },
  level(world, { skill, level }) {
    world.farmer.levels[skill] = level;
    world.farmer.experience[skill] = experienceOf(level);
    learnRecipes(world);
  },
  give(world, edit) {
    const { bag } = playerNamed(world, edit.player);
    const item = stackOf(edit);
    if (!fits(bag, item)) refuse(`The bag has no room for ${item.count} ${item.name}.`);
    stow(bag, item);
  },
  take({ farmer }, { item }) {
    farmer.bag = farmer.bag.map((stack) => (stack?.id === item ? null : stack));
  },
  clear(world, { location, x, y, width, height }) {
    const { rows } = world.map(location);
    const from = { x: Math.max(x, 0), y: Math.max(y, 0) };
    const to = { x: Math.min(x + width, rows[0]?.length ?? 0) - 1, y: Math.min(y + height, rows.length) - 1 };
    for (const tile of tilesOf({ from, to })) world.wipe({ location, x: tile.x, y: tile.y });
  },
  soil(world, edit) {
    if (groundAt(world.map(edit.location), edit) !== GROUND.diggable) refuse(`${named(edit)} cannot be dug.`);
    const crop = edit.crop && cropOf(edit.crop);
    world.wipe(edit);
    world.setCell(edit, { soil: edit.watered || world.rainsOn(edit.location) ? 'wet' : 'dry', crop });
  },
  thing(world, edit) {
    const { kind } = edit;
    replaceThing(world, edit, kind === 'tree' ? { kind, stage: MATURE, species: 'oak' } : { kind });
  },
  sapling(world, edit) {
    replaceThing(world, edit, { kind: 'tree', stage: edit.stage, species: 'oak' });
  },
  object(world, edit) {
    replaceThing(world, edit, objectOf(edit));
  },
  mail({ farmer }, { text, money, items }) {
    farmer.letters.push({ text, money, items: items.map(stackOf) });
  },
  recipe(world, { recipe }) {
    if (!crafting().recipes.some(({ name }) => name === recipe))
      refuse(`There is no recipe named ${recipe}.`);
    world.recipes.add(recipe);
  },
  friendship(world, { villager, points }) {
    villagerNamed(world, villager);
    changeVillager(world, villager, { friendship: points });
  },
  villager(world, { villager, location, x, y }) {
    const place = { location, x, y };
    const free = world.isFree(place) && !world.isOccupied(place);
    if (!samePlace(villagerNamed(world, villager), place) && !free)
      refuse(`${named(place)} is not free to stand on.`);
    changeVillager(world, villager, place);
    world.stops.set(villager, 'held');
  },
  dialogue({ farmer }, { text, choices }) {
    farmer.menu = { kind: choices.length > 0 ? 'question' : 'dialogue', text, choices };
  },
};

export const EDIT_TYPES: readonly string[] = Object.keys(EDITS);

function apply<Type extends Edit['type']>(world: SimWorld, type: Type, edit: EditOf<Type>): void {
  EDITS[type](world, edit);
}

/** An edit that is refused changes nothing, but those before it stay. */
export function applyEdits(world: SimWorld, edits: readonly Edit[]): void {
  for (const edit of edits) {
    if ('location' in edit && !world.maps.has(edit.location)) {
      refuse(`The simulator has no map named ${edit.location}. It has ${[...world.maps.keys()].join(', ')}.`);
    }
    apply(world, edit.type, edit);
    moveVillagers(world);
  }
}
