// The 25 tools of StardewValley-MCP, under their own names and arguments.
import { z } from 'zod';
import type { GameState } from '../../contract/protocol/mirror.js';
import { COMPANIONS, type Player } from '../../contract/protocol/state.js';
import { MODES, type Mode, type Orders } from '../../contract/session/orders.js';
import { done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { sleep, wait } from '../farmer/resting.js';
import { NO_EFFECT } from '../farmer/stacks.js';
import { stop } from '../farmer/toolset.js';
import { act } from '../paths/act.js';
import { bridgeData, companionData, inventoryOf, surroundingsOf } from './bridge-data.js';
import type { Crew } from './crew.js';
import { absent, CompanionArg, crewTool } from './crew-tool.js';
import { attack, castFishingRod, eatItem, faceDirection, interact, moveTo, useTool } from './direct-tools.js';
import { action, harvestAll, warp, warpCompanion, waterAll } from './shortcut-tools.js';

const MAX_CHAT = 1000;

function whereIs({ line, orders }: Crew, name: string): string {
  const player = line.state.players.get(name);
  const place = player && ` at ${player.location} ${formatPoint(player)}`;
  return `${name} is in ${orders.get(name)?.mode} mode${place ?? ''}.`;
}

async function setModes(crew: Crew, names: readonly string[], mode: Mode): Promise<ToolResult> {
  for (const name of names) await crew.order(name, { mode });
  return done(names.map((name) => whereIs(crew, name)).join(' '));
}

function modeTool(name: string, mode: Mode, description: string): Tool {
  return crewTool(name, `Both companions ${description}`, {}, (_, crew) =>
    crew.names.length > 0 ? setModes(crew, crew.names, mode) : absent(),
  );
}

function readTool(
  name: string,
  description: string,
  read: (state: GameState, name: string, player: Player, orders: Orders) => unknown,
): Tool {
  return crewTool(name, description, { companion: CompanionArg }, ({ companion }, crew) => {
    const { state } = crew.line;
    const player = state.players.get(companion);
    const orders = crew.orders.get(companion);
    return player && orders
      ? done(JSON.stringify(read(state, companion, player, orders)))
      : absent(companion);
  });
}

const getState = crewTool(
  'get_state',
  'Read the time, weather, farmer and companions.',
  {},
  (_, { line, orders }) => done(JSON.stringify(bridgeData(line.state, orders, line.wallClock?.()))),
);

const spawn = crewTool(
  'spawn',
  'Bring both companions to the farmer, following.',
  {},
  async (_, crew, farmer) => {
    const old = crew.names;
    const { setback } = await act(farmer, { type: 'summon' });
    if (crew.names.length < COMPANIONS.length)
      return refused(`they did not appear: ${setback?.why ?? NO_EFFECT}.`);
    for (const name of crew.names) if (!old.includes(name)) await crew.order(name, { mode: 'follow' });
    const places = crew.names.map((name) => whereIs(crew, name)).join(' ');
    return done(old.length === COMPANIONS.length ? `Both already exist. ${places}` : places);
  },
);

const chat = crewTool(
  'chat',
  "Show a line in the game's chat.",
  { message: z.string() },
  async ({ message }, _, farmer) => {
    if (message.length > MAX_CHAT) return refused(`a message holds at most ${MAX_CHAT} characters.`);
    const { setback } = await act(farmer, { type: 'say', text: message });
    return setback ? refused(`it was not said: ${setback.why}.`) : done('the game took the message.');
  },
);

const setMode = crewTool(
  'set_mode',
  "Set one companion's mode. In player mode it only takes commands.",
  { target: CompanionArg, mode: z.enum(MODES) },
  ({ target, mode }, crew) => (crew.orders.has(target) ? setModes(crew, [target], mode) : absent(target)),
);

const setAutoCombat = crewTool(
  'set_auto_combat',
  'Strike monsters within one tile, unasked.',
  { companion: CompanionArg, enabled: z.boolean() },
  async ({ companion, enabled }, crew) => {
    if (!crew.orders.has(companion)) return absent(companion);
    await crew.order(companion, { autoCombat: enabled });
    return done(`${companion}: auto-combat is ${enabled ? 'on' : 'off'}.`);
  },
);

export const STARDEW_TOOLS: readonly Tool[] = [
  getState,
  spawn,
  modeTool('follow', 'follow', 'walk after the farmer, and fight.'),
  modeTool('stay', 'idle', 'stand still.'),
  modeTool('farm', 'farm', 'harvest, water, then clear debris on the Farm. They never till or plant.'),
  modeTool('mine', 'mine', 'go to the mines, fight, break every stone, then take the ladder.'),
  modeTool('fish', 'fish', 'fish at the nearest water on their maps.'),
  waterAll,
  harvestAll,
  chat,
  warp,
  setMode,
  action,
  readTool('get_surroundings', 'Read what is within 8 tiles.', (state, _, player) => ({
    tile: { x: player.x, y: player.y },
    location: player.location,
    surroundings: surroundingsOf(state, player),
  })),
  readTool('get_inventory', 'Read its bag.', (_state, _name, player) => inventoryOf(player)),
  readTool('get_companion_state', 'Read its place, mode, stamina and health.', companionData),
  moveTo,
  warpCompanion,
  faceDirection,
  useTool,
  interact,
  attack,
  castFishingRod,
  setAutoCombat,
  eatItem,
];

/**
 * The tools of a scored episode. They include ways to let time pass, since there the world does not run by
 * itself.
 */
export const COMPANION_TOOLS: readonly Tool[] = [...STARDEW_TOOLS, wait, sleep, stop];
