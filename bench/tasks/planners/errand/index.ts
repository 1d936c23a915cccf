// The `errand` planner: it does one stated thing, and first gets whatever that needs. It does not search.
import { z } from 'zod';
import { BOMBS } from '../../../../harness/contract/protocol/mines.js';
import { professionsOf } from '../../../../harness/contract/protocol/professions.js';
import { floorOf, Skill } from '../../../../harness/contract/protocol/state.js';
import { isInMines } from '../../../../harness/tools/paths/mines.js';
import { Name } from '../../../world/sim/core/setup.js';
import { call, type Planner, type Play, type Player } from '../routines/planner.js';
import { demolish, haveBuilt, move, order, standing } from './building.js';
import { crack, donate, fillBundle, greetAll, helpOut, questWhere } from './community.js';
import { clear, grow, plantSaplings, putInSoil, till, water } from './fields.js';
import { FARM, tilesOn, work } from './ground.js';
import { blast, digFloors, hunt, prospect, purge, reachFloor, strip } from './mines.js';
import { held, keeping, night, toGo, until, untilNone } from './pace.js';
import { befriend, visit } from './people.js';
import { buyAnimals, care, fillBenches, fillBowl, hatch, pet, sellAnimals, workDoors } from './ranch.js';
import { gather, make, obtain, produce, upgrade } from './supplies.js';
import { atCounter, buy, enter, sellerOf, shopAt } from './town.js';

/** What an errand is about, how many, and the tool, machine, gift or shop's map that it is done with. */
interface Job {
  readonly target: string;
  readonly count: number;
  readonly using?: string | undefined;
}

type Errand = (player: Player, job: Job) => Play;

const never = (): boolean => false;
const listed = (target: string): string[] => target.split(', ');

/** A piece of work that earns each skill. */
const PRACTICE: Partial<Record<Skill, (player: Player, isDone: () => boolean) => Play>> = {
  *farming(player) {
    const ripe = tilesOn(player.state, FARM, (tile) => tile?.crop?.ripe);
    if (ripe.length > 0) yield* work(player, { tool: 'harvest', wants: (tile) => tile?.crop?.ripe });
    else yield* grow(player, 'Potato', toGo(player, 80, 'harvested', 'Potato'));
  },
  foraging: (player) => clear(player, ['Tree']),
  mining: strip,
  combat: purge,
};

function train(player: Player, skill: Skill | undefined, level: number): Play {
  const isDone = (): boolean => !skill || player.state.farmer.levels[skill] >= level;
  return until(player, isDone, function* () {
    yield* (skill && PRACTICE[skill]?.(player, isDone)) ?? [];
  });
}

function journal(action: string, test: Parameters<typeof questWhere>[1]): Errand {
  return function* (player, { count }) {
    for (let done = 0; done < count; done++) yield call('quest', { action, title: questWhere(player, test) });
  };
}

const ERRANDS = {
  *go(player, { target, using }) {
    if (floorOf(target) > 0) return yield* reachFloor(player, floorOf(target), using === 'lift');
    const isBuilding = player.state.blueprints.has(target);
    if (isBuilding) yield* haveBuilt(player, target);
    yield* enter(player, (isBuilding && standing(player.state, target)[0]) || target);
  },
  sleep: night,
  *read() {
    yield call('check_mail');
  },
  *watch() {
    yield call('watch_tv');
  },

  clear(player, { target, count }) {
    const counts = listed(target).map((thing) => toGo(player, 0, 'cleared', thing));
    const left = (): number => counts.reduce((sum, one) => sum + one(), count);
    return untilNone(player, left, () => clear(player, listed(target), left()));
  },
  till(player, { count }) {
    const goal = player.state.count('tilled') + count;
    const left = (): number => goal - player.state.count('tilled');
    return untilNone(player, left, () => till(player, left()));
  },
  sow: (player, { target, count }) => putInSoil(player, target, count),
  plant: (player, { target, count }) => plantSaplings(player, target, count),
  water: (player, { count }) => water(player, () => true, count),
  cutHay: (player, { count }) =>
    untilNone(player, toGo(player, count, 'hayCut'), () => clear(player, ['Grass'])),
  gather(player, { target, count, using }) {
    const goal = held(player, target) + count;
    return keeping(
      player,
      [target],
      gather(player, target, () => goal - held(player, target), using),
    );
  },

  make: (player, { target, count, using }) => make(player, target, count, using),
  produce: (player, { target, count, using }) => produce(player, target, count, using),

  mine(player, { target, count, using = '' }) {
    const isBomb = BOMBS.has(using);
    const left = toGo(player, count, isBomb ? 'blasted' : 'mined', target);
    const isDone = (): boolean => left() <= 0;
    const blasting = until(player, isDone, function* () {
      if (held(player, using) === 0) yield* obtain(player, using, 5);
      yield* blast(player, target, using, isDone);
    });
    return keeping(player, [target], isBomb ? blasting : prospect(player, target, isDone));
  },
  dig(player, { target, count }) {
    const left = toGo(player, count, 'dug', target);
    const isBelow = isInMines(player.state.farmer.location) || target !== 'Clay';
    return keeping(
      player,
      [target],
      isBelow ? digFloors(player, target, () => left() <= 0) : gather(player, target, left),
    );
  },
  slay(player, { target, count, using }) {
    const left = toGo(player, count, using ? 'slainWith' : 'slain', using ? `${using}.${target}` : target);
    return hunt(player, () => left() <= 0, target, { weapon: using });
  },
  *train(player, { target, count, using }) {
    player.notes.profession = using;
    yield* train(player, Skill.safeParse(target).data, count);
    if (using && !professionsOf(player.state, true).includes(using)) yield* night(player);
  },

  pet: (player, { target, count }) =>
    untilNone(player, toGo(player, count, 'petted'), () => pet(player, target)),
  /** Goes on until the episode ends. */
  care: (player, { target }) => until(player, never, () => care(player, target)),
  fillBowls: (player, { count }) =>
    untilNone(player, toGo(player, count, 'bowlsFilled'), () => fillBowl(player)),
  fillBenches: (player, { count }) => fillBenches(player, count),
  openDoors: (player, { target }) => workDoors(player, listed(target), false),
  closeDoors: (player, { target }) => workDoors(player, listed(target), true),
  hatch: (player, { target, count }) => hatch(player, target, count),
  buyAnimals: (player, { target, count }) => buyAnimals(player, target, count),
  sellAnimals: (player, { target, count }) => sellAnimals(player, target, count),

  *buy(player, { target, count, using = sellerOf(player, target) }) {
    if (!using) return;
    const row = shopAt(player, using)?.stock.find(({ item }) => item === target);
    if (row?.kitchen) yield* haveBuilt(player, 'Upgraded Farmhouse');
    yield* buy(player, target, count, using);
  },
  *sell(player, { target, count, using }) {
    yield* obtain(player, target, count);
    if (using) yield* atCounter(player, using);
    yield call(using ? 'sell' : 'ship', { item: target, count });
  },
  upgrade: (player, { target }) => upgrade(player, target),
  crack: (player, { target, count }) => crack(player, target, count),
  build: (player, { target }) => order(player, target),
  have: (player, { target }) => haveBuilt(player, target),
  move: (player, { target }) => move(player, target),
  demolish: (player, { target, count }) => demolish(player, target, count),

  talk(player, { target }) {
    const left = toGo(player, 1, 'talked', target);
    return visit(player, target, () => left() <= 0);
  },
  *give(player, { target, using = '' }) {
    const left = toGo(player, 1, 'gifted', target);
    yield* obtain(player, using, 1);
    yield* visit(player, target, () => left() <= 0, using);
  },
  befriend: (player, { target, count }) => befriend(player, target, count),
  greet: (player, { target }) => greetAll(player, target),
  helpOut: (player, { count }) => helpOut(player, count),
  dropQuest: journal('drop', ({ status, droppable }) => status === 'active' && droppable),
  claimReward: journal('claim', ({ status }) => status === 'done'),
  *readScroll() {
    yield call('offer');
  },
  fillBundle: (player, { target }) => fillBundle(player, target),
  donate: (player, { target, count }) => donate(player, count, target || undefined),
} satisfies Record<string, Errand>;

type ErrandName = keyof typeof ERRANDS;

const Step = z.strictObject({
  do: z.enum(Object.keys(ERRANDS) as [ErrandName, ...ErrandName[]]),
  target: Name.optional(),
  count: z.int().min(1).max(999).optional(),
  using: Name.optional(),
});
export type ErrandStep = z.infer<typeof Step>;

const Terms = z.strictObject({ errands: z.array(Step).min(1).max(50) });

export const errand: Planner<z.infer<typeof Terms>> = {
  terms: Terms,
  activities: [],
  effort: 0,
  *episode(player, { errands }) {
    for (const { do: name, target = '', count = 1, using } of errands) {
      const play: Errand = ERRANDS[name];
      yield* play(player, { target, count, using });
    }
  },
};
