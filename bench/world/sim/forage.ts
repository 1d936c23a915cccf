import { type Point, parseTileKey, samePoint, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { GROUND, type Item } from '../../../harness/contract/protocol/state.js';
import { draw } from '../../base/random.js';
import { fits, itemNamed, itemOf, stow } from './bag.js';
import { dateOf, weekdayOf } from './calendar.js';
import type { Cell } from './cell.js';
import { once } from './data.js';
import { groundAt, isOpenGround, maps } from './maps.js';
import { rules } from './rules.js';
import { gainExperience } from './skills.js';
import type { SaveStart, StartThing } from './start.js';
import { forage, people } from './tables.js';
import type { Actor, Place, SimWorld } from './world.js';

type Pickup = Extract<StartThing, { kind: 'pickup' }>;

/** By map, the tiles that can be dug. */
const meadows = once(
  () =>
    new Map(
      Object.keys(forage().maps).map((location): [string, Point[]] => {
        const map = maps().get(location);
        if (!map) return [location, []];
        const to = { x: (map.rows[0]?.length ?? 0) - 1, y: map.rows.length - 1 };
        return [
          location,
          tilesOf({ from: { x: 0, y: 0 }, to }).filter((tile) => groundAt(map, tile) === GROUND.diggable),
        ];
      }),
    ),
);

/** Forage keeps to open ground, so that it closes no way and takes no villager's place. */
function canSprout(world: SimWorld, place: Place): boolean {
  const { location } = place;
  const isStop = people().villagers.some(({ schedule }) =>
    schedule.some((stop) => stop.location === location && samePoint(stop, place)),
  );
  const { soil, thing } = world.cell(place);
  if (isStop || soil || thing || !world.hasRoom(place)) return false;
  return isOpenGround(world.map(location), place);
}

function forageOn(world: SimWorld, location: string): Place[] {
  const places: Place[] = [];
  world.cells.get(location)?.forEach(({ thing }, key) => {
    if (thing?.kind === 'pickup' && !thing.boxed) places.push({ ...parseTileKey(key), location });
  });
  return places;
}

function sprout(world: SimWorld, daysPlayed: number): void {
  const { tries, most, maps: wild } = forage();
  for (const [location, bySeason] of Object.entries(wild)) {
    let count = forageOn(world, location).length;
    for (let attempt = 0; attempt < tries && count < most; attempt++) {
      const pick = <T>(what: string, from: readonly T[] = []): T | undefined =>
        from[Math.floor(draw(world.seed, daysPlayed, 'forage', location, attempt, what) * from.length)];
      const tile = pick('tile', meadows().get(location));
      const name = pick('item', bySeason[dateOf(daysPlayed).season]);
      const place = tile && { ...tile, location };
      if (!place || !name || !canSprout(world, place)) continue;
      world.setCell(place, { thing: { kind: 'pickup', item: itemNamed(name, 1) } });
      count++;
    }
  }
}

/** What was left lying is gone on Sunday, and when the season turns. */
function startsAfresh(daysPlayed: number): boolean {
  const date = dateOf(daysPlayed);
  return date.day === 1 || weekdayOf(date) === 'Sunday';
}

function sproutUntil(world: SimWorld, daysPlayed: number): void {
  if (!startsAfresh(daysPlayed)) sproutUntil(world, daysPlayed - 1);
  sprout(world, daysPlayed);
}

/** By new farm, then by day. Playing a week of forage again would take most of each reset. */
const lying = new WeakMap<SaveStart, Map<number, [Place, Cell][]>>();

/** Lays out, in a world just loaded from `farm`, what would lie about on that day had nobody gathered any. */
export function startForage(world: SimWorld, farm: SaveStart, daysPlayed: number): void {
  const days = lying.get(farm) ?? new Map<number, [Place, Cell][]>();
  lying.set(farm, days);
  const known = days.get(daysPlayed);
  for (const [place, cell] of known ?? []) world.setCell(place, cell);
  if (known) return;
  sproutUntil(world, daysPlayed);
  const places = Object.keys(forage().maps).flatMap((location) => forageOn(world, location));
  days.set(
    daysPlayed,
    places.map((place) => [place, world.cell(place)]),
  );
}

export function renewForage(world: SimWorld): void {
  if (startsAfresh(world.daysPlayed)) {
    for (const place of Object.keys(forage().maps).flatMap((map) => forageOn(world, map))) world.wipe(place);
  }
  sprout(world, world.daysPlayed);
}

function graded(world: SimWorld, actor: Actor, item: Item, place: Place): Item {
  const { forageQuality, itemById } = rules();
  const rule = itemById.get(item.id);
  const grade = (name: 'gold' | 'silver'): boolean =>
    world.draw(`forage ${name}`, place) < actor.levels.foraging / forageQuality[name];
  if (!rule || !['vegetable', 'fruit', 'flower', 'forage', 'shell'].includes(rule.category ?? ''))
    return item;
  if (grade('gold')) return itemOf(rule, item.count, 2);
  return grade('silver') ? itemOf(rule, item.count, 1) : item;
}

/** The deed that picks it up; undefined if the bag has no room. */
export function foraging(
  world: SimWorld,
  actor: Actor,
  thing: Pickup,
  place: Place,
): (() => void) | undefined {
  const item = thing.boxed ? thing.item : graded(world, actor, thing.item, place);
  if (!fits(actor.bag, item)) return undefined;
  return () => {
    world.count(`foraged.${item.name}`, stow(actor.bag, item));
    world.setCell(place, { ...world.cell(place), thing: undefined });
    if (!thing.boxed) gainExperience(actor, 'foraging', rules().experience.forage);
  };
}
