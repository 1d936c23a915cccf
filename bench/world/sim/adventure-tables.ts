import { z } from 'zod';
import { Season } from '../../../harness/contract/protocol/state.js';
import { once, readTable, Status } from './data.js';
import { Chance, Count, table } from './mechanics.js';
import { ItemName, MapName } from './tables.js';

const Range = z.tuple([Count, Count]);

const MonsterRule = z.strictObject({
  name: z.string(),
  status: Status,
  health: Count,
  defence: z.int().min(0),
  damage: Count,
  experience: Count,
  moves: z.enum(['chase', 'patrol', 'burrow']),
  pace: Count,
  sight: z.int().min(0),
  weight: Count,
  drops: z.array(z.strictObject({ item: ItemName, chance: Chance })),
});
export type MonsterRule = z.infer<typeof MonsterRule>;

const Mines = z.strictObject({
  opensOnDay: Count,
  firstWeapon: ItemName,
  copperFromFloor: Count,
  rockHealth: table(['tough', 'copper'], Count),
  ladder: table(['base', 'perLuck', 'noMonsters', 'perKill'], Chance),
  dailyLuck: Chance,
  geodeChance: Chance,
  knockOut: z.strictObject({
    leastShare: Chance,
    mostShare: Chance,
    cap: Count,
    step: Count,
    items: Count,
    stamina: Count,
  }),
  critical: z.strictObject({ chance: Chance, times: Count }),
  swordDamage: Range,
  floors: Count,
  // A pillar stands two tiles in from its plot's edges, so that none can close a way.
  cave: table(['width', 'height', 'plot', 'pillar'], Count).refine(({ plot, pillar }) => pillar + 4 <= plot),
  rocks: z.strictObject({ least: Count, most: Count, toughChance: Chance, copperChance: Chance }),
  copper: table(['least', 'most', 'experience'], Count),
  monstersPerFloor: Range,
  scytheDamage: Range,
  combatTicks: table(['beat', 'mercy', 'up', 'down', 'faint'], Count),
  comeRound: z.strictObject({ location: MapName, x: z.int(), y: z.int(), health: Count }),
  monsters: z.array(MonsterRule).min(1),
});

const FishRule = z.strictObject({
  name: ItemName,
  status: Status,
  maps: z.array(MapName).min(1),
  seasons: z.array(Season).optional(),
  hours: Range.optional(),
  weather: z.enum(['dry', 'wet']).optional(),
  difficulty: Count,
  chance: Chance,
});
export type FishRule = z.infer<typeof FishRule>;

const Fishing = z.strictObject({
  castStamina: table(['base', 'perLevel'], z.number()),
  tooTiredToCast: z.number().min(0),
  biteMs: table(['least', 'most', 'perLevel', 'first', 'floor'], z.number().positive()),
  fishingTicks: table(['cast', 'reel', 'lift'], Count),
  biteChance: table(['perLevel', 'most'], Chance),
  missChance: table(['perDifficulty', 'perLevel'], Chance),
  catchExperience: table(['base', 'difficultyPerPoint'], Count),
  trash: z.array(ItemName).min(1),
  fish: z.array(FishRule),
});

/** With the names of the rules that are not confirmed. */
type Marked<T> = T & { readonly approximate: readonly string[] };

function readMarked<T>(file: string, schema: z.ZodType<T, Record<string, unknown>>): Marked<T> {
  const Section = z.record(z.string(), z.unknown());
  const File = z
    .looseObject({ confirmed: Section, approximate: Section })
    .transform(({ confirmed, approximate, ...lists }) => ({
      values: { ...confirmed, ...approximate, ...lists },
      approximate: Object.keys(approximate),
    }))
    .pipe(z.strictObject({ values: schema, approximate: z.array(z.string()) }));
  const { values, approximate } = readTable('rules', file, File);
  return { ...values, approximate };
}

export const mines: () => Marked<z.infer<typeof Mines>> = once(() => readMarked('mines.yaml', Mines));
export const fishing: () => Marked<z.infer<typeof Fishing>> = once(() => readMarked('fishing.yaml', Fishing));
