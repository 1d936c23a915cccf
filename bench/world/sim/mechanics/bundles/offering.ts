// What the farmer does at a scroll.
import { type Bundle, type BundleNeed, heldFor } from '../../../../../harness/contract/protocol/community.js';
import { spend } from '../../core/bag.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, face, type Outcome, type Script } from '../../core/script.js';
import { type Actor, type SimWorld, samePlace } from '../../core/world.js';
import { award, bundlesOf, centerOf, filled, setBundle, setStage, withoutReward } from './center.js';
import { centerRules } from './tables.js';

function pay(world: SimWorld, { bag }: Actor, need: BundleNeed): void {
  const stacks = bag.filter((stack) => stack !== null).filter((stack) => heldFor(need, [stack]) > 0);
  let left = need.count;
  for (const stack of stacks.sort((a, b) => a.quality - b.quality)) {
    const count = Math.min(left, stack.count);
    spend(bag, stack, count);
    world.count(`offered.${stack.name}`, count);
    left -= count;
  }
}

function give(world: SimWorld, actor: Actor, [name, bundle]: [string, Bundle], index: number): Outcome {
  const { status, needs, gold, room } = bundle;
  if (status !== 'open') return blocked('closed');
  const need = needs[index];
  if (gold !== undefined) {
    if (actor.money < gold) return blocked('no_item');
    actor.money -= gold;
    world.count('vaultGold', gold);
  } else if (need && heldFor(need, actor.bag) >= need.count) pay(world, actor, need);
  else return blocked('no_item');
  setBundle(world, name, filled(bundle, [index]));
  if (bundle.missing > 1) return DONE;
  world.count(`bundlesDone.${name}`);
  if (Object.values(bundlesOf(world)).some((other) => other.room === room && other.missing > 0)) return DONE;
  world.count(`roomsDone.${room}`);
  if (room === 'Bulletin Board') centerOf(world).boardDone = true;
  return DONE;
}

export function* offer(world: SimWorld, actor: Actor, action: ActionOf<'donate'>): Script {
  const place = face(actor, action);
  if (!place) return blocked('out_of_reach');
  yield rules().actionTicks.menu;
  const here = (): [string, Bundle][] =>
    Object.entries(bundlesOf(world)).filter(([, { scroll }]) => samePlace(scroll, place));
  const room = here()[0]?.[1].room;
  if (!room) return blocked('out_of_reach');
  if (centerOf(world).stage === 'unlocked' && centerRules().rooms[room].after === 0) {
    setStage(world, 'examined');
    world.count('scrollRead');
  }
  if (action.index !== undefined) {
    const named = here().find(([name]) => name === action.bundle);
    const outcome = named ? give(world, actor, named, action.index) : blocked('no_choice');
    if (outcome !== DONE) return outcome;
  }
  for (const [name, bundle] of here()) {
    if (bundle.missing === 0 && bundle.reward && award(world, bundle.reward))
      setBundle(world, name, withoutReward(bundle));
  }
  return DONE;
}
