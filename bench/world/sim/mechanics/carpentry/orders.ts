// What Robin does over her counter: she takes an order, or moves or demolishes a building at once.
import { CARPENTER } from '../../../../../harness/contract/protocol/carpentry.js';
import { samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import { formatPoint } from '../../../../../harness/contract/text/tiles.js';
import { copyMap, FARM } from '../../core/maps.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, type Outcome, type Script } from '../../core/script.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { herdOf } from '../animals/rooms.js';
import { changeRanch, hayCapacity, ranchOf, type SimBuilding } from '../animals/state.js';
import { planOf } from '../animals/tables.js';
import { without } from '../crafting/ingredients.js';
import { complete } from './finishing.js';
import { farmWithout, openUp, siteProblem, wallIn } from './ground.js';
import { jobOf, newBuilding, schedule, upgradable } from './job.js';
import { blueprints, isHouse } from './tables.js';

type Request = ActionOf<'construct'>;

function order(world: SimWorld, actor: Actor, { name, x, y }: Request): Outcome {
  const blueprint = blueprints()[name];
  if (blueprint?.price === undefined) return blocked('no_choice', `Robin builds no ${name}.`);
  const { type, price, materials, days, upgrades } = blueprint;
  const building = newBuilding(world, type, { x, y });
  if (upgrades && !upgradable(world, type, building))
    return blocked(
      'no_choice',
      `No ${planOf({ type: upgrades }).name} has its top left on ${formatPoint(building)}.`,
    );
  const farm = copyMap(world.map(FARM));
  const problem = !upgrades && siteProblem(world, farm, building);
  if (problem) return blocked('obstacle', problem);
  const bag = without(actor.bag, materials);
  if (!bag || actor.money < price) return blocked('no_item', 'You lack the money or the materials.');

  actor.bag = bag;
  actor.money -= price;
  if (!upgrades) {
    wallIn(world, farm, building);
    world.replaceMap(FARM, farm);
  }
  if (days === 0) complete(world, building);
  else schedule(world, { type, x, y, nightsLeft: days });
  world.count(`ordered.${name}`);
  return DONE;
}

function relocate(world: SimWorld, old: SimBuilding, { x, y }: Request): Outcome {
  const building = { ...old, x, y };
  const farm = farmWithout(world, old);
  const problem = samePoint(old, building)
    ? `${old.name} is there already.`
    : siteProblem(world, farm, building);
  if (problem) return blocked('obstacle', problem);
  wallIn(world, farm, building);
  openUp(world, farm, building);
  changeRanch(world, { buildings: ranchOf(world).buildings.map((one) => (one === old ? building : one)) });
  world.count(`moved.${planOf(old).name}`);
  return DONE;
}

/** Nothing is refunded, and all that is inside is lost. So is hay that the other silos have no room for. */
function demolish(world: SimWorld, building: SimBuilding): Outcome {
  const { name, type } = building;
  const ranch = ranchOf(world);
  const buildings = ranch.buildings.filter((one) => one !== building);
  if (isHouse(building) || (type === 'shipping_bin' && !buildings.some((one) => one.type === type)))
    return blocked('no_choice', `The Farm cannot do without ${name}.`);
  if (herdOf(world, building).length > 0) return blocked('no_choice', `Animals live in ${name}.`);
  if (world.companions.some(({ location }) => location === name))
    return blocked('no_choice', `Someone is in ${name}.`);
  world.replaceMap(FARM, farmWithout(world, building));
  if (world.maps.has(name)) world.removeMap(name);
  changeRanch(world, { buildings, hay: Math.min(ranch.hay, hayCapacity({ ...ranch, buildings })) });
  world.count(`demolished.${planOf(building).name}`);
  return DONE;
}

export function* construct(world: SimWorld, actor: Actor, request: Request): Script {
  if (actor.menu?.kind !== 'shop' || actor.location !== CARPENTER) return blocked('no_choice');
  yield rules().actionTicks.menu;
  if (jobOf(world)) return blocked('closed', 'Robin has a job to finish first.');
  if (request.job === 'build') return order(world, actor, request);
  const building = ranchOf(world).buildings.find(({ name }) => name === request.name);
  if (!building) return blocked('no_choice', `There is no building named ${request.name}.`);
  return request.job === 'move' ? relocate(world, building, request) : demolish(world, building);
}
