// Robin's work: new buildings, upgrades, moves and demolitions.
import type { FarmBuilding } from '../../../../harness/contract/protocol/animals.js';
import { type Blueprint, CARPENTER } from '../../../../harness/contract/protocol/carpentry.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { titleOf } from '../../../../harness/tools/farmer/building.js';
import { findSite } from '../../../../harness/tools/farmer/building-sites.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { among, work } from './ground.js';
import { keeping, toGo, until, untilNone } from './pace.js';
import { atCounter, fetch } from './town.js';

/** The names of the buildings of one type, such as `Big Coop`. */
export function standing(state: GameState, title: string): string[] {
  return [...state.buildings].flatMap(([name, { type }]) => (titleOf(state, type) === title ? name : []));
}

function clearSite(player: Player, blueprint: Blueprint, moving?: FarmBuilding): Play {
  const debris = (): Parameters<typeof among>[0] => findSite(player.state, blueprint, moving)?.debris ?? [];
  return untilNone(
    player,
    () => debris().length,
    () => work(player, { tool: 'clear', wants: among(debris()), stamina: 2 }),
  );
}

/** Ends once it is paid for. What it replaces is built first. */
export function* order(player: Player, building: string): Play {
  const blueprint = player.state.blueprints.get(building);
  if (!blueprint) return;
  const { upgrades, materials } = blueprint;
  if (upgrades) yield* haveBuilt(player, titleOf(player.state, upgrades));
  const ordering = untilNone(player, toGo(player, 1, 'ordered', building), function* () {
    if (!upgrades) yield* clearSite(player, blueprint);
    for (const [item, count] of Object.entries(materials)) yield* fetch(player, item, count);
    yield* atCounter(player, CARPENTER);
    yield call('build', { work: 'order', building });
  });
  yield* keeping(player, Object.keys(materials), ordering);
}

/** Ends once one stands finished. */
export function* haveBuilt(player: Player, building: string): Play {
  if (standing(player.state, building).length === 0) yield* order(player, building);
  const isFinished = (): boolean => [...player.state.buildings.values()].every((one) => !one.work);
  yield* until(player, isFinished, function* () {});
}

export function* move(player: Player, title: string): Play {
  yield* haveBuilt(player, title);
  yield* untilNone(player, toGo(player, 1, 'moved', title), function* () {
    const [building = ''] = standing(player.state, title);
    const blueprint = player.state.blueprints.get(title);
    if (blueprint) yield* clearSite(player, blueprint, player.state.buildings.get(building));
    yield* atCounter(player, CARPENTER);
    yield call('build', { work: 'move', building });
  });
}

/** Robin leaves the last shipping bin, so another is built before it goes. */
export function demolish(player: Player, title: string, count: number): Play {
  const spared = Number(title === 'Shipping Bin');
  return untilNone(player, toGo(player, count, 'demolished', title), function* () {
    const names = standing(player.state, title);
    if (names.length <= spared) return yield* order(player, title);
    yield* atCounter(player, CARPENTER);
    yield call('build', { work: 'demolish', building: names.at(-1) });
  });
}
