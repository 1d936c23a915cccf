// How far the Community Center has come.
import type { Bundle, CenterStage, Reward } from '../../../../../harness/contract/protocol/community.js';
import { fits, itemOf, stow } from '../../core/bag.js';
import { onceEach } from '../../core/data.js';
import { catalogue } from '../../core/items.js';
import { defineState } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { type BundleRule, centerRules, standardBundles } from './tables.js';

/** Once a scroll is `examined`, the farmer is `invited` by the Wizard next morning. */
export type Stage = CenterStage | 'examined' | 'invited';

export interface Center {
  stage: Stage;
  /** It is replaced whole, never changed. Null while it would be the standard bundles, untouched. */
  bundles: Readonly<Record<string, Bundle>> | null;
  /** Whether the Bulletin Board was finished today. */
  boardDone: boolean;
}

export const centerOf: (world: SimWorld) => Center = defineState<Center>('bundles', () => ({
  stage: 'locked',
  bundles: null,
  boardDone: false,
}));

export function bundleOf({ room, needs, takes, gold, reward }: BundleRule): Bundle {
  const { scroll } = centerRules().rooms[room];
  return {
    room,
    scroll,
    status: 'locked',
    needs: [...needs],
    missing: takes,
    ...(gold && { gold }),
    ...(reward && { reward }),
  };
}

/** The bundle once the needs at these places in its list are met. */
export function filled(bundle: Bundle, places: readonly number[]): Bundle {
  const missing = Math.max(0, bundle.missing - places.length);
  return {
    ...bundle,
    missing,
    needs: missing > 0 ? bundle.needs.filter((_, at) => !places.includes(at)) : [],
  };
}

export function withoutReward({ reward: _, ...bundle }: Bundle): Bundle {
  return bundle;
}

function withStatus(bundles: Readonly<Record<string, Bundle>>, stage: Stage): Record<string, Bundle> {
  const done = Object.values(bundles).filter(({ missing }) => missing === 0).length;
  const statusOf = ({ room, missing }: Bundle): Bundle['status'] => {
    if (missing === 0) return 'done';
    if (stage !== 'open') return stage === 'locked' ? stage : 'unreadable';
    return done >= centerRules().rooms[room].after ? 'open' : 'hidden';
  };
  return Object.fromEntries(
    Object.entries(bundles).map(([name, bundle]) => [name, { ...bundle, status: statusOf(bundle) }]),
  );
}

const untouched = onceEach((stage: Stage) =>
  withStatus(Object.fromEntries(standardBundles().map((rule) => [rule.name, bundleOf(rule)])), stage),
);

export function bundlesOf(world: SimWorld): Readonly<Record<string, Bundle>> {
  const { bundles, stage } = centerOf(world);
  return bundles ?? untouched(stage);
}

export function setBundle(world: SimWorld, name: string, bundle: Bundle): void {
  const center = centerOf(world);
  center.bundles = withStatus({ ...bundlesOf(world), [name]: bundle }, center.stage);
}

export function setStage(world: SimWorld, stage: Stage): void {
  const center = centerOf(world);
  center.stage = stage;
  center.bundles &&= withStatus(center.bundles, stage);
}

/** Puts a reward in the farmer's bag if all of it fits, and says whether it did. */
export function award(world: SimWorld, { id, name, count }: Reward): boolean {
  const item = itemOf(catalogue().itemById.get(id) ?? { id, name, kind: 'other' }, count);
  const { bag } = world.farmer;
  if (!fits(bag, item)) return false;
  world.count(`rewarded.${name}`, stow(bag, item));
  return true;
}
