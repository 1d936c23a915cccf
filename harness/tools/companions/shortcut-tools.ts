// Tools that change the world without playing. A scored episode has them only if its scenario says so.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Edit } from '../../contract/protocol/edits.js';
import { type Point, parseTileKey, samePoint } from '../../contract/protocol/geometry.js';
import { BridgeError } from '../../contract/protocol/messages.js';
import { MINE_FLOOR, type Tile } from '../../contract/protocol/state.js';
import { done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { matchName, unknownName } from '../../contract/text/nearest.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { gains, isFull } from '../farmer/bag.js';
import { NO_EFFECT } from '../farmer/stacks.js';
import { groundAt } from '../paths/ground.js';
import type { Crew } from './crew.js';
import { absent, CompanionArg, crewTool, Whole } from './crew-tool.js';

const WORKS = ['water', 'harvest', 'clear', 'hoe'] as const;
type Work = (typeof WORKS)[number];
const PLACE = { location: z.string(), x: Whole, y: Whole };

function shortcut<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  run: (args: z.output<z.ZodObject<Shape>>, crew: Crew) => Promise<ToolResult>,
): Tool {
  return crewTool(name, `Shortcut: ${description}`, shape, (args, crew) =>
    crew.line.shortcut ? run(args, crew) : refused('this scenario allows no shortcuts.'),
  );
}

/** Applies edits and reads again. Gives the game's reason if it refused them. */
async function edit(crew: Crew, edits: Edit[]): Promise<string | undefined> {
  try {
    await crew.line.shortcut?.(edits);
    return undefined;
  } catch (error) {
    if (error instanceof BridgeError && ['bad_edit', 'unsupported'].includes(error.code))
      return error.message;
    throw error;
  } finally {
    await crew.read();
  }
}

/** Works tiles of the farmer's map, and counts those that a read shows changed. */
async function workAtOnce(crew: Crew, work: Work, tiles: readonly Point[]): Promise<ToolResult> {
  const { state } = crew.line;
  const { farmer } = state;
  const { location } = farmer;
  const before = tiles.map((at) => state.tile(location, at));
  const refusal = await edit(
    crew,
    tiles.map(({ x, y }) => ({ type: 'shortcut', work, location, x, y })),
  );
  const changed = tiles.filter((at, n) => !isDeepStrictEqual(before[n], state.tile(location, at))).length;
  const gained = gains(farmer, state.farmer).join(', ');
  const report = `${work} changed ${changed} of ${tiles.length} tiles on ${location}${gained && ` (${gained})`}`;
  if (changed === tiles.length) return done(`${report}.`);
  const full = work === 'harvest' && isFull(state.farmer);
  return refused(`${report}: ${refusal ?? (full ? "the farmer's bag is full." : `${NO_EFFECT}.`)}`);
}

function workAll(work: Work, what: string, isWanted: (tile: Tile) => boolean): Tool {
  return shortcut(`${work}_all`, `${work} all ${what} on the farmer's map.`, {}, async (_, crew) => {
    const { state } = crew.line;
    const { location } = state.farmer;
    const tiles = [...state.tiles(location)].flatMap(([key, tile]) =>
      isWanted(tile) ? [parseTileKey(key)] : [],
    );
    return tiles.length > 0 ? workAtOnce(crew, work, tiles) : refused(`${location} has no ${what}.`);
  });
}

export const waterAll = workAll('water', 'dry soil', ({ soil }) => soil === 'dry');
export const harvestAll = workAll('harvest', 'ripe crops', ({ crop }) => crop?.ripe === true);

export const action = shortcut(
  'action',
  `${WORKS.join(', ')} one tile of the farmer's map.`,
  { actionType: z.string(), x: Whole.optional(), y: Whole.optional() },
  async ({ actionType, x, y }, crew) => {
    const { state } = crew.line;
    const work = matchName(actionType, WORKS);
    if (!work) return refused(`actionType is one of: ${WORKS.join(', ')}.`);
    if (x === undefined || y === undefined) return refused(`${work} needs x and y.`);
    const { location } = state.farmer;
    if (!groundAt(state, location, { x, y }))
      return refused(`${formatPoint({ x, y })} is outside ${location}.`);
    return workAtOnce(crew, work, [{ x, y }]);
  },
);

async function warpOne(crew: Crew, player: string, to: Point & { location: string }): Promise<ToolResult> {
  const { state } = crew.line;
  const floor = Number(new RegExp(`^${MINE_FLOOR}([1-9]\\d{0,2})$`, 'i').exec(to.location.trim())?.[1] ?? 0);
  const location = floor > 0 ? `${MINE_FLOOR}${floor}` : matchName(to.location, state.maps.keys());
  const { ok, text } = await crew.borrow(player, async (game) => {
    if (!location) return refused(unknownName('map', to.location, state.maps.keys()));
    // A floor exists only once someone has gone down to it.
    const opening: Edit[] = state.maps.has(location) ? [] : [{ type: 'floor', floor, player }];
    const refusal = await edit(crew, [...opening, { type: 'place', location, x: to.x, y: to.y, player }]);
    const { farmer: now } = await game.read();
    const where = `now at ${now.location} ${formatPoint(now)}.`;
    if (now.location === location && samePoint(now, to)) return done(where);
    return refused(`${refusal ?? 'The warp did not arrive.'} It is ${where}`);
  });
  crew.record(player, { action: 'warp_to', success: ok, detail: text });
  return { ok, text: `${player}: ${text}` };
}

export const warp = shortcut('warp', 'put both companions on a tile of any map.', PLACE, async (to, crew) => {
  if (crew.names.length === 0) return absent();
  const results: ToolResult[] = [];
  for (const name of crew.names) results.push(await warpOne(crew, name, to));
  return { ok: results.every(({ ok }) => ok), text: results.map(({ text }) => text).join(' ') };
});

export const warpCompanion = shortcut(
  'warp_companion',
  'put one companion on a tile of any map.',
  { companion: CompanionArg, ...PLACE },
  async ({ companion, ...to }, crew) =>
    crew.orders.has(companion) ? warpOne(crew, companion, to) : absent(companion),
);
