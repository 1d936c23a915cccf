// The Help Wanted board's notice of the day.
import { REQUEST_KINDS, type RequestKind } from '../../../../../harness/contract/protocol/community.js';
import { draw } from '../../../../base/random.js';
import { itemNamed } from '../../core/bag.js';
import type { SimWorld } from '../../core/world.js';
import { townOf } from '../villagers/whereabouts.js';
import { acquaintances, type Entry, enter, journalOf, townsfolk } from './journal.js';
import { GATHERED } from './progress.js';
import { boardRules } from './tables.js';

export interface Request {
  readonly kind: RequestKind;
  readonly villager: string;
  /** The name of an item or a monster. */
  readonly target: string;
  readonly count: number;
  readonly gold: number;
}

/** For each kind that is a deed: its title's first word, its verb, and the start of its counter. */
const DEEDS = {
  gathering: ['Gathering', 'Gather', GATHERED],
  fishing: ['Fishing', 'Catch', 'caught.'],
  slaying: ['Slaying', 'Slay', 'slain.'],
} as const;

/** As an active entry without a last day. `greet` is whom a greeting still asks for. */
export function requestEntry(
  { kind, villager, target, count, gold }: Request,
  greet: readonly string[],
): Entry {
  const points = boardRules().points[kind];
  const common = {
    status: 'active' as const,
    request: kind,
    have: 0,
    gold,
    points,
    droppable: true,
    next: [],
  };
  if (kind === 'greeting') {
    const [title, objective] = [`Greeting for ${villager}`, 'Talk to everyone in town'];
    return { ...common, title, objective, task: 'greet', targets: [], need: greet.length, greet };
  }
  const job = { ...common, villager, need: count };
  if (kind === 'delivery')
    return { ...job, title: `Delivery for ${villager}`, task: 'bring', targets: [target] };
  const [word, verb, deed] = DEEDS[kind];
  const objective = `${verb} ${count} ${target}, then talk to ${villager}`;
  return { ...job, title: `${word} for ${villager}`, objective, task: 'deed', targets: [deed + target] };
}

function drawRequest(world: SimWorld): Request | undefined {
  const rules = boardRules();
  const { entries } = journalOf(world);
  const { season } = world.date;
  const roll = (purpose: string): number => draw(world.seed, world.daysPlayed, 'help wanted', purpose);
  const pick = <T>(purpose: string, options: readonly T[]): T | undefined =>
    options[Math.floor(roll(purpose) * options.length)];
  const asker = (names: readonly string[]): string | undefined =>
    pick(
      'villager',
      names.filter((name) => name in townOf(world).villagers),
    );
  let left = roll('kind');
  const kind = REQUEST_KINDS.find((one) => {
    left -= rules.chances[one];
    return left < 0;
  });
  if (!kind) return undefined;
  if (kind === 'greeting') {
    const [villager, busy] = [asker([rules.greeter]), entries.some(({ task }) => task === 'greet')];
    return villager && !busy ? { kind, villager, target: '', count: 1, gold: 0 } : undefined;
  }
  if (kind === 'gathering' || kind === 'slaying') {
    const job = pick(
      'target',
      rules[kind].filter(({ floor }) => floor <= (world.farmer.lowestFloor ?? 0)),
    );
    const villager = asker(job?.villager ? [job.villager] : rules.hunters);
    if (!job || !villager) return undefined;
    const [least, most] = job.count;
    const count = least + Math.floor(roll('count') * (most - least + 1));
    return { kind, villager, target: job.target, count, gold: count * job.each };
  }
  const fishing = kind === 'fishing';
  const barred = [...rules.children, ...rules.outsiders];
  const villager = asker(
    fishing ? rules.anglers : acquaintances(world).filter((name) => !barred.includes(name)),
  );
  const target = pick('target', [
    ...rules.fish[season],
    ...(fishing ? [] : [...rules.goods[season], ...rules.anySeason]),
  ]);
  if (!villager || !target) return undefined;
  const { price = 0 } = itemNamed(target, 1);
  const count = fishing ? Math.min(rules.mostFish, Math.ceil(rules.catchWorth / price)) : 1;
  return { kind, villager, target, count, gold: price * (fishing ? count : rules.deliveryTimes) };
}

/** Takes down the notice that is there. Without a request, the day's own is put up, if there is one. */
export function post(world: SimWorld, given?: Request, status: Entry['status'] = 'posted'): void {
  const journal = journalOf(world);
  journal.entries = journal.entries.filter((entry) => entry.status !== 'posted');
  const request = given ?? (world.daysPlayed > 1 ? drawRequest(world) : undefined);
  const lastDay = world.daysPlayed + boardRules().days - 1;
  if (request) enter(world, { ...requestEntry(request, townsfolk(world)), status, lastDay });
}
