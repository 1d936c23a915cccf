// Growing a few crops on soil that sprinklers keep wet.
import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { dateOf } from '../../../world/sim/core/calendar.js';
import type { CropRule } from '../../../world/sim/mechanics/farming/tables.js';
import { almanacOf } from './almanac.js';
import { inRows, isVacant, tilesWhere, workField } from './field.js';
import type { Play, Player } from './planner.js';

/** The tiles that were tilled at the start and bear nothing now. */
export function vacantBeds({ start, state }: Player): Point[] {
  return inRows(tilesWhere(start, ({ soil }) => !!soil).filter((at) => isVacant(state.tile('Farm', at))));
}

/** Whether a crop that is sown today ripens in its season, and before the episode ends. */
export function ripensInTime({ state, daysLeft }: Player, { days, seasons }: CropRule): boolean {
  const { daysPlayed, season } = state.world;
  return days < daysLeft && [season, dateOf(daysPlayed + days).season].every((one) => seasons.includes(one));
}

/** Sows these crops from the seeds in the bag. */
export function* sowBeds(player: Player, crops: readonly string[]): Play {
  const { state } = player;
  const lots = almanacOf(player)
    .crops.filter(({ name, seedName }) => crops.includes(name) && countOf(state.farmer, seedName) > 0)
    .map(({ seedName }) => ({ item: seedName, count: countOf(state.farmer, seedName) }));
  const rank = (at: Point): number => {
    const tile = state.tile('Farm', at);
    return Number(tile?.soil !== 'wet') + Number(!!(tile?.crop ?? tile?.thing));
  };
  const seeds = lots.reduce((all, { count }) => all + count, 0);
  const beds = vacantBeds(player)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, seeds);
  // A few beds that need work are not worth its calls.
  const ready = beds.filter((at) => rank(at) === 0);
  const tiles = ready.length >= 0.85 * seeds ? ready : beds;
  const where = (test: (tile: ReturnType<typeof state.tile>) => unknown): Point[] =>
    tiles.filter((at) => test(state.tile('Farm', at)));
  yield* workField(
    player,
    'clear',
    where((tile) => tile?.crop ?? tile?.thing),
  );
  yield* workField(
    player,
    'till',
    where((tile) => !tile?.soil),
  );
  for (const { item, count } of lots.sort((a, b) => a.count - b.count))
    yield* workField(player, 'plant', where((tile) => tile?.soil && !tile.crop).slice(0, count), { item });
  yield* workField(
    player,
    'water',
    where((tile) => tile?.crop && tile.soil === 'dry'),
  );
}

export function ripeBeds({ state }: Player): Point[] {
  return inRows(tilesWhere(state, ({ crop }) => crop?.ripe === true));
}
