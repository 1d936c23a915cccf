// What brings a quest nearer to its end: deeds, journeys, and visits to whoever asked.
import { floorOf, type Menu } from '../../../../../harness/contract/protocol/state.js';
import { type Stack, spend } from '../../core/bag.js';
import { timeAfter } from '../../core/calendar.js';
import { rules } from '../../core/rules.js';
import { DONE, face, type Script } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { talk } from '../villagers/friendship.js';
import { villagerAt } from '../villagers/whereabouts.js';
import { activeIn, type Entry, finish, journalOf, revise, startQuest } from './journal.js';
import { story } from './tables.js';

/** Stands in a gathering request's `targets` as a counter would, though no counter is kept. */
export const GATHERED = 'gathered.';

/** One that names a villager is not over until they are told. */
function advance(world: SimWorld, entry: Entry, by: number, change?: Partial<Entry>): void {
  const have = Math.min(entry.need, entry.have + by);
  if (have === entry.have) return;
  revise(world, entry, { have, ...change });
  if (have === entry.need && !entry.villager) finish(world, entry);
}

export function noteDeed(world: SimWorld, counter: string, by: number): void {
  for (const entry of journalOf(world).entries) {
    const { status, task, targets, lost } = entry;
    if (status !== 'active') continue;
    if (task === 'deed' && targets.some((target) => counter === target || counter.startsWith(`${target}.`)))
      advance(world, entry, by);
    if (lost && counter === `foraged.${targets[0]}`) advance(world, entry, by);
  }
  for (const { after, title } of story()) if (after === counter) startQuest(world, title);
}

function amountOf({ bag }: Actor, name: string): number {
  return bag.reduce((sum, stack) => sum + (stack?.name === name ? stack.count : 0), 0);
}

/** Only what a swing brings in is gathered, and nothing that is bought or taken from a chest. */
export function noteSwing(world: SimWorld): void {
  const journal = journalOf(world);
  for (const { request, status, targets } of journal.entries) {
    if (request !== 'gathering' || status !== 'active') continue;
    const name = targets[0]?.slice(GATHERED.length) ?? '';
    journal.held = { [name]: amountOf(world.farmer, name), ...journal.held };
  }
}

function arrive(world: SimWorld, location: string): void {
  const floor = floorOf(location);
  if (location === 'Mine') startQuest(world, 'Explore The Mine');
  for (const entry of activeIn(world)) {
    const { task, targets, need, until = Number.POSITIVE_INFINITY } = entry;
    const visited = task === 'visit' && targets.includes(location) && timeAfter(world.clock) < until;
    if (visited || (task === 'floor' && floor >= need)) finish(world, entry);
  }
}

/** Runs at every event, and so does nothing unless the farmer has changed maps or a swing has landed. */
export function follow(world: SimWorld): void {
  const journal = journalOf(world);
  const { farmer } = world;
  const { held } = journal;
  journal.held = null;
  for (const name in held) {
    const gained = amountOf(farmer, name) - (held[name] ?? 0);
    if (gained > 0) noteDeed(world, GATHERED + name, gained);
  }
  if (journal.location === farmer.location) return;
  journal.location = farmer.location;
  arrive(world, farmer.location);
}

function thanks(name: string, { title }: Entry): Menu {
  return { kind: 'dialogue', text: `${name} thanks you. "${title}" is done.`, choices: [] };
}

/** A talk also greets the villager, and reports whatever was done for them. */
export function converse(world: SimWorld, name: string): Menu {
  let menu = talk(world, name);
  for (const entry of activeIn(world)) {
    const { greet, task, villager, have, need } = entry;
    if (greet?.includes(name)) advance(world, entry, 1, { greet: greet.filter((other) => other !== name) });
    if (task !== 'deed' || villager !== name || have < need) continue;
    finish(world, entry);
    menu = thanks(name, entry);
  }
  return menu;
}

function* handOver(world: SimWorld, actor: Actor, place: Place, entry: Entry, stack: Stack): Script {
  face(actor, place);
  yield rules().actionTicks.interact;
  const name = villagerAt(world, place);
  if (!name || name !== entry.villager || !actor.bag.includes(stack)) return DONE;
  if (stack.count < entry.need) {
    actor.menu = { kind: 'dialogue', text: `${name} needs ${entry.need} in one stack.`, choices: [] };
    return DONE;
  }
  spend(actor.bag, stack, entry.need);
  world.count(`delivered.${stack.name}`, entry.need);
  finish(world, entry);
  actor.menu = thanks(name, entry);
  return DONE;
}

/** What a villager has asked for is delivered, and is no gift. Undefined if they have not asked for it. */
export function deliver(world: SimWorld, actor: Actor, place: Place, stack: Stack): Script | undefined {
  const name = villagerAt(world, place);
  const entry = activeIn(world).find(
    ({ task, villager, targets }) => task === 'bring' && villager === name && targets.includes(stack.name),
  );
  return entry && handOver(world, actor, place, entry, stack);
}
