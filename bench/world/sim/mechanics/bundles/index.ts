import { isRoomDone } from '../../../../../harness/contract/protocol/community.js';
import { isWet, timeAfter } from '../../core/calendar.js';
import { refuse } from '../../core/edits.js';
import type { EditOf, Mechanic } from '../../core/mechanic.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { acquaintances, journalOf, startQuest } from '../quests/journal.js';
import { isReady, placeOrder } from '../shops/state.js';
import { services } from '../shops/tables.js';
import { befriend } from '../villagers/friendship.js';
import { people } from '../villagers/tables.js';
import { bundlesOf, centerOf, filled, setBundle, setStage, withoutReward } from './center.js';
import { facts } from './facts.js';
import { offer } from './offering.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { centerRules, standardBundles } from './tables.js';

/** Those who can be dated have a shorter meter. */
const FULL_METER = 10;

/** Whether Lewis is waiting to unlock the door, for a farmer who has just come from the bus stop. */
function meetsLewis(world: SimWorld, { location, x, y }: Actor): boolean {
  const { day, hours } = centerRules().opens;
  const time = timeAfter(world.clock);
  if (world.daysPlayed < day || isWet(world.weather) || time < hours[0] || time > hours[1]) return false;
  const fromBusStop = world
    .map('BusStop')
    .exits.some(({ to, toX, toY }) => to === location && toX === x && toY === y);
  return location === 'Town' && fromBusStop && Object.keys(bundlesOf(world)).length > 0;
}

/** The building becomes Joja's warehouse once the farmer is a member. A finished room stays as its project. */
function yieldToJoja(world: SimWorld): void {
  const { membership, projects } = services();
  if (!isReady(world, membership.name)) return;
  const bundles = Object.values(bundlesOf(world));
  for (const { name, room } of projects) if (isRoomDone(bundles, room)) placeOrder(world, name, 0);
  Object.assign(centerOf(world), { stage: 'locked', bundles: {} });
}

function markGiven(world: SimWorld, { bundle: name, items }: EditOf<'bundle'>): void {
  const all = bundlesOf(world);
  let bundle = (Object.hasOwn(all, name) && all[name]) || refuse(`This world has no bundle named ${name}.`);
  for (const item of items) {
    const index = bundle.needs.findIndex(({ ids }) => ids.includes(item));
    if (index < 0) refuse(`The bundle ${name} does not need ${item}.`);
    bundle = filled(bundle, [index]);
  }
  if (items.length === 0) bundle = { ...bundle, needs: [], missing: 0 };
  setBundle(world, name, bundle.missing === 0 ? withoutReward(bundle) : bundle);
}

/** The Community Center: how it opens, its bundles, and their rewards. */
export const mechanic: Mechanic = {
  facts,
  yields: () => standardBundles().flatMap(({ reward }) => (reward ? { item: reward.name } : [])),
  start(world, { center }) {
    if (!center) return;
    centerOf(world).bundles = center.bundles;
    setStage(world, center.stage);
    yieldToJoja(world);
  },
  publishes: { bundles: bundlesOf },
  actions: { donate: offer },
  farmerOnly: ['donate'],
  bars: (world, _, { to }) => (to === 'CommunityCenter' && centerOf(world).stage === 'locked') || undefined,
  arrived(world, actor) {
    if (actor !== world.farmer) return;
    const { stage } = centerOf(world);
    if (stage === 'invited' && actor.location === 'WizardHouse') setStage(world, 'open');
    if (stage !== 'locked' || !meetsLewis(world, actor)) return;
    setStage(world, 'unlocked');
    startQuest(world, 'Rat Problem');
  },
  endDay(world) {
    const center = centerOf(world);
    if (center.stage === 'examined') {
      setStage(world, 'invited');
      journalOf(world).tomorrow.push('wizardJunimoNote');
    }
    if (!center.boardDone) return;
    center.boardDone = false;
    const known = acquaintances(world);
    for (const { name, hearts } of people().villagers)
      if (hearts === FULL_METER && known.includes(name)) befriend(world, name, centerRules().boardPoints);
  },
  startDay: yieldToJoja,
  edited: yieldToJoja,
  edits: { center: (world, { stage }) => setStage(world, stage), bundle: markGiven },
  setup,
  save,
};
