import { z } from 'zod';
import { Chance, Count, type Marked, once, readMarked, Status, table } from '../../core/data.js';
import { ItemName } from '../../core/items.js';
import { MapName } from '../../core/maps.js';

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

export const mines: () => Marked<z.infer<typeof Mines>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), Mines),
);
