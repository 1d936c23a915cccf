// Forage that has rules of its own: Spring Onions, berry bushes, the tide pools, and what wild seeds grow into.
import { DIRECTIONS, type Point } from '../../../../../harness/contract/protocol/geometry.js';
import { draw } from '../../../../base/random.js';
import { itemNamed } from '../../core/bag.js';
import { dateOf } from '../../core/calendar.js';
import type { Cell, SimThing, ThingKinds } from '../../core/cell.js';
import { onceEach } from '../../core/data.js';
import { farmlandIn, isLand, isOpenGround, maps } from '../../core/maps.js';
import { tilesIn } from '../../core/shapes.js';
import type { Place, SimWorld } from '../../core/world.js';
import { cropTable } from '../farming/tables.js';
import { forageRules } from './tables.js';

type Source = NonNullable<ThingKinds['pickup']['source']>;

export function growing(name: string, source: Source): SimThing {
  return { kind: 'pickup', item: itemNamed(name, 1), source };
}

export function clearAll(world: SimWorld, location: string, source: Source): void {
  const isFrom = ({ thing }: Cell): boolean => thing?.kind === 'pickup' && thing.source === source;
  for (const place of world.placesWhere(location, isFrom)) world.wipe(place);
}

function isBare(world: SimWorld, place: Place): boolean {
  const { soil, thing } = world.cell(place);
  return !soil && !thing && world.hasRoom(place);
}

/** The tile of each bush, which is two wide, that can be reached from open land. */
const bushesOn = onceEach((location: string): Place[] => {
  const map = maps().get(location);
  const canBear = ({ x, y }: Point): boolean =>
    map !== undefined &&
    !isLand(map, { x, y }) &&
    DIRECTIONS.some((step) => isLand(map, { x: x + step.x, y: y + step.y }));
  return tilesIn(forageRules().bushes[location] ?? []).flatMap(
    ({ x, y }) => [x, x + 1].map((column) => ({ location, x: column, y })).find(canBear) ?? [],
  );
});

/** Berries stay on a bush until they are picked or their season ends. */
function renewBerries(world: SimWorld, daysPlayed: number): void {
  const { berries, bushes } = forageRules();
  const { season, day } = dateOf(daysPlayed);
  const ripe = berries.seasons.find((one) => one.season === season && day >= one.from && day <= one.to + 1);
  if (!ripe) return;
  for (const location of Object.keys(bushes)) {
    if (day > ripe.to) clearAll(world, location, 'bush');
    else {
      for (const bush of bushesOn(location))
        if (draw(world.seed, daysPlayed, 'berries', location, bush.x, bush.y) < berries.chance)
          world.setCell(bush, { thing: growing(ripe.item, 'bush') });
    }
  }
}

function renewOnions(world: SimWorld, daysPlayed: number): void {
  const { location, area, chance, item } = forageRules().onions;
  clearAll(world, location, 'patch');
  if (dateOf(daysPlayed).season !== 'spring' || daysPlayed === 1) return;
  for (const tile of tilesIn(area)) {
    const place = { location, ...tile };
    if (draw(world.seed, daysPlayed, 'onion', tile.x, tile.y) < chance && isBare(world, place))
      world.setCell(place, { thing: growing(item, 'patch') });
  }
}

const pools = onceEach((location: string): Point[] => {
  const map = maps().get(location);
  return tilesIn(forageRules().tide.area).filter((tile) => map && isOpenGround(map, tile));
});

function washUp(world: SimWorld, daysPlayed: number): void {
  const { location, finds, perNight } = forageRules().tide;
  const roll = (...key: (string | number)[]): number => draw(world.seed, daysPlayed, 'tide', ...key);
  for (let find = Math.floor(perNight + roll()); find > 0; find--) {
    const tile = pools(location)[Math.floor(roll(find, 'tile') * pools(location).length)];
    let left = roll(find, 'item');
    const [name] =
      Object.entries(finds).find(([, share]) => {
        left -= share;
        return left < 0;
      }) ?? [];
    if (tile && name && isBare(world, { location, ...tile }))
      world.setCell({ location, ...tile }, { thing: growing(name, 'tide') });
  }
}

function forageOf({ crop }: Cell): readonly string[] | undefined {
  return crop && !crop.dead && crop.daysLeft === 0
    ? cropTable().cropBySeed.get(crop.seed)?.forage
    : undefined;
}

/** A ripe crop of wild seeds turns into forage, which lies on its soil. */
export function ripenWild(world: SimWorld, place: Place): void {
  const cell = world.cell(place);
  const names = forageOf(cell);
  const name = names?.[Math.floor(world.draw('wild seeds', place) * names.length)];
  if (name) world.setCell(place, { ...cell, crop: undefined, thing: growing(name, 'seed') });
}

/** The day is given, since a new game catches up on its week before its date is set. */
export function renewSeasonal(world: SimWorld, daysPlayed: number): void {
  renewOnions(world, daysPlayed);
  renewBerries(world, daysPlayed);
  washUp(world, daysPlayed);
}

export function ripenWildCrops(world: SimWorld): void {
  for (const location of farmlandIn(world.maps))
    for (const place of world.placesWhere(location, forageOf)) ripenWild(world, place);
}
