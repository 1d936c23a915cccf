import { z } from 'zod';
import { TRASH } from '../../contract/protocol/angling.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Player } from '../../contract/protocol/state.js';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { minutesOf } from '../../contract/text/clock.js';
import { act } from '../paths/act.js';
import { type Aim, reachBank } from '../paths/banks.js';
import { reachWater } from '../paths/spots.js';
import { countOf, gains, isFull, slotOfKind } from './bag.js';
import { attach, slotOfBestRod } from './rods.js';

/** The longest wait for a bite, and the reeling after it. */
const CAST_TICKS = 3600;
/** The most by which a cast moves the clock, in minutes. */
const CAST_MINUTES = { bare: 40, baited: 30 };
/** The last time before the farmer passes out. */
const LATEST = 2550;
const NO_ROD = 'there is no fishing rod in the bag.';

const Args = z.object({
  casts: z.int().min(1).max(200).optional(),
  until: z.int().min(600).max(LATEST).optional().describe('HHMM'),
  attach: z.array(z.string()).max(2).optional().describe('Bait, tackle'),
  discardTrash: z.boolean().optional(),
  pond: z.boolean().optional().describe('Not the Forest river'),
});
type Args = z.infer<typeof Args>;

function levelOf({ farmer, buffs }: GameState): number {
  return [...buffs.values()].reduce(
    (level, { effects }) => level + (effects.fishing ?? 0),
    farmer.levels.fishing,
  );
}

function hasTime({ world, farmer }: GameState, rod: number, until: number): boolean {
  return minutesOf(world.time) + CAST_MINUTES[farmer.bag[rod]?.bait ? 'baited' : 'bare'] <= minutesOf(until);
}

/** Why another cast would do harm. Nobody knows what will bite, so a catch needs an empty slot. */
function riskOf(state: GameState, rod: number): string | undefined {
  const { farmer } = state;
  if (isFull(farmer)) return 'the bag is full, so a catch would be lost';
  if (farmer.stamina <= 8 - levelOf(state) / 10) return 'too little stamina is left for a cast';
  return hasTime(state, rod, LATEST) ? undefined : 'it is nearly 2600, when you pass out';
}

/** Returns how many pieces went. Joja Cola has a use, so as many are kept as the farmer had `before`. */
async function throwTrashAway(game: GamePort, before: Player): Promise<number> {
  let { farmer } = await game.read();
  let thrown = 0;
  for (const [slot, item] of farmer.bag.entries()) {
    if (!item || !TRASH.includes(item.name)) continue;
    const held = countOf(farmer, item.name);
    const count = held - (item.energy === undefined ? 0 : countOf(before, item.name));
    if (count <= 0) continue;
    ({ farmer } = (await act(game, { type: 'discard', slot, count })).state);
    thrown += held - countOf(farmer, item.name);
  }
  return thrown;
}

interface Outing {
  made: number;
  /** Casts after which the bag held no more. */
  lost: number;
  thrown: number;
  /** Why it ended before its casts or its time did. */
  why?: string | undefined;
  /** Whether that was the game's doing, and not a wise stop. */
  broken?: boolean;
}

async function angle(game: GamePort, slot: number, aim: Aim, args: Args, outing: Outing): Promise<void> {
  const { casts = Number.POSITIVE_INFINITY, until, discardTrash } = args;
  const before = (await game.read()).farmer;
  while (outing.made < casts) {
    const state = await game.read();
    const { farmer } = state;
    if (until && !hasTime(state, slot, until)) return;
    outing.why = riskOf(state, slot);
    if (outing.why) return;
    const cast = await act(game, { type: 'fish', slot, ...aim }, CAST_TICKS);
    const after = cast.state.farmer;
    outing.why = cast.setback?.why ?? (after.stamina < farmer.stamina ? undefined : 'the game shows no cast');
    outing.broken = outing.why !== undefined;
    if (outing.broken) return;
    outing.made++;
    if (gains(farmer, after).length === 0) outing.lost++;
    if (discardTrash) outing.thrown += await throwTrashAway(game, before);
  }
}

export const fish: Tool = defineTool({
  name: 'fish',
  description:
    "Fish this map's deepest water, for casts or until a time. A cast costs 8 stamina. Stops on a full bag or low stamina.",
  args: Args,
  async run(args, game) {
    const { casts, until } = args;
    if (!casts && !until) return refused('give casts, until or both.');
    if (until && until % 100 >= 60) return refused(`${until} is not a time: write 1830 for half past six.`);
    const start = await game.read();
    const slot = slotOfBestRod(start.farmer);
    if (slot === undefined) return refused(NO_ROD);
    for (const name of args.attach ?? []) {
      const problem = await attach(game, slot, name);
      if (problem) return refused(problem);
    }
    const thrown = args.discardTrash ? await throwTrashAway(game, start.farmer) : 0;
    const ready = await game.read();
    const before = ready.farmer;
    const late = `there is no time for a cast before ${until}`;
    const risk = until && !hasTime(ready, slot, until) ? late : riskOf(ready, slot);
    if (risk) return refused(`did not cast: ${risk}.`);
    const aim = await reachBank(game, levelOf(ready), args.pond ?? false);
    if (typeof aim === 'string') return refused(aim);

    const outing: Outing = { made: 0, lost: 0, thrown };
    await angle(game, slot, aim, args, outing);
    const { farmer, world } = await game.read();
    const { made, lost, broken, why = made === 0 ? late : undefined } = outing;
    const caught = gains(before, farmer).join(', ');
    const report = [
      `cast ${made}${casts ? ` of ${casts}` : ''}${until ? ` by ${world.time}` : ''}, and caught ${caught || 'nothing'}`,
      lost > 0 && `${lost} got away`,
      outing.thrown > 0 && `threw away ${outing.thrown} trash`,
      before.bag[slot]?.bait && !farmer.bag[slot]?.bait && 'the bait ran out',
    ]
      .filter(Boolean)
      .join('; ');
    // `until` is only a time to stop by, so an earlier stop for the farmer's own good is no failure.
    const fellShort = made === lost || broken || (why && !until);
    const text = why ? `${report}. Stopped: ${why}.` : `${report}.`;
    return fellShort ? { ...refused(text), ...(made > lost && { partly: true }) } : done(text);
  },
});

/** A companion's cast: the shortest, at the nearest water, on its last stamina too. */
export const castOnce: Tool = defineTool({
  name: 'cast',
  description: 'Cast once.',
  args: z.object({}),
  async run(_, game) {
    const before = (await game.read()).farmer;
    const slot = slotOfKind(before, 'rod');
    if (slot === undefined) return refused(NO_ROD);
    if (isFull(before)) return refused('did not cast: the bag is full.');
    const water = await reachWater(game);
    if (typeof water === 'string') return refused(water);
    const { state, setback } = await act(game, { type: 'fish', slot, ...water }, CAST_TICKS);
    const caught = gains(before, state.farmer).join(', ');
    const report = `cast ${setback ? 0 : 1} of 1, and caught ${caught || 'nothing'}`;
    return caught && !setback
      ? done(`${report}.`)
      : refused(`${report}: ${setback?.why ?? 'what bit got away'}.`);
  },
});
