// The incubator keeps time like any machine, but nothing is taken out of it: its egg hatches when the farmer comes in.
import { INCUBATOR } from '../../../../../harness/contract/protocol/animals.js';
import { type Stack, spend } from '../../core/bag.js';
import { type Cell, type Look, showThing } from '../../core/cell.js';
import { perkOf } from '../../core/perks.js';
import { blocked, DONE, type Outcome } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { fill } from '../machines/batches.js';
import { fixture } from './hay.js';
import { moveIn } from './livestock.js';
import { hasVacancy, homeNamed } from './rooms.js';
import { animalRules, speciesOf } from './tables.js';

export function isIncubator({ thing }: Cell): boolean {
  return (thing?.kind === 'other' || thing?.kind === 'loaded') && thing.name === INCUBATOR;
}

function isEmpty(cell: Cell): boolean {
  return isIncubator(cell) && cell.thing?.kind === 'other';
}

/** `machines` shows one with an egg in it. */
export function showIncubator(cell: Cell, look: Look): void {
  if (isEmpty(cell)) showThing(look, { kind: 'other', name: INCUBATOR, machine: { status: 'empty' } });
}

export function chickIn({ id }: { readonly id: string }): string | undefined {
  return Object.keys(animalRules().species).find((type) => speciesOf({ type }).hatchesFrom.includes(id));
}

export function incubate(world: SimWorld, actor: Actor, place: Place, egg: Stack): Outcome | undefined {
  if (!isEmpty(world.cell(place))) return undefined;
  if (!chickIn(egg)) return blocked('no_item', 'the machine does not take it');
  const minutes = animalRules().incubation * (1 - perkOf(actor, 'incubationSaved'));
  fill(world, place, { name: INCUBATOR, output: { ...egg, count: 1 } }, minutes);
  spend(actor.bag, egg);
  world.count(`loaded.${INCUBATOR}`);
  return DONE;
}

/** In a full coop the egg waits. */
export function hatch(world: SimWorld, actor: Actor): void {
  const coop = actor === world.farmer && homeNamed(world, actor.location);
  if (!coop || !hasVacancy(world, coop)) return;
  for (const place of world.placesWhere(coop.name, isIncubator)) {
    const { thing } = world.cell(place);
    const type = thing?.kind === 'loaded' && thing.due === undefined && chickIn(thing.output);
    if (!type) continue;
    world.setCell(place, { thing: fixture(INCUBATOR) });
    moveIn(world, type, coop.name);
    world.count(`hatched.${type}`);
  }
}
