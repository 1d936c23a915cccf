import type { Edit } from '../../harness/protocol/edits.js';
import { tilesOf } from '../../harness/protocol/geometry.js';
import { BridgeError } from '../../harness/protocol/messages.js';
import { GROUND, type Item, type Villager } from '../../harness/protocol/state.js';
import { capacityOf, firstCan, fits, itemOf, stow, stowed } from './bag.js';
import { daysPlayedOn, ticksUntil } from './calendar.js';
import { MATURE } from './cell.js';
import { groundAt, isLand } from './maps.js';
import { letItRain } from './night.js';
import { placed } from './placing.js';
import { rules } from './rules.js';
import { experienceOf, learnRecipes } from './skills.js';
import type { StartCrop, StartThing } from './start.js';
import { crafting } from './tables.js';
import { changeVillager, moveVillagers } from './villagers.js';
import { type Place, type SimWorld, samePlace } from './world.js';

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

function stackOf({ item, count }: { item: string; count: number }): Item {
  return itemOf(rules().itemById.get(item) ?? refuse(`There is no item with the id ${item}.`), count);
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
  place(world, { location, x, y }) {
    if (!world.isFree({ location, x, y })) refuse(`${named({ location, x, y })} is not free to stand on.`);
    // A fade left running would move the farmer again.
    if (!world.isNight) world.farmer.motion = null;
    Object.assign(world.farmer, { location, x, y, facing: 2 });
  },
  money({ farmer }, { money }) {
    farmer.money = money;
  },
  stamina({ farmer }, { stamina }) {
    farmer.stamina = Math.min(stamina, farmer.maxStamina);
    farmer.exhausted = stamina <= 0;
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
  give({ farmer }, edit) {
    const item = stackOf(edit);
    if (!fits(farmer.bag, item)) refuse(`The bag has no room for ${item.count} ${item.name}.`);
    stow(farmer.bag, item);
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
    const free = world.isFree(place) && !samePlace(world.farmer, place);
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
