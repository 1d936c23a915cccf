// What the Farm's machines should be given, and how much of it to keep.

import { groupBy } from '../../../../harness/base/collections.js';
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { rules } from '../../../world/sim/core/rules.js';
import {
  machineRules,
  machines,
  type Process,
  SEED_MAKER,
} from '../../../world/sim/mechanics/machines/tables.js';
import { remembered } from '../routines/memo.js';
import { priceOf, priceOfItem } from './market.js';
import type { Outlook } from './outlook.js';
import { type Fixture, fixturesOf } from './plots.js';

export function machinesOf({ player }: Outlook): Map<string, Fixture[]> {
  const isUsed = player.offers('load') && player.may('machines');
  const all = isUsed
    ? fixturesOf(player.state).filter(({ thing }) => thing.machine && thing.name !== SEED_MAKER)
    : [];
  return groupBy(all, ({ thing }) => thing.name);
}

const counted = remembered<[machine: string, count: number][]>();

/** As they stood this morning. */
function machineCounts(outlook: Outlook): [machine: string, count: number][] {
  return counted(outlook.morning, 'machines', () =>
    [...machinesOf(outlook)].map(([name, all]) => [name, all.length]),
  );
}

export interface Use {
  readonly process: Process;
  /** What a batch adds to the price of what goes in. */
  readonly gain: number;
  /** Until the morning round finds it ready. */
  readonly days: number;
}

/** Undefined if the machine does not take the item, needs fuel for it, or adds nothing. */
export function useOf(
  outlook: Outlook,
  machine: string,
  name: string,
  price = priceOf(outlook, name),
): Use | undefined {
  const process = machines().get(machine)?.get(name);
  if (!process || Object.keys(process.fuel).length > 0) return undefined;
  const days = Math.ceil(process.minutes / machineRules().minutesPerDay);
  // The other machines' batches will flood the same market.
  const [, alike = 0] = machineCounts(outlook).find(([one]) => one === machine) ?? [];
  const made =
    process.makes *
    priceOf(outlook, process.output, days, alike / 2) *
    (1 + rules().pricePerQuality * process.quality);
  const gain = made - process.count * price;
  return gain > 0 ? { process, gain, days } : undefined;
}

/** The items that a machine takes and would finish in time, those that add most in a day first. */
export function usesAmong(
  outlook: Outlook,
  machine: string,
  items: readonly Item[],
): (Use & { item: Item })[] {
  return items
    .flatMap((item) => {
      const use = useOf(outlook, machine, item.name, priceOfItem(outlook, item));
      return use && use.days < outlook.player.daysLeft ? { ...use, item } : [];
    })
    .sort((a, b) => b.gain / b.days - a.gain / a.days);
}

/** Goods are kept for the machines' next so many days. */
const DAYS_STOCKED = 12;

/** The items, less those that the machines will want. */
export function withoutStock(outlook: Outlook, items: readonly Item[]): Item[] {
  const left = items.map((item) => ({ ...item }));
  const horizon = outlook.isPressed ? 0 : Math.min(DAYS_STOCKED, outlook.player.daysLeft - 2);
  for (const [machine, count] of horizon > 0 ? machineCounts(outlook) : []) {
    let machineDays = count * horizon;
    // Each kind that is kept takes a slot, and a call whenever it is loaded.
    for (const { item, days, process, gain } of usesAmong(outlook, machine, left).slice(0, 4)) {
      const batches = Math.min(Math.floor(item.count / process.count), Math.floor(machineDays / days));
      // While money is short, only what gains more than its price would as seeds is kept.
      if (gain < (outlook.premium - 1) * process.count * priceOfItem(outlook, item)) continue;
      item.count -= days <= horizon ? batches * process.count : 0;
      machineDays -= batches * days;
    }
  }
  return left.filter(({ count }) => count > 0);
}

/** What an animal's produce fetches, through a machine if the Farm has one for it. */
export function bestPriceOf(outlook: Outlook, name: string): number {
  const gains = machineCounts(outlook).map(([machine]) => useOf(outlook, machine, name)?.gain ?? 0);
  return priceOf(outlook, name) + Math.max(0, ...gains);
}
