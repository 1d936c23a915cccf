// What comes out of a machine, where chance or its surroundings have a say.
import { distance, rectAround, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed } from '../../core/bag.js';
import { timeAfter } from '../../core/calendar.js';
import { catalogue } from '../../core/items.js';
import { perkOf } from '../../core/perks.js';
import type { Place, SimWorld } from '../../core/world.js';
import { itemsServing } from '../crafting/ingredients.js';
import {
  BEE_HOUSE,
  CRAB_POT,
  flavorOf,
  LIGHTNING_ROD,
  MUSHROOM_LOG,
  machineRules,
  machines,
  mushrooms,
  type Process,
  processesOf,
  type Result,
  resultsOf,
  TAPPER,
} from './tables.js';

/** The option into whose chance an even draw falls; undefined for what their chances leave. */
export function drawn<T extends { chance: number }>(options: readonly T[], draw: number): T | undefined {
  let sum = 0;
  return options.find(({ chance }) => {
    sum += chance;
    return draw < sum;
  });
}

/** As in the game, the luck of a batch is that of its tile and of the time at which it goes in. */
export function outputOf(world: SimWorld, place: Place, process: Process, input: Item): Item {
  const roll = (purpose: string): number => world.draw(`${purpose} at ${timeAfter(world.clock)}`, place);
  const result = drawn(process.instead, roll('result')) ?? resultsOf(process)[0];
  const times = roll('double batch') < (process.doubles[input.quality] ?? 0) ? 2 : 1;
  const quality = process.keepsQuality ? input.quality : process.quality;
  return itemNamed(result.output, times * countOf(result, roll('count')), quality);
}

export function countOf({ makes: [least, most] }: Result, draw: number): number {
  return least + Math.floor(draw * (most - least + 1));
}

export function catchOf(world: SimWorld, pot: Place): Item {
  const { seaMaps, sea, fresh, trash } = machineRules().crabPot;
  const catches = Object.entries(seaMaps.includes(pot.location) ? sea : fresh);
  // A Mariner's draw is over the catches alone.
  const range = perkOf(world.farmer, 'trashSpared')
    ? catches.reduce((sum, [, chance]) => sum + chance, 0)
    : 1;
  const caught = drawn(
    catches.map(([name, chance]) => ({ name, chance })),
    range * world.draw('crab pot', pot),
  );
  return itemNamed(
    caught?.name ?? trash[Math.floor(world.draw('pot trash', pot) * trash.length)] ?? 'Trash',
    1,
  );
}

/** The honey of the nearest ripe flower, or wild honey. */
export function honeyAt(world: SimWorld, hive: Place): Item {
  const { range } = machineRules().beeHouse;
  const flavors = tilesOf(rectAround(hive, range))
    .filter((tile) => distance(tile, hive) <= range)
    .sort((a, b) => distance(a, hive) - distance(b, hive) || a.x - b.x)
    .flatMap((tile) => {
      const { crop } = world.cell({ ...hive, ...tile });
      return (crop && !crop.dead && crop.daysLeft === 0 && flavorOf('Honey', crop.name)) || [];
    });
  return itemNamed(flavors[0] ?? flavorOf('Honey') ?? 'Honey', 1);
}

/** Everything that a machine can give, with what that takes. */
export function yields(): { item: string; from: string[] }[] {
  const { tapper, crabPot, lightningRod, wormBins } = machineRules();
  const honeys = catalogue().items.flatMap(({ name }) => flavorOf('Honey', name) ?? []);
  const byItself = {
    [BEE_HOUSE]: [...honeys, flavorOf('Honey') ?? 'Honey'],
    [TAPPER]: Object.values(tapper).map(({ output }) => output),
    [CRAB_POT]: [...Object.keys({ ...crabPot.sea, ...crabPot.fresh }), ...crabPot.trash],
    [LIGHTNING_ROD]: [lightningRod.output],
    [MUSHROOM_LOG]: mushrooms(),
  };
  return [
    ...Object.entries(byItself).flatMap(([machine, items]) =>
      items.map((item) => ({ item, from: [machine] })),
    ),
    ...Object.entries(wormBins).map(([machine, { output }]) => ({ item: output, from: [machine] })),
    ...[...machines().keys()].flatMap(processesOf).flatMap((process) =>
      itemsServing(process.input).flatMap((name) => {
        const from = [process.machine, name, ...Object.keys(process.fuel)];
        return resultsOf(process).map(({ output }) => ({ item: output, from }));
      }),
    ),
  ];
}
