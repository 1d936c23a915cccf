import { z } from 'zod';
import { sum } from '../../base/collections.js';
import { distance, type Point, reach, rectAround, tilesOf } from '../../contract/protocol/geometry.js';
import { BOMBS, FUSE_TICKS, isInBlast } from '../../contract/protocol/mines.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf } from '../../contract/protocol/state.js';
import { defineTool, refused, type Tool } from '../../contract/session/tool.js';
import { matchName } from '../../contract/text/nearest.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act, type Setback } from '../paths/act.js';
import { obstacleAt } from '../paths/ground.js';
import { monstersHere, thingsHere } from '../paths/mines.js';
import { walkBeside, walkUntil } from '../paths/walk.js';
import { countOf, slotOfName } from './bag.js';
import { watchHaul } from './haul.js';

/** In the game, drops fly to a player who comes this near. */
const PICKUP_REACH = 2;
const WAIT_TICKS = 24;

function stonesHere(state: GameState): Point[] {
  return thingsHere(state).filter(({ kind }) => kind === 'stone');
}

/** The free tile at or next to `aim`, or with no aim anywhere, whose blast breaks the most stones. */
function siteFor(state: GameState, radius: number, aim: Point | undefined): Point | undefined {
  if (aim && !obstacleAt(state, aim)) return aim;
  const stones = stonesHere(state);
  const [best] = (aim ? [aim] : stones)
    .flatMap((centre) => tilesOf(rectAround(centre, aim ? 1 : 2)))
    .filter((at) => !obstacleAt(state, at))
    .map((at) => ({ at, breaks: stones.filter((stone) => isInBlast(at, radius, stone)).length }))
    .sort((a, b) => b.breaks - a.breaks || distance(a.at, state.farmer) - distance(b.at, state.farmer));
  return best?.at;
}

/** Changes when a blast breaks a stone or wounds a monster. */
function strengthHere(state: GameState): number {
  return sum(monstersHere(state), ([, { health }]) => health) + stonesHere(state).length;
}

/** Runs clear, and waits until a read shows the blast. */
async function takeCover(game: GamePort, site: Point, radius: number): Promise<Setback | undefined> {
  const whole = strengthHere(await game.read());
  const run = await walkUntil(game, (at) => reach(at, site) > radius);
  if (run?.halts) return run;
  for (let waited = 0; strengthHere(await game.read()) === whole; waited += WAIT_TICKS) {
    if (waited > FUSE_TICKS) return { why: 'the game shows no effect of its blast', halts: true };
    const { setback } = await act(game, { type: 'wait', ticks: WAIT_TICKS });
    if (setback) return setback;
  }
  return undefined;
}

async function gatherDrops(game: GamePort, stones: readonly Point[]): Promise<Setback | undefined> {
  for (let left = stones; left.length > 0; ) {
    const near = left;
    const walk = await walkUntil(game, (at) => near.some((stone) => reach(at, stone) <= PICKUP_REACH));
    if (walk) return walk.halts ? walk : undefined;
    const { farmer } = await game.read();
    left = near.filter((stone) => reach(farmer, stone) > PICKUP_REACH);
    if (left.length === near.length) break;
  }
  return undefined;
}

export const bomb: Tool = defineTool({
  name: 'bomb',
  description: `On a mine floor, set off a bomb at or beside x,y (default: where it breaks most stones), from a safe distance. Radius: ${[...BOMBS].map((one) => one.join(' ')).join(', ')}.`,
  args: z.object({ item: z.string(), x: z.int().optional(), y: z.int().optional() }),
  async run({ item, x, y }, game) {
    const start = await game.read();
    const { farmer } = start;
    const held = [...BOMBS.keys()].filter((name) => countOf(farmer, name) > 0);
    const name = matchName(item, held);
    const [radius, slot] = name ? [BOMBS.get(name), slotOfName(farmer, name)] : [];
    if (!name || !radius || slot === undefined)
      return refused(
        `the bag holds no bomb named "${item.slice(0, 60)}". Bombs held: ${held.join(', ') || 'none'}.`,
      );
    if (floorOf(farmer.location) === 0) return refused('a bomb is set off only on a floor of the mines.');
    if ((x === undefined) !== (y === undefined)) return refused('give both x and y, or neither.');
    const aim = x === undefined || y === undefined ? undefined : { x, y };
    const site = siteFor(start, radius, aim);
    if (!site)
      return refused(
        aim ? `there is no free tile at or beside ${formatPoint(aim)}.` : 'this floor has no stones.',
      );
    const stones = stonesHere(start).filter((stone) => isInBlast(site, radius, stone));
    if (stones.length === 0 && !monstersHere(start).some(([, one]) => reach(one, site) <= radius))
      return refused(`a ${name} at ${formatPoint(site)} would hit no stone and no monster.`);

    const haul = watchHaul(start);
    const walk = await walkBeside(game, site);
    const lit = walk ? undefined : await act(game, { type: 'use', slot, x: site.x, y: site.y });
    if (!lit || countOf(lit.state.farmer, name) >= countOf(farmer, name))
      return refused(`lit no ${name}: ${(walk ?? lit?.setback)?.why ?? 'it is still in the bag'}.`);
    const setback = lit.setback ?? (await takeCover(game, site, radius)) ?? (await gatherDrops(game, stones));
    const text = `the ${name} at ${formatPoint(site)} ${haul(await game.read())}`;
    return { ok: !setback, text: `${text}${setback ? `: ${setback.why}` : ''}.` };
  },
});
