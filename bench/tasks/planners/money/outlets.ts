// The part of the season's program that turns harvests into money: the machines and the market.

import { sum } from '../../../../harness/base/collections.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import type { CropRule } from '../../../world/sim/mechanics/farming/tables.js';
import { machineRules, machines } from '../../../world/sim/mechanics/machines/tables.js';
import type { Program } from '../routines/program.js';
import { itemsPerHarvest, qualityBonus } from './crops.js';
import { glutOf, listingOf } from './market.js';
import type { Outlook } from './outlook.js';
import { machinesOf } from './recipes.js';

export type Use = readonly [limit: number, amount: number];

/** Days are counted from today, up to `last`. */
export interface Frame {
  readonly outlook: Outlook;
  readonly program: Program;
  readonly last: number;
  /** What paying on a day takes from the purse of that day and of each later one. */
  paying(day: number, gold: number): Use[];
}

/** A flooding market is sold to in spells of this many days. */
const SPELL = 4;
/** How much of a market's depth each of its days takes, and each step down in price. */
const DEPTH_A_DAY = 0.09;
const STEPS = [0.3, 0.4, 0.5, 0.7];
/** The share of a first sale's price that is counted on for the purse. */
const SURE = { steady: 0.92, flooding: 0.65 };
/** The crops that are weighed for each kind of machine. */
const INPUTS = 4;

export class Outlets {
  /** By item and day, the limit that holds its stock. */
  readonly #stocks = new Map<string, number[]>();
  readonly #inputs = new Set<string>();

  constructor(
    private readonly frame: Frame,
    private readonly crops: readonly CropRule[],
  ) {
    const { outlook } = frame;
    const daysUntil = (due?: { daysPlayed: number; time: number }): number =>
      due ? due.daysPlayed - outlook.today + Number(due.time > 900) : 0;
    const kinds = [...machinesOf(outlook)].map(([machine, all]) => ({ all, uses: this.#usesOf(machine) }));
    for (const { name } of kinds.flatMap(({ uses }) => uses)) this.#inputs.add(name);
    for (const { name, count } of itemsOf(outlook.player.state.farmer))
      if (crops.some((crop) => crop.name === name)) this.supply(name, 0, count);
    for (const { all, uses } of kinds.filter((kind) => kind.uses.length > 0)) {
      const busy = all.map(({ thing }) => daysUntil(thing.machine?.due));
      const idle = Array.from({ length: frame.last }, (_, day) =>
        frame.program.limit(sum(busy, (days) => Number(days <= day))),
      );
      for (const use of uses) this.#addLoads(use, idle, (2 * outlook.perCall) / all.length);
    }
  }

  /** What one adds to the purse. */
  cashFor(name: string, day: number): number {
    const { price, depth } = listingOf(this.frame.outlook, name, day);
    return price * (Number.isFinite(depth) ? SURE.flooding : SURE.steady);
  }

  /** The limit that an item joins when it comes to hand on a day. */
  stockOf(name: string, day: number): number {
    const known = this.#stocks.get(name) ?? this.#open(name);
    this.#stocks.set(name, known);
    return known[day] as number;
  }

  /** Adds what will come to hand whatever is decided. */
  supply(name: string, day: number, count: number): void {
    const { limits } = this.frame.program;
    const stock = this.stockOf(name, day);
    limits[stock] = (limits[stock] ?? 0) + count;
  }

  #usesOf(machine: string) {
    const { outlook, last } = this.frame;
    const price = (name: string): number => listingOf(outlook, name, Math.floor(0.7 * last)).price;
    return this.crops
      .flatMap(({ name }) => {
        const process = machines().get(machine)?.get(name);
        if (!process || Object.keys(process.fuel).length > 0) return [];
        const days = Math.ceil(process.minutes / machineRules().minutesPerDay);
        const daily = (process.makes * price(process.output) - 0.6 * process.count * price(name)) / days;
        return daily > 0 ? { name, process, days, daily } : [];
      })
      .sort((a, b) => b.daily - a.daily)
      .slice(0, INPUTS);
  }

  #addLoads(
    {
      name,
      process,
      days,
    }: { name: string; process: { output: string; count: number; makes: number }; days: number },
    idle: readonly number[],
    cost: number,
  ): void {
    const { program, last, paying } = this.frame;
    const { output, count, makes } = process;
    for (let day = last - days; day >= 0; day -= last > 20 ? 2 : 1) {
      program.activity(-cost, [
        [this.stockOf(name, day), count],
        [this.stockOf(output, day + days), -makes],
        ...idle.slice(day, day + days).map((limit): Use => [limit, 1]),
        ...paying(day, count * this.cashFor(name, day)),
        ...paying(day + days, -makes * this.cashFor(output, day + days)),
      ]);
    }
  }

  #open(name: string): number[] {
    const { outlook, program, last } = this.frame;
    const crop = this.crops.find((one) => one.name === name);
    const finer = crop ? 1 + qualityBonus(outlook, last) / itemsPerHarvest(crop) : 1;
    const stocks: number[] = [];
    for (let day = last; day >= 0; day--) {
      const { price, depth } = listingOf(outlook, name, day);
      const floods = Number.isFinite(depth);
      const isSale = day === last || (floods && (last - day) % SPELL === 2);
      const later = stocks[day + 1];
      const stock = later === undefined || isSale || this.#inputs.has(name) ? program.limit(0) : later;
      stocks[day] = stock;
      if (later !== undefined && later !== stock)
        program.activity(0, [
          [stock, 1],
          [later, -1],
        ]);
      if (isSale && !floods) program.activity(finer * price, [[stock, 1]]);
      if (!isSale || !floods) continue;
      const room = depth * (day === last ? 0.9 : SPELL * DEPTH_A_DAY);
      let halvings = (glutOf(outlook.player, name) * 0.85 ** day) / depth / 2;
      for (const step of STEPS) {
        program.activity(finer * price * 0.5 ** (halvings + step / 2), [[stock, 1]], step * room);
        halvings += step;
      }
    }
    return stocks;
  }
}
