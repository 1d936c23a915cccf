// What professions change in the other mechanics' work. mechanics/professions hands them out.
import { z } from 'zod';
import { PROFESSIONS } from '../../../../harness/contract/protocol/professions.js';
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { Count, once, readMarked, table } from './data.js';
import { catalogue, plainId } from './items.js';
import type { Actor } from './world.js';

const PERKS = [
  'coopCare',
  'barnCare',
  'coopQuality',
  'barnQuality',
  'incubationSaved',
  'woolNightsSaved',
  'trashSpared',
  'baitSpared',
  'growthPercent',
  'woodShare',
  'hardwoodChance',
  'doubleForageChance',
  'forageQuality',
  'ore',
  'gemPairChance',
  'coalShare',
  'geodeShare',
  'health',
  'damageShare',
  'criticalChanceShare',
  'criticalDamageShare',
] as const;

const ProfessionName = z
  .string()
  .refine((name) => PROFESSIONS.includes(name), 'No profession has this name.');
const Names = z.array(z.string());

/** perks.yaml explains each. */
const PerkRules = z.strictObject({
  markups: z.record(
    ProfessionName,
    z.strictObject({
      percent: Count,
      of: Names,
      except: Names.default([]),
      replacedBy: ProfessionName.optional(),
    }),
  ),
  perks: table(PERKS, z.record(ProfessionName, z.number())),
});

export const perkRules: () => z.infer<typeof PerkRules> = once(() =>
  readMarked(new URL('perks.yaml', import.meta.url), PerkRules),
);

/** What the player's professions add to it; 0 without any that do. */
export function perkOf({ professions = [] }: Actor, perk: (typeof PERKS)[number]): number {
  return professions.reduce((sum, name) => sum + (perkRules().perks[perk][name] ?? 0), 0);
}

/** What the player is paid for one. A stack itself always keeps the price that anyone would get. */
export function priceFor(
  { professions }: Pick<Actor, 'professions'>,
  { id, name, price }: Item,
): number | undefined {
  if (!professions || price === undefined) return price;
  const { category = '', name: good = name } = catalogue().itemById.get(plainId(id)) ?? {};
  let percent = 100;
  for (const profession of professions) {
    const markup = perkRules().markups[profession];
    if (!markup || markup.except.includes(good) || professions.includes(markup.replacedBy ?? '')) continue;
    if (markup.of.includes(category) || markup.of.includes(good))
      percent = (percent * (100 + markup.percent)) / 100;
  }
  return Math.floor((price * percent) / 100);
}
