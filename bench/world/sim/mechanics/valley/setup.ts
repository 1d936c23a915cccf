import { z } from 'zod';
import { SECRETS, Secret } from '../../../../../harness/contract/protocol/valley.js';
import { defineSetup, type SetupPart } from '../../core/setup.js';

export const ValleySetup = z.strictObject({
  unknown: z
    .array(Secret)
    .min(1)
    .default([...SECRETS]),
  shiftDays: z.int().min(1).max(112).optional(),
});

export const setup: SetupPart = defineSetup({
  keys: { valley: ValleySetup.optional() },
  // The first of the steps, since the crops that a setup sows follow it.
  equip({ valley }, out) {
    if (valley) out.add(['valley'], { type: 'valley', ...valley });
  },
});

/** How each can be found out. */
const NOTICES: Record<Secret, string> = {
  growth: 'Crops take other times to grow: sowing one shows how long.',
  prices:
    'Seeds and produce have other prices: your bag shows what a thing fetches now. Each one that you sell or ship lowers the price of the next, and the price recovers over some nights.',
  tastes:
    'Villagers have other tastes, each for a whole category of item: the first chat of a day gives some away.',
  fish: 'Fish bite in other waters, and at other hours and in other weather.',
  hours: 'Shops keep other hours and days: a shut counter says which.',
};

/** What every agent is told, after the objective. */
export function noticeOf({ unknown, shiftDays }: z.infer<typeof ValleySetup>): string {
  const shifts = shiftDays && unknown.some((secret) => secret !== 'growth');
  return [
    "This is an unknown valley, which only the simulator has: some rules differ from the game's, and you must find them out.",
    ...SECRETS.filter((secret) => unknown.includes(secret)).map((secret) => NOTICES[secret]),
    ...(shifts
      ? [
          `Every ${shiftDays} days, without warning, about a third of this changes again, though growth never does.`,
        ]
      : []),
  ].join(' ');
}
