// Getting an item by whatever means, and making things from others.
import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import { TIERS, tierOfName } from '../../../../harness/contract/protocol/grounds.js';
import { COOKOUT_KIT, type Recipe } from '../../../../harness/contract/protocol/state.js';
import { minutesOf } from '../../../../harness/contract/text/clock.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { catalogue } from '../../../world/sim/core/items.js';
import { crafting } from '../../../world/sim/mechanics/crafting/tables.js';
import {
  CRYSTALARIUM,
  machines,
  type Process,
  SEED_MAKER,
} from '../../../world/sim/mechanics/machines/tables.js';
import { mines, monsterRules } from '../../../world/sim/mechanics/mines/tables.js';
import { almanacOf } from '../routines/almanac.js';
import { waitUntil } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { haveBuilt } from './building.js';
import { CLEARED_FOR, clearFor, gatherWild, grow, habitatsOf, pickFruit, till } from './fields.js';
import { FARM, named, setDown, tilesOn, type Wants, work } from './ground.js';
import { hunt, prospect } from './mines.js';
import { BEDTIME, held, keeping, makeRoom, toGo, until, untilNone } from './pace.js';
import { GIVEN_BY, takeProduce } from './ranch.js';
import { buy, canFetch, fetch } from './town.js';

type Needs = Recipe['needs'];

export const SMITH = 'Blacksmith';
const BARS_A_TOOL = 5;
/** What these take in is no easier to come by than what they give, so they are used only when named. */
const ROUNDABOUT = [SEED_MAKER, CRYSTALARIUM, 'Recycling Machine'];

/** The items in the bag that an ingredient can be, which for `Egg (Any)` are several. */
function heldAs(player: Player, ingredient: string): number {
  const kinds = crafting().anyOf[ingredient];
  if (!kinds) return held(player, ingredient);
  return itemsOf(player.state.farmer)
    .filter(({ name }) => kinds.includes(catalogue().itemByName.get(name)?.category ?? name))
    .reduce((sum, { count }) => sum + count, 0);
}

/** Ends with all of them in the bag at once, though making one may use up another. */
export function gatherAll(player: Player, needs: Needs): Play {
  const lacking = (): Needs => needs.filter(({ name, count }) => heldAs(player, name) < count);
  const gathering = untilNone(
    player,
    () => lacking().length,
    function* () {
      // What is bought comes last, so that it takes no slot meanwhile.
      const [need] = lacking().sort(
        (a, b) => Number(canFetch(player, a.name)) - Number(canFetch(player, b.name)),
      );
      if (need) yield* obtain(player, need.name.replace(' (Any)', ''), need.count);
    },
  );
  return keeping(
    player,
    needs.map(({ name }) => name),
    gathering,
  );
}

function recipeFor({ state }: Player, item: string): [name: string, recipe: Recipe] | undefined {
  return [...state.recipes].find(([, { makes }]) => makes === item);
}

function processFor(item: string, machine?: string): Process[] {
  return [...machines()]
    .filter(([name]) => (machine ? name === machine : !ROUNDABOUT.includes(name)))
    .flatMap(([, byInput]) => [...byInput.values()].filter(({ output }) => output === item));
}

/** Crafts, or with a stove or a Cookout Kit cooks, at least so many more. */
export function* make(player: Player, item: string, count: number, stove?: string): Play {
  const [name, recipe] = recipeFor(player, item) ?? [];
  if (!recipe) return;
  const left = toGo(player, count, recipe.cooked ? 'cooked' : 'crafted', item);
  const onKit = recipe.cooked && stove === COOKOUT_KIT;
  if (recipe.cooked && !onKit) yield* haveBuilt(player, 'Upgraded Farmhouse');
  const making = untilNone(player, left, function* () {
    const times = Math.ceil(left() / recipe.count);
    const needsKit = onKit && tilesOn(player.state, FARM, named(COOKOUT_KIT)).length === 0;
    const needs = recipe.needs.map((need) => ({ ...need, count: need.count * times }));
    yield* gatherAll(player, needsKit ? [...needs, { name: COOKOUT_KIT, count: 1 }] : needs);
    if (needsKit) return yield* setDown(player, COOKOUT_KIT);
    if (recipe.cooked) yield* goTo(player, onKit ? FARM : 'FarmHouse');
    if (held(player, item) === 0) yield* makeRoom(player);
    yield call(recipe.cooked ? 'cook' : 'craft', { item: name });
  });
  yield* keeping(player, [item, ...recipe.needs.map((need) => need.name)], making);
}

/** Collects at least so many more from machines on the Farm, and sets them up first. */
export function* produce(player: Player, item: string, count: number, machine?: string): Play {
  const processes = processFor(item, machine);
  const process = processes.find(({ input }) => held(player, input) > 0) ?? processes[0];
  if (!process) return;
  const left = toGo(player, count, 'collected', item);
  const having =
    (status: string): Wants =>
    (tile) =>
      tile?.thing?.name === process.machine && tile.thing.machine?.status === status;
  const those = (status: string): Point[] => tilesOn(player.state, FARM, having(status));
  const producing = untilNone(player, left, function* () {
    const batches = Math.ceil(left() / process.makes) - those('working').length;
    if (those('ready').length > 0)
      return yield* work(player, { tool: 'collect', wants: having('ready'), slots: 1 });
    const hasNone = those('empty').length + those('working').length === 0;
    if (batches > 0 && hasNone) yield* obtain(player, process.machine, 1);
    if (batches > those('empty').length && held(player, process.machine) > 0)
      return yield* setDown(player, process.machine);
    if (batches > 0 && those('empty').length > 0) {
      const inputs = Object.entries({ ...process.fuel, [process.input]: process.count });
      yield* gatherAll(
        player,
        inputs.map(([name, each]) => ({ name, count: each * batches })),
      );
      return yield* work(player, {
        tool: 'load',
        item: process.input,
        wants: having('empty'),
        count: batches,
      });
    }
    const dues = those('working').flatMap((at) => player.state.tile(FARM, at)?.thing?.machine?.due ?? []);
    const today = dues.filter(({ daysPlayed }) => daysPlayed === player.state.world.daysPlayed);
    const last = Math.max(0, ...today.map(({ time }) => minutesOf(time)));
    if (last < BEDTIME) yield* waitUntil(player, last);
  });
  yield* keeping(player, [item, process.input, ...Object.keys(process.fuel)], producing);
}

/** Leaves a tool with Clint, and picks it up. */
export function upgrade(player: Player, tool: string): Play {
  const bar = `${TIERS[tierOfName(tool)]?.replace('Steel', 'Iron')}Bar`;
  return until(
    player,
    () => held(player, tool) > 0,
    function* () {
      const order = player.state.orders.get(tool);
      if (!order) yield* obtain(player, bar, BARS_A_TOOL);
      if (order?.due === undefined) yield* buy(player, tool, 1, SMITH);
    },
  );
}

export function liesInMines(item: string): boolean {
  const { pickups, bands } = mines();
  return pickups.usual === item || bands[0].crystal === item;
}

/** Gets it with the farmer's own hands: never from a shop, a chest or a recipe. */
export function* gather(player: Player, item: string, left: () => number, tool?: string): Play {
  const isDone = (): boolean => left() <= 0;
  const { state } = player;
  const dropper = monsterRules().find(({ drops }) =>
    drops.some((one) => one.item === item && one.chance > 0.3),
  );
  const hasAxe = itemsOf(state.farmer).some(({ kind, name }) => kind === 'axe' && tierOfName(name) > 0);
  if (item === 'Hardwood' && !hasAxe) yield* upgrade(player, 'Copper Axe');
  if (item in CLEARED_FOR) yield* clearFor(player, item, left);
  else if (item in GIVEN_BY) yield* takeProduce(player, item, isDone, tool);
  else if (habitatsOf(player, item).length > 0) yield* gatherWild(player, item, isDone);
  else if (almanacOf(player).crops.some(({ name }) => name === item)) yield* grow(player, item, left);
  else if (tilesOn(state, FARM, (tile) => tile?.thing?.fruit?.name === item).length > 0)
    yield* pickFruit(player, item, isDone);
  else if (item === 'Clay') yield* until(player, isDone, () => till(player, 40));
  else if (dropper) yield* hunt(player, isDone, dropper.name, { drop: item });
  else yield* prospect(player, item, isDone, liesInMines(item));
}

/** Ends with so many in the bag. Money is spent before time. */
export function* obtain(player: Player, item: string, count: number): Play {
  const left = (): number => count - held(player, item);
  if (left() <= 0) return;
  if (canFetch(player, item)) yield* fetch(player, item, count);
  else if (processFor(item).length > 0) yield* produce(player, item, left());
  else if (recipeFor(player, item)) yield* make(player, item, left());
  else yield* keeping(player, [item], gather(player, item, left));
}
