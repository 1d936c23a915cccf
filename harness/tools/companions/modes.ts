import type { GamePort } from '../../contract/protocol/port.js';
import type { Player } from '../../contract/protocol/state.js';
import type { Mode, Orders } from '../../contract/session/orders.js';
import { isFull } from '../farmer/bag.js';
import { LOW_HEALTH } from '../farmer/mining.js';
import { defending, type Finder, farming, firstOf, fishing, following, mining } from './chores.js';

const WORK: Record<Mode, readonly Finder[]> = {
  follow: [following],
  farm: [farming],
  mine: [mining],
  fish: [fishing],
  idle: [],
  player: [],
};

/** How long a companion with nothing to do waits before it looks again; less with monsters about. */
const REST_TICKS = { calm: 60, wary: 12 };
/** How long a target that failed is left alone: 30 game minutes. */
const SHUN_TICKS = 1260;
const SETTLE_TICKS = 600;

export function hasWork({ mode, autoCombat }: Orders): boolean {
  return autoCombat || WORK[mode].length > 0;
}

function whyResting(mode: Mode, self: Player): string {
  if (WORK[mode].length === 0) return 'on guard';
  if (self.health <= LOW_HEALTH) return 'resting: health is low';
  if (mode === 'follow') return 'with the farmer';
  if (self.stamina <= 0) return 'resting: no stamina is left';
  return isFull(self) ? 'resting: the bag is full' : 'resting: nothing to do';
}

/** Plays a mode until it is dropped. Every command has a budget of ticks, and after a failed chore comes the next. */
export async function playMode(
  { mode, autoCombat }: Orders,
  port: GamePort,
  report: (status: string) => void,
): Promise<never> {
  let now = 0;
  const game: GamePort = {
    read: () => port.read(),
    async act(action, ticks) {
      const result = await port.act(action, ticks);
      now += result.ticks;
      return result;
    },
  };
  const find = firstOf(...(autoCombat ? [defending] : []), ...WORK[mode]);
  const shunned = new Map<string, { until: number; why: string }>();
  // An earlier order may have left a swing or a warp under way.
  await game.act({ type: 'settle' }, SETTLE_TICKS);
  for (;;) {
    for (const [key, { until }] of shunned) if (until <= now) shunned.delete(key);
    const state = await game.read();
    const chore = find(state, (key) => shunned.has(key));
    const began = now;
    if (chore) {
      report(chore.status);
      const why = await chore.run(game);
      if (why) shunned.set(chore.key, { until: now + SHUN_TICKS, why });
    } else {
      const stuck = [...shunned.values()].at(-1);
      report(stuck ? `stuck: ${stuck.why}` : whyResting(mode, state.farmer));
    }
    if (now > began) continue;
    const wary = [...state.monsters.values()].some(({ location }) => location === state.farmer.location);
    const ticks = wary || chore ? REST_TICKS.wary : REST_TICKS.calm;
    await game.act({ type: 'wait', ticks }, ticks + SETTLE_TICKS);
  }
}
