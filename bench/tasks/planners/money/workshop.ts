// The round of the machines.

import { sum } from '../../../../harness/base/collections.js';
import { countOf, itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { inRows, workField } from '../routines/field.js';
import type { Play } from '../routines/planner.js';
import { freeSlots, ship } from './goods.js';
import type { Outlook } from './outlook.js';
import type { Fixture } from './plots.js';
import { machinesOf, usesAmong } from './recipes.js';

interface Load {
  readonly item: string;
  readonly fixtures: readonly Fixture[];
  readonly gain: number;
}

/** The loads that are worth a call. */
function loadsOf(outlook: Outlook, statuses: readonly string[]): Load[] {
  const { player, perCall } = outlook;
  const { farmer } = player.state;
  const used = new Map<string, number>();
  return [...machinesOf(outlook)].flatMap(([machine, all]) => {
    const idle = all.filter(({ thing }) => statuses.includes(thing.machine?.status ?? ''));
    const uses = usesAmong(outlook, machine, itemsOf(farmer));
    const firsts = uses.filter((use) => use === uses.find(({ item }) => item.name === use.item.name));
    return firsts.flatMap(({ item: { name }, process, gain }) => {
      const spare = countOf(farmer, name) - (used.get(name) ?? 0);
      const batches = Math.min(idle.length, Math.floor(spare / process.count));
      // A few that are a little better can wait, if something plentiful would fill every machine in one call.
      const filler = firsts.find(
        (use) => use.item.name !== name && countOf(farmer, use.item.name) >= idle.length * use.process.count,
      );
      const instead = filler && batches < idle.length ? Math.min(gain, filler.gain) : 0;
      if (batches * (gain - instead) <= perCall) return [];
      used.set(name, (used.get(name) ?? 0) + batches * process.count);
      return { item: name, fixtures: idle.splice(0, batches), gain: batches * gain - perCall };
    });
  });
}

/** Empties the machines, if that is needed to load them again, or for the money. */
export function* emptyMachines(outlook: Outlook): Play {
  const { player, perCall } = outlook;
  const loads = loadsOf(outlook, ['empty', 'ready']);
  const ready = [...machinesOf(outlook).values()]
    .flat()
    .filter(({ thing }) => thing.machine?.status === 'ready');
  const isInTheWay = loads.some(({ fixtures }) =>
    fixtures.some(({ thing }) => thing.machine?.status === 'ready'),
  );
  if (isInTheWay && player.daysLeft > 1 && sum(loads, ({ gain }) => gain) < perCall) return;
  if (
    isInTheWay ||
    player.daysLeft === 1 ||
    outlook.isPressed ||
    (ready.length > 5 && player.state.farmer.money < 5000)
  ) {
    const kinds = new Set(ready.map(({ thing }) => thing.machine?.output?.name)).size;
    if (freeSlots(outlook) < kinds) yield* ship(outlook);
    yield* workField(player, 'collect', inRows(ready.map(({ at }) => at)));
  }
}

export function* loadMachines(outlook: Outlook): Play {
  for (const { item, fixtures } of loadsOf(outlook, ['empty']))
    yield* workField(outlook.player, 'load', inRows(fixtures.map(({ at }) => at)), { item });
}
