import { z } from 'zod';
import { samePoint } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import {
  defineTool,
  done,
  refused,
  TileArg,
  type Tool,
  type ToolResult,
} from '../../contract/session/tool.js';
import { minutesOf } from '../../contract/text/clock.js';
import { matchName, unknownName } from '../../contract/text/nearest.js';
import { formatPoint } from '../../contract/text/tiles.js';
import type { Setback } from '../paths/act.js';
import { obstacleAt } from '../paths/ground.js';
import { enterFarm, FARM, isCutOff } from '../paths/home.js';
import { travelTo, walkUntil } from '../paths/walk.js';
import { letPass } from './resting.js';

async function arrival(game: GamePort, setback: Setback | undefined): Promise<ToolResult> {
  const { farmer } = await game.read();
  const where = `${farmer.location} ${formatPoint(farmer)}`;
  return setback ? refused(`stopped at ${where}: ${setback.why}.`) : done(`now at ${where}.`);
}

export const navigate: Tool = defineTool({
  name: 'navigate',
  description: 'Walk to a free tile on this map.',
  args: TileArg,
  async run(target, game) {
    const state = await game.read();
    if (samePoint(state.farmer, target)) return done('you were already there.');
    const exit = state.maps.get(state.farmer.location)?.exits.find((one) => samePoint(one, target));
    if (exit?.kind === 'door') return refused(`that is the door to ${exit.to}: use travel.`);
    const obstacle = exit ? undefined : obstacleAt(state, target);
    if (obstacle) return refused(`${formatPoint(target)} is ${obstacle}.`);
    return arrival(game, await walkUntil(game, (at) => samePoint(at, target)));
  },
});

/** The minutes until a door from the farmer's map to this one opens today, if that is still to come. */
function minutesToOpening({ maps, farmer, world }: GameState, to: string): number | undefined {
  const opens = maps.get(farmer.location)?.exits.find((exit) => exit.to === to)?.hours?.[0] ?? 0;
  return opens > world.time ? minutesOf(opens) - minutesOf(world.time) : undefined;
}

async function travelAndWait(game: GamePort, to: string): Promise<Setback | undefined> {
  const setback = await travelTo(game, to);
  const minutes = setback && minutesToOpening(await game.read(), to);
  return minutes && (await letPass(game, minutes)).ok ? travelTo(game, to) : setback;
}

export const travel: Tool = defineTool({
  name: 'travel',
  description: 'Walk to another map, however far. With wait, waits for its door to open.',
  args: z.object({ location: z.string(), wait: z.boolean().optional() }),
  async run({ location, wait }, game) {
    const state = await game.read();
    const known = matchName(location, state.maps.keys());
    if (!known) return refused(unknownName('map', location, state.maps.keys()));
    if (known === state.farmer.location) return done('you were already there.');
    const go = wait ? travelAndWait : travelTo;
    const result = await arrival(game, await (known === FARM ? enterFarm(game) : go(game, known)));
    if (!result.ok || !isCutOff(await game.read())) return result;
    return done(`${result.text} Debris cuts this entrance off from the house, and no better one is open.`);
  },
});
