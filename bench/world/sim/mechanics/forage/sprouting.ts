import type { Point } from '../../../../../harness/contract/protocol/geometry.js';
import { weekdayOf } from '../../../../../harness/contract/text/clock.js';
import { draw } from '../../../../base/random.js';
import { itemNamed } from '../../core/bag.js';
import { dateOf } from '../../core/calendar.js';
import type { Cell } from '../../core/cell.js';
import { chartOf } from '../../core/charts.js';
import { once } from '../../core/data.js';
import { isOpenGround, maps } from '../../core/maps.js';
import { tilesIn } from '../../core/shapes.js';
import type { SaveStart } from '../../core/start.js';
import type { Place, SimWorld } from '../../core/world.js';
import { isVillagerStop } from '../villagers/tables.js';
import { clearAll, renewSeasonal, ripenWildCrops } from './seasonal.js';
import { forage, forageRules } from './tables.js';

/** By map, the tiles where forage may grow: open ground, so that it closes no way. */
const meadows = once(
  () =>
    new Map(
      Object.keys(forage().maps).map((location): [string, Point[]] => {
        const map = maps().get(location);
        return [
          location,
          tilesIn(chartOf(location).meadows).filter((tile) => map && isOpenGround(map, tile)),
        ];
      }),
    ),
);

/** Forage takes no villager's place. */
function canSprout(world: SimWorld, place: Place): boolean {
  const { soil, thing } = world.cell(place);
  return !isVillagerStop(place.location, place) && !soil && !thing && world.hasRoom(place);
}

/** What has rules of its own does not count towards a map's limit. */
function forageOn(world: SimWorld, location: string): Place[] {
  return world.placesWhere(
    location,
    ({ thing }) => thing?.kind === 'pickup' && !thing.boxed && !thing.source,
  );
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
      const place = tile && { location, x: tile.x, y: tile.y };
      if (!place || !name || !canSprout(world, place)) continue;
      world.setCell(place, { thing: { kind: 'pickup', item: itemNamed(name, 1) } });
      count++;
    }
  }
  renewSeasonal(world, daysPlayed);
}

/** What was left lying is gone on Sunday, and when the season turns. */
function startsAfresh(daysPlayed: number): boolean {
  const date = dateOf(daysPlayed);
  return date.day === 1 || weekdayOf(date.day) === 'Sunday';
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
  const places = Object.keys(forage().maps).flatMap((location) =>
    world.placesWhere(location, ({ thing }) => thing?.kind === 'pickup'),
  );
  days.set(
    daysPlayed,
    places.map((place) => [place, world.cell(place)]),
  );
}

export function renewForage(world: SimWorld): void {
  if (startsAfresh(world.daysPlayed)) {
    for (const place of Object.keys(forage().maps).flatMap((map) => forageOn(world, map))) world.wipe(place);
    clearAll(world, forageRules().tide.location, 'tide');
  }
  sprout(world, world.daysPlayed);
  ripenWildCrops(world);
}
