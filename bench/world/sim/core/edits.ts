import { Edit } from '../../../../harness/contract/protocol/edits.js';
import { tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import { BridgeError } from '../../../../harness/contract/protocol/messages.js';
import { FARMER, type Item } from '../../../../harness/contract/protocol/state.js';
import { bestCan, capacityOf, fits, itemOf, stow } from './bag.js';
import { daysPlayedOn, ticksUntil } from './calendar.js';
import type { SimThing } from './cell.js';
import { catalogue, plainId } from './items.js';
import { isLand } from './maps.js';
import { type EditOf, type Edits, PASS } from './mechanic.js';
import type { Rulebook } from './rulebook.js';
import { experienceOf } from './skills.js';
import type { Actor, Place, SimWorld } from './world.js';

export function refuse(message: string): never {
  throw new BridgeError('bad_edit', message);
}

export function placeName({ location, x, y }: Place): string {
  return `${location} (${x},${y})`;
}

export function stackOf({ item, count, quality }: Pick<EditOf<'give'>, 'item' | 'count' | 'quality'>): Item {
  const rule = catalogue().itemById.get(item) ?? refuse(`There is no item with the id ${item}.`);
  if (quality === 3) refuse('There is no quality 3. Gold is 2, and iridium 4.');
  return itemOf(rule, count, quality);
}

export function replaceThing(world: SimWorld, place: Place, thing: SimThing): void {
  if (!isLand(world.map(place.location), place)) refuse(`${placeName(place)} is wall or water.`);
  world.wipe(place);
  world.setCell(place, { thing });
}

export function playerNamed({ actors }: SimWorld, player = FARMER): Actor {
  return (
    actors.get(player) ?? refuse(`There is no player named ${player}. Companions must be summoned first.`)
  );
}

export function putPlayer(world: SimWorld, actor: Actor, place: Place): void {
  // A fade left running would move the player again.
  if (!world.isNight) actor.motion = null;
  Object.assign(actor, place, { facing: 2 });
}

const EDITS: Edits = {
  farm({ land }, { farm }) {
    if (farm !== land.farm) refuse(`This is a ${land.farm} farm. Only a new game can be given a type.`);
  },
  date(world, date) {
    world.daysPlayed = daysPlayedOn(date);
  },
  time(world, { time }) {
    if (time % 10 !== 0 || time % 100 >= 60) refuse(`The clock never shows ${time}.`);
    world.clock = ticksUntil(time);
  },
  weather(world, { weather }) {
    world.weather = weather;
  },
  forecast(world, { days }) {
    world.forecast = [...days];
  },
  place(world, { location, x, y, player }) {
    if (!world.isFree({ location, x, y }))
      refuse(`${placeName({ location, x, y })} is not free to stand on.`);
    putPlayer(world, playerNamed(world, player), { location, x, y });
  },
  health(world, { health, player }) {
    const actor = playerNamed(world, player);
    actor.health = Math.min(health, actor.maxHealth);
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
    const can = bestCan(farmer.bag) ?? refuse('The bag holds no watering can.');
    can.water = Math.min(water, capacityOf(can));
  },
  level(world, { skill, level }) {
    world.farmer.levels[skill] = level;
    world.farmer.experience[skill] = experienceOf(level);
  },
  give(world, edit) {
    const { bag } = playerNamed(world, edit.player);
    const item = stackOf(edit);
    if (!fits(bag, item)) refuse(`The bag has no room for ${item.count} ${item.name}.`);
    stow(bag, item);
  },
  take({ farmer }, { item }) {
    const name = item === plainId(item) ? undefined : catalogue().itemById.get(item)?.name;
    farmer.bag = farmer.bag.map((stack) =>
      stack && (stack.id === item || stack.name === name) ? null : stack,
    );
  },
  clear(world, { location, x, y, width, height }) {
    const { rows } = world.map(location);
    const from = { x: Math.max(x, 0), y: Math.max(y, 0) };
    const to = { x: Math.min(x + width, rows[0]?.length ?? 0) - 1, y: Math.min(y + height, rows.length) - 1 };
    for (const tile of tilesOf({ from, to })) world.wipe({ location, x: tile.x, y: tile.y });
  },
  dialogue({ farmer }, { text, choices }) {
    farmer.menu = { kind: choices.length > 0 ? 'question' : 'dialogue', text, choices };
  },
};

/** The edits that the core or a mechanic can apply, in the protocol's order. */
export function editTypes(rulebook: Rulebook): string[] {
  const known = [EDITS, ...rulebook.all('edits')];
  return Edit.options
    .map(({ shape }) => shape.type.value)
    .filter((type) => known.some((edits) => type in edits));
}

function apply<Type extends Edit['type']>(world: SimWorld, type: Type, edit: EditOf<Type>): void {
  const applies = (edits: Edits): true | undefined =>
    (edits[type] && edits[type](world, edit) !== PASS) || undefined;
  if (!world.rulebook.ask('edits', applies) && !applies(EDITS))
    refuse(`No mechanic applies this ${type} edit.`);
}

/** An edit that is refused changes nothing, but those before it stay. */
export function applyEdits(world: SimWorld, edits: readonly Edit[]): void {
  for (const edit of edits) {
    if ('location' in edit && !world.maps.has(edit.location)) {
      refuse(`The simulator has no map named ${edit.location}. It has ${[...world.maps.keys()].join(', ')}.`);
    }
    apply(world, edit.type, edit);
    for (const edited of world.rulebook.all('edited')) edited(world, edit);
  }
}
