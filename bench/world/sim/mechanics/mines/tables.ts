import { z } from 'zod';
import { MONSTERS } from '../../../../../harness/contract/protocol/mines.js';
import { Chance, Count, type Marked, once, readMarked, readTable, table } from '../../core/data.js';
import { ItemName } from '../../core/items.js';
import { MapName } from '../../core/maps.js';

const Range = z.tuple([Count, Count]);

const Drop = z.strictObject({ item: ItemName, chance: Chance.default(1), count: Range.default([1, 1]) });
export type Drop = z.infer<typeof Drop>;

/** Without `floors`, it is found on any. */
const Find = z.strictObject({ item: ItemName, chance: Chance, floors: Range.optional() });

const MonsterRule = z.strictObject({
  name: z.enum(MONSTERS),
  floors: Range,
  health: Count,
  defence: z.int().min(0),
  damage: Count,
  experience: Count,
  moves: z.enum(['chase', 'fly', 'patrol', 'burrow']),
  pace: Count,
  sight: z.int().min(0),
  weight: Count,
  drops: z.array(Drop),
});
export type MonsterRule = z.infer<typeof MonsterRule>;

const NodeRule = z.strictObject({
  name: z.string(),
  health: Count,
  experience: Count,
  floors: Range,
  chance: Chance,
  drops: z.array(Drop),
});
export type NodeRule = z.infer<typeof NodeRule>;

const WeaponRule = z.strictObject({
  type: z.enum(['sword', 'dagger', 'club']),
  speed: z.int(),
  critChance: Chance,
  critPower: z.int().min(0),
});
export type WeaponRule = z.infer<typeof WeaponRule>;

const Band = z.strictObject({
  from: Count,
  health: Count,
  ore: ItemName,
  geode: ItemName,
  crystal: ItemName,
});
type Band = z.infer<typeof Band>;

const Mines = z.strictObject({
  opensOnDay: Count,
  firstWeapon: ItemName,
  bands: z.tuple([Band], Band),
  toughRock: table(['health', 'experience'], Count),
  oreExperience: Count,
  ladder: table(['base', 'perLuck', 'noMonsters', 'perKill'], Chance),
  openLadders: z.array(Count),
  geodeChance: Chance,
  chests: z.record(z.string(), ItemName),
  stardrop: table(['floor', 'stamina'], Count),
  infestable: z.array(Range),
  knockOut: z.strictObject({
    leastShare: Chance,
    mostShare: Chance,
    cap: Count,
    step: Count,
    items: Count,
    stamina: Count,
  }),
  neverLost: z.array(ItemName),
  healthPerLevel: z.strictObject({ health: Count, except: z.array(Count) }),
  dirt: z.strictObject({ ore: Chance, geode: Chance, finds: z.array(Find) }),
  // A pillar stands two tiles in from its plot's edges, so that none can close a way.
  pond: z.strictObject({ floors: z.array(Count), size: Count }),
  cave: table(['width', 'height', 'plot', 'pillar', 'dirtWidth', 'dirtHeight'], Count).refine(
    ({ plot, pillar }) => pillar + 4 <= plot,
  ),
  rocks: z.strictObject({ least: Count, most: Count, toughChance: Chance }),
  rockFinds: z.strictObject({ coal: Chance, ore: Chance, omniGeode: Chance, omniFromFloor: Count }),
  pickups: z.strictObject({
    perFloor: z.tuple([z.int().min(0), Count]),
    crystal: Chance,
    others: z.array(Find),
    usual: ItemName,
  }),
  monstersPerFloor: Range,
  infested: z.strictObject({ chance: Chance, monsters: Range }),
  scytheDamage: Range,
  swingTicks: table(['sword', 'club', 'dagger', 'perSpeed', 'least'], z.number().positive()),
  critical: table(['times', 'powerPerTime'], Count),
  blast: z.strictObject({ monsters: Range, players: Count, digs: Chance }),
  combatTicks: table(['beat', 'mercy', 'up', 'down', 'faint'], Count),
  comeRound: z.strictObject({ location: MapName, x: z.int(), y: z.int(), health: Count }),
});

const beside = (name: string): URL => new URL(name, import.meta.url);

export const mines: () => Marked<z.infer<typeof Mines>> = once(() => readMarked(beside('rules.yaml'), Mines));

export const monsterRules: () => MonsterRule[] = once(() =>
  readTable(beside('monsters.yaml'), z.array(MonsterRule)),
);

export const nodeRules: () => NodeRule[] = once(() => readTable(beside('nodes.yaml'), z.array(NodeRule)));

/** By the weapon's name. */
export const weaponRules: () => Record<string, WeaponRule> = once(() =>
  readTable(beside('weapons.yaml'), z.record(ItemName, WeaponRule)),
);

export function bandOf(depth: number): Band {
  const { bands } = mines();
  return bands.findLast(({ from }) => from <= depth) ?? bands[0];
}

/** The rows of a table that apply on a floor. */
export function foundOn<Row extends { floors?: readonly [number, number] }>(
  depth: number,
  rows: readonly Row[],
): Row[] {
  return rows.filter(({ floors }) => !floors || (floors[0] <= depth && depth <= floors[1]));
}

/** The row on which a roll lands, where each takes up its `chance` of the whole; undefined past the last. */
export function pickOne<Row extends { chance: number }>(rows: readonly Row[], roll: number): Row | undefined {
  let left = roll;
  return rows.find(({ chance }) => {
    left -= chance;
    return left < 0;
  });
}
