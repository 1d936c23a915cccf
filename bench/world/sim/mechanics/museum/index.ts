import type { Museum, Reward } from '../../../../../harness/contract/protocol/community.js';
import { spend } from '../../core/bag.js';
import { once } from '../../core/data.js';
import { refuse } from '../../core/edits.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, face, type Script } from '../../core/script.js';
import { type Actor, type SimWorld, samePlace } from '../../core/world.js';
import { award } from '../bundles/center.js';
import { teach } from '../crafting/known.js';
import { startQuest } from '../quests/journal.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { collectables, museumRules } from './tables.js';

/** As it is published. It is replaced whole, and is null while the museum is empty. */
const stateOf = defineState<{ museums: Record<string, Museum> | null }>('museum', () => ({ museums: null }));

const empty = once(
  (): Museum => ({
    desk: museumRules().desk,
    wanted: collectables().map(({ id }) => id),
    pieces: [],
    rewards: [],
  }),
);
const emptyMuseums = once(() => ({ [empty().desk.location]: empty() }));

function museumOf(world: SimWorld): Museum {
  return stateOf(world).museums?.[empty().desk.location] ?? empty();
}

function change(world: SimWorld, fields: Partial<Museum>): void {
  stateOf(world).museums = { [empty().desk.location]: { ...museumOf(world), ...fields } };
}

function earned({ wanted, pieces }: Museum): Reward[] {
  const artifacts = collectables().filter(
    ({ id, category }) => category === 'artifact' && !wanted.includes(id),
  ).length;
  return museumRules()
    .rewards.filter(
      (rule) =>
        pieces.length >= rule.total &&
        pieces.length - artifacts >= rule.minerals &&
        artifacts >= rule.artifacts &&
        (rule.piece === undefined || pieces.includes(rule.piece)),
    )
    .map(({ reward }) => reward);
}

/** False if the museum has no use for it. */
function exhibit(world: SimWorld, id: string): boolean {
  const { wanted, pieces } = museumOf(world);
  const piece = collectables().find((rule) => rule.id === id);
  if (!piece || !wanted.includes(id)) return false;
  change(world, { wanted: wanted.filter((other) => other !== id), pieces: [...pieces, piece.name] });
  return true;
}

function* donate(world: SimWorld, actor: Actor, action: ActionOf<'donate'>): Script {
  if (!face(actor, action)) return blocked('out_of_reach');
  yield rules().actionTicks.menu;
  const before = museumOf(world);
  if (action.index !== undefined) {
    const stack = actor.bag[action.index];
    if (!stack || !exhibit(world, stack.id)) return blocked('no_item');
    spend(actor.bag, stack);
    world.count(`donated.${stack.name}`);
    const recipe = museumRules().teaches[stack.name];
    if (recipe) teach(world, recipe);
  }
  const old = earned(before);
  const due = [...before.rewards, ...earned(museumOf(world)).filter((reward) => !old.includes(reward))];
  if (due.length > 0) change(world, { rewards: due.filter((reward) => !award(world, reward)) });
  return DONE;
}

/** The museum's collection of minerals and artifacts, and Gunther's rewards. */
export const mechanic: Mechanic = {
  yields: () => museumRules().rewards.map(({ reward }) => ({ item: reward.name })),
  start(world, { exhibits = [] }) {
    for (const id of exhibits) exhibit(world, id);
  },
  publishes: { museums: (world) => stateOf(world).museums ?? emptyMuseums() },
  actions: {
    donate: (world, actor, action) =>
      samePlace({ ...action, location: actor.location }, empty().desk)
        ? donate(world, actor, action)
        : undefined,
  },
  arrived(world, actor) {
    const { desk, pieces, wanted } = museumOf(world);
    if (actor !== world.farmer || actor.location !== desk.location || pieces.length > 0) return;
    if (actor.bag.some((stack) => stack && wanted.includes(stack.id))) startQuest(world, 'Archaeology');
  },
  edits: {
    exhibit(world, { item }) {
      if (!collectables().some(({ id }) => id === item)) refuse(`The museum does not take ${item}.`);
      exhibit(world, item);
    },
  },
  setup,
  save,
};
