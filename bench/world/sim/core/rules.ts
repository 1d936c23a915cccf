import { z } from 'zod';
import { Season, Weather } from '../../../../harness/contract/protocol/state.js';
import { Chance, Count, type Marked, once, readMarked, table } from './data.js';

export const ByTier = z.array(Count).length(5);

/** rules.yaml explains each. */
const CoreRules = z.strictObject({
  start: z.strictObject({
    money: Count,
    stamina: Count,
    health: Count,
    slots: Count,
    tools: z.array(z.string()),
  }),
  stackSize: Count,
  canCapacity: ByTier,
  swingStamina: table(['base', 'perLevel'], z.number()),
  collapse: z.strictObject({ time: Count, stamina: z.int(), feeShare: Chance, feeCap: Count }),
  sleepLoss: table(['perStep', 'atOne', 'atTwo', 'exhausted'], Chance),
  rainChance: z.record(Season, table(['base', 'perDay'], Chance)),
  fixedWeather: z.array(z.strictObject({ season: Season, day: Count, weather: Weather })),
  levelExperience: z.array(Count).length(10),
  pricePerQuality: Chance,
  food: table(['stamina', 'health'], z.number()),
  stepTicks: table(['run', 'slowed', 'exhausted'], Count),
  actionTicks: table(
    ['swing', 'water', 'slash', 'sow', 'harvest', 'interact', 'menu', 'warp', 'night', 'eat', 'charge'],
    Count,
  ),
  buffs: table(['runSpeed', 'damagePerAttack'], z.number().positive()),
  firstDays: z.array(Weather),
  snowChance: Chance,
  dailyLuck: Chance,
});

export const rules: () => Marked<z.infer<typeof CoreRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), CoreRules),
);

export type Rules = ReturnType<typeof rules>;
