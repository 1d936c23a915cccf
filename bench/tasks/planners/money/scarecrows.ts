// Keeping the crows off.
import { type Point, tileKey } from '../../../../harness/contract/protocol/geometry.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { FARM } from '../../../world/sim/core/maps.js';
import { fieldRules } from '../../../world/sim/mechanics/fields/tables.js';
import { placingRules } from '../../../world/sim/mechanics/placing/tables.js';
import { debrisFor, isVacant, tilesWhere, waysOf, workField } from '../routines/field.js';
import { goTo } from '../routines/moving.js';
import { call, type Play } from '../routines/planner.js';
import { minutesLeft } from './fieldwork.js';
import type { Outlook } from './outlook.js';
import { coverOf, fixturesOf, sprinkledTiles } from './plots.js';

/** About what a crop that a crow takes would have brought. */
const CROP = 200;

/** Sets down the bag's scarecrows, each where it guards the most crops that have none. */
export function* guardCrops(outlook: Outlook): Play {
  const { player, perCall } = outlook;
  const { state } = player;
  const held = itemsOf(state.farmer).find(({ name }) => placingRules().placeables[name]?.guards);
  if (!held || !player.offers('place')) return;
  const radius = placingRules().placeables[held.name]?.guards ?? 0;
  const crops = tilesWhere(state, ({ crop }) => crop?.dead === false);
  const { perCrops, most, chance } = fieldRules().crows;
  const lossPerCrop =
    (Math.min(most, Math.floor(crops.length / perCrops)) * chance * CROP * player.daysLeft) /
    (crops.length + 1);
  for (let left = held.count; left > 0 && minutesLeft(outlook) > 40; left--) {
    const guarded = new Set(fixturesOf(state).flatMap((one) => coverOf(one, 'guards').map(tileKey)));
    const exposed = crops.filter((at) => !guarded.has(tileKey(at)));
    if (exposed.length * lossPerCrop < 3 * perCall) return;
    const sprinkled = sprinkledTiles(state);
    const saved = (at: Point): number =>
      exposed.filter(({ x, y }) => (x - at.x) ** 2 + (y - at.y) ** 2 < radius ** 2).length;
    const [best] = waysOf(player)
      .ground.slice(0, 1200)
      .filter((at) => isVacant(state.tile(FARM, at)) && !sprinkled.has(tileKey(at)))
      .map((at) => ({ at, saved: saved(at) }))
      .sort((a, b) => b.saved - a.saved);
    if (!best || best.saved * lossPerCrop < 3 * perCall || !(yield* goTo(player, FARM))) return;
    yield* workField(player, 'clear', debrisFor(player, [best.at]));
    yield call('place', { item: held.name, ...best.at });
  }
}
