// A spell of fishing: where to go, what to eat, and when to stop.
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { slotOfBestRod } from '../../../../harness/tools/farmer/rods.js';
import { minutesToBed } from '../../../../harness/tools/paths/bedtime.js';
import { gearOf } from '../../../world/sim/mechanics/fishing/odds.js';
import { fishing } from '../../../world/sim/mechanics/fishing/tables.js';
import { spareCalls } from '../routines/budget.js';
import { minutesBetween, now, type Place, timeAt } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Play } from '../routines/planner.js';
import { gatherHere } from './gathering.js';
import { freeSlots, refresh, staminaInReach } from './goods.js';
import type { Outlook } from './outlook.js';
import { type Bank, banksFor, type Gear, minutesPerCast, staminaPerCast, takingsAt } from './waters.js';

function baitInBag({ player }: Outlook, rod: Item): Item | undefined {
  const takesBait = gearOf(rod).holds?.includes('bait');
  return itemsOf(player.state.farmer).find(({ name }) => takesBait && name in fishing().baits);
}

/** Undefined if the farmer cannot fish. */
export function gearInHand(outlook: Outlook): Gear | undefined {
  const { player } = outlook;
  const { farmer } = player.state;
  const rod = farmer.bag[slotOfBestRod(farmer) ?? -1];
  if (!rod || !player.offers('fish') || !player.may('fishing')) return undefined;
  const spare = baitInBag(outlook, rod);
  const bait = spare ? { name: spare.name, left: spare.count + (rod.bait?.left ?? 0) } : rod.bait;
  return { level: farmer.levels.fishing, rod: { name: rod.name, ...(bait && { bait }) } };
}

interface Spell {
  readonly bank: Bank;
  readonly from: number;
  readonly until: number;
  readonly takings: number;
}

/** The waters, best first, for a farmer who must be somewhere by a time. */
function spellsBefore(outlook: Outlook, gear: Gear, next: Place, due: number): Spell[] {
  const { player, perCall } = outlook;
  const { state } = player;
  return banksFor(outlook, gear.level)
    .map((bank) => {
      const from = now(player) + minutesBetween(state, state.farmer, bank);
      const until = due - minutesBetween(state, bank, next);
      const fare = bank.location === state.farmer.location ? 0 : perCall;
      return { bank, from, until, takings: takingsAt(outlook, bank, gear, from, until) - fare };
    })
    .filter(({ from, until }) => until - from >= 50)
    .sort((a, b) => b.takings - a.takings);
}

/** A spell ends when the bag is full, which takes about this many casts for each free slot. */
const CASTS_PER_SLOT = 3.5;
/** Kept for the evening's shipping, and for whatever goes wrong. */
const CALLS_KEPT = 3;

/** Fishes for as long as it pays, and leaves in time to be at `next` when it is `due`. */
export function* fishUntil(outlook: Outlook, next: Place, due: number): Play {
  const { player, perCall } = outlook;
  const { state } = player;
  let chosen: Bank | undefined;
  for (let gear = gearInHand(outlook); gear && spareCalls(player) > CALLS_KEPT; gear = gearInHand(outlook)) {
    const spells = spellsBefore(outlook, gear, next, due);
    const [best, second] = spells;
    if (!best) return;
    const isClose = !chosen && second && best.until - best.from > 300 && second.takings > 0.85 * best.takings;
    const spell = isClose && player.choose(`other water on day ${player.day}`, [false, true]) ? second : best;
    const stay = spells.find(
      ({ bank, takings }) => bank.water === chosen?.water && takings > 0.8 * best.takings,
    );
    const { bank, from, until, takings } = stay ?? spell;
    chosen = bank;

    const perCast = staminaPerCast(gear);
    const casts = (until - from) / minutesPerCast(gear);
    const isCramped = freeSlots(outlook) < 2;
    const isTired = state.farmer.stamina < Math.min(casts, 12) * perCast;
    const stamina = isTired ? staminaInReach(outlook) : state.farmer.stamina;
    const made = Math.min(casts, stamina / perCast, CASTS_PER_SLOT * Math.max(3, freeSlots(outlook)));
    if (made < 1 || (takings * made) / casts < perCall * (isTired || isCramped ? 2 : 1)) return;
    if (!(yield* goTo(player, bank.location))) return;
    yield* gatherHere(outlook);
    if (isTired || isCramped) yield* refresh(outlook, casts * perCast + 10, 3);

    const before = state.farmer.stamina;
    const rod = state.farmer.bag[slotOfBestRod(state.farmer) ?? -1];
    const bait = rod && baitInBag(outlook, rod);
    // Once at the water, the real way home can be measured. Debris may have made it longer.
    const isLast = next.location === 'Farm' && made >= 0.8 * casts;
    const leave = isLast ? Math.min(until, due - (minutesToBed(state) ?? 0) + 3) : until;
    if (leave < now(player) + 20) return;
    yield call('fish', {
      // The tool makes no cast that could run past the time, so it stops early.
      until: timeAt(Math.min(leave + 22, 25 * 60 + 50)),
      discardTrash: true,
      ...(bank.water === 'pond' && { pond: true }),
      ...(bait && { attach: [bait.name] }),
    });
    if (state.farmer.stamina >= before) return;
  }
}
