import { z } from 'zod';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { Chance, Count, type Marked, once, readMarked, Status, table } from '../../core/data.js';
import { Category, catalogue, flavoredId, ItemName } from '../../core/items.js';
import { SPECIES } from '../clearing/things.js';
import { cropTable } from '../farming/tables.js';
import { placingRules } from '../placing/tables.js';

export const BEE_HOUSE = 'Bee House';
export const TAPPER = 'Tapper';
export const CRAB_POT = 'Crab Pot';
export const SEED_MAKER = 'Seed Maker';
export const CRYSTALARIUM = 'Crystalarium';
export const LIGHTNING_ROD = 'Lightning Rod';
export const BAIT_MAKER = 'Bait Maker';
export const MUSHROOM_LOG = 'Mushroom Log';

/** So many of an item, from the first number to the second. */
const Result = z.strictObject({ output: ItemName, makes: z.tuple([Count, Count]) });
export type Result = z.infer<typeof Result>;
const Chances = z.array(Result.extend({ chance: Chance }));

const Row = z.strictObject({
  machine: ItemName.refine((name) => name in placingRules().placeables, 'A machine must be a placeable.'),
  input: ItemName.optional(),
  count: Count.default(1),
  fuel: z.record(ItemName, Count).default({}),
  minutes: Count,
  byMorning: z.boolean().default(false),
  output: ItemName,
  makes: Count.default(1),
  upTo: Count.optional(),
  instead: Chances.default([]),
  keepsQuality: z.boolean().default(false),
  quality: z.int().min(0).max(4).default(0),
  doubles: z.record(z.string(), Chance).default({}),
  status: Status,
});
type Row = z.infer<typeof Row>;

/** A row for one input. */
export type Process = Row & { readonly input: string };

const Catches = z.record(ItemName, Chance);

/** rules.yaml explains each. */
const Machines = z.strictObject({
  minutesPerDay: Count,
  beeHouse: z.strictObject({ nights: Count, range: Count, restsIn: Season }),
  tapper: table(SPECIES, z.strictObject({ output: ItemName, nights: Count })),
  crabPot: z.strictObject({
    experience: Count,
    seaMaps: z.array(z.string()),
    sea: Catches,
    fresh: Catches,
    trash: z.array(ItemName),
  }),
  seedMaker: z.strictObject({
    minutes: Count,
    makes: Result.shape.makes,
    wild: z.record(ItemName, ItemName),
    rare: Chances,
  }),
  crystalarium: z.strictObject({
    of: z.array(Category),
    except: z.array(ItemName),
    minutes: Count,
    own: z.record(ItemName, Count),
  }),
  wormBins: z.record(ItemName, Result),
  mushroomLog: z.strictObject({
    nights: Count,
    experience: Count,
    range: Count,
    most: Count,
    usualPerTree: z.number(),
    treesForQuality: Count,
    usual: Catches,
    byTree: table(SPECIES, Catches),
  }),
  lightningRod: z.strictObject({ output: ItemName, bolts: Count }),
  processes: z.array(Row),
});

export const machineRules: () => Marked<z.infer<typeof Machines>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), Machines),
);

/** The flavor that a good takes from an ingredient, if it takes one. Without an ingredient, the plain one. */
export function flavorOf(good: string, ingredient?: string): string | undefined {
  const { itemById, itemByName } = catalogue();
  const id = flavoredId(itemByName.get(good)?.id ?? '', ingredient && itemByName.get(ingredient)?.id);
  return itemById.get(id)?.name;
}

function expand(row: Row): Process[] {
  if (row.input) return [{ ...row, input: row.input }];
  return catalogue().items.flatMap(({ name }) => {
    const output = flavorOf(row.output, name);
    return output ? { ...row, input: name, output } : [];
  });
}

function seedMaking(): Process[] {
  const {
    minutes,
    wild,
    makes: [makes, upTo],
    rare: instead,
  } = machineRules().seedMaker;
  const crops = cropTable().crops.filter(({ name, seedName }) => name !== seedName);
  return [...crops.map(({ name, seedName }) => [name, seedName]), ...Object.entries(wild)].flatMap(
    ([input, output]) =>
      expand(
        Row.parse({ machine: SEED_MAKER, input, minutes, output, makes, upTo, instead, status: 'confirmed' }),
      ),
  );
}

function copying(): Process[] {
  const { of, except, minutes, own } = machineRules().crystalarium;
  return catalogue()
    .items.filter(({ name, category }) => category && of.includes(category) && !except.includes(name))
    .flatMap(({ name }) =>
      expand(
        Row.parse({
          machine: CRYSTALARIUM,
          input: name,
          minutes: own[name] ?? minutes,
          output: name,
          status: 'confirmed',
        }),
      ),
    );
}

/** All that a batch can turn out as, the usual result first. */
export function resultsOf({ output, makes, upTo = makes, instead }: Process): [Result, ...Result[]] {
  return [{ output, makes: [makes, upTo] }, ...instead];
}

/** Every machine by name, with its processes by input. Those that work by the night have none. */
export const machines: () => ReadonlyMap<string, ReadonlyMap<string, Process>> = once(() => {
  const byNight = [
    BEE_HOUSE,
    TAPPER,
    CRAB_POT,
    LIGHTNING_ROD,
    MUSHROOM_LOG,
    ...Object.keys(machineRules().wormBins),
  ];
  const all = new Map(byNight.map((name) => [name, new Map<string, Process>()]));
  for (const process of [...machineRules().processes.flatMap(expand), ...seedMaking(), ...copying()]) {
    const byInput = all.get(process.machine) ?? new Map<string, Process>();
    all.set(process.machine, byInput);
    if (!byInput.has(process.input)) byInput.set(process.input, process);
  }
  return all;
});

/** All that a Mushroom Log can grow. */
export function mushrooms(): string[] {
  const { usual, byTree } = machineRules().mushroomLog;
  return [...new Set([usual, ...Object.values(byTree)].flatMap((lot) => Object.keys(lot)))];
}

export function processesOf(machine: string): Process[] {
  return [...(machines().get(machine)?.values() ?? [])];
}
