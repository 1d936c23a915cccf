import type { Point } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { GROUND } from '../../contract/protocol/state.js';
import type { ToolResult } from '../../contract/session/tool.js';
import { groundAt } from '../paths/ground.js';
import { FARM, goToFarm, mayLeaveForFarm } from '../paths/home.js';
import { type Job, look, reportTiles, workTiles } from './tile-work.js';

/** For each tile, why the job cannot be done there; undefined where it can. */
function objections(
  state: GameState,
  job: Job,
  tiles: readonly Point[],
  map: string,
): (string | undefined)[] {
  return tiles.map((at) => {
    const sight = look(state, at, map);
    const plan = sight.ground === undefined ? `outside ${map}` : job.plan(sight);
    return typeof plan === 'string' ? plan : undefined;
  });
}

/** As `workTiles`, but it first walks to the Farm if the tiles have such work there and none on this map. */
export async function workHereOrOnFarm(
  game: GamePort,
  job: Job,
  tiles: readonly Point[],
): Promise<ToolResult> {
  const state = await game.read();
  const { location } = state.farmer;
  // Tiles of the greenhouse's bed are meant as they stand, even if their work is done already.
  const inBed =
    state.maps.get(location)?.outdoors === false &&
    tiles.some((at) => groundAt(state, location, at) === GROUND.diggable);
  if (inBed || !mayLeaveForFarm(state) || objections(state, job, tiles, location).includes(undefined))
    return workTiles(game, job, tiles);
  const onFarm = objections(state, job, tiles, FARM);
  if (onFarm.includes(undefined)) {
    const refusal = await goToFarm(
      game,
      tiles.filter((_, index) => onFarm[index] === undefined),
    );
    if (refusal) return refusal;
    const result = await workTiles(game, job, tiles);
    return { ...result, text: `walked to the Farm; ${result.text}` };
  }
  if (tiles.some((at) => groundAt(state, location, at) !== undefined)) return workTiles(game, job, tiles);
  // The tiles cannot be this map's, so the reasons that help are the Farm's.
  const outcomes = tiles.map(({ x, y }, index) => ({
    x,
    y,
    ok: false,
    note: `outside ${location}, the map you are on; on the Farm: ${onFarm[index]}`,
  }));
  return reportTiles(job.verb, outcomes);
}
