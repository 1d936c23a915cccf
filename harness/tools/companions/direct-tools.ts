// Commands for one companion, which walks to its target as the farmer's tools do.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Action } from '../../contract/protocol/actions.js';
import { type Point, reach, samePoint } from '../../contract/protocol/geometry.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Monster } from '../../contract/protocol/state.js';
import type { LastCommand } from '../../contract/session/orders.js';
import { done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { countOf, gains, slotOfKind } from '../farmer/bag.js';
import { castOnce } from '../farmer/fishing.js';
import { SWING_TICKS } from '../farmer/mining.js';
import { navigate } from '../farmer/moving.js';
import { listStacks, NO_EFFECT } from '../farmer/stacks.js';
import { act } from '../paths/act.js';
import { groundAt } from '../paths/ground.js';
import { monstersHere } from '../paths/mines.js';
import { walkBeside } from '../paths/walk.js';
import { withOtherStill } from './alone.js';
import { absent, CompanionArg, crewTool, Whole } from './crew-tool.js';

type Report = ToolResult & Pick<LastCommand, 'items'>;

/** Makes one action with the other companion still, and says what it changed. */
type Attempt = (action: Action, ticks?: number) => Promise<ToolResult>;

const AT = { x: Whole, y: Whole };
const TOOL_NAMES = ['pickaxe', 'axe', 'hoe', 'watering_can', 'sword'] as const;
const KIND_OF = { pickaxe: 'pickaxe', axe: 'axe', hoe: 'hoe', watering_can: 'can', sword: 'weapon' } as const;
const FACINGS = ['up', 'right', 'down', 'left'];
/** A monster this near may step within reach while the sword is raised. */
const THREAT = 3;

function direct<Shape extends z.ZodRawShape>(
  action: string,
  description: string,
  shape: Shape,
  run: (args: z.output<z.ZodObject<Shape>>, game: GamePort, attempt: Attempt) => Promise<Report>,
): Tool {
  const whole: z.ZodRawShape = { companion: CompanionArg, ...shape };
  return crewTool(action, description, whole, async (args, crew) => {
    const name = CompanionArg.parse(args.companion);
    const mode = crew.orders.get(name)?.mode;
    if (!mode) return absent(name);
    const { ok, text, items } = await crew.borrow(name, (game) =>
      run(z.object(shape).parse(args), game, (action, ticks) =>
        withOtherStill(crew, name, () => effectsOf(game, action, ticks)),
      ),
    );
    crew.record(name, { action, success: ok, detail: text, ...(items && { items }) });
    const resumes = mode === 'idle' || mode === 'player' ? '' : ` Its ${mode} mode now goes on.`;
    return { ok, text: `${name}: ${text}${resumes}` };
  });
}

function wounds(before: readonly [string, Monster][], now: ReadonlyMap<string, Monster>): string[] {
  return before.flatMap(([id, { name, health }]) => {
    const left = now.get(id)?.health;
    if (left === undefined) return [`slew the ${name}`];
    return left < health ? [`hit the ${name}, which has ${left} health left`] : [];
  });
}

/** Makes one action, and says what two reads show it to have changed. */
async function effectsOf(game: GamePort, action: Action, ticks?: number): Promise<ToolResult> {
  const before = await game.read();
  const { farmer: was } = before;
  const at = 'x' in action ? action : undefined;
  const tile = at && before.tile(was.location, at);
  const blade = 'slot' in action && ['weapon', 'scythe'].includes(was.bag[action.slot]?.kind ?? '');
  // An attack waits for a monster, which may come from afar.
  const range = action.type === 'attack' ? Infinity : THREAT;
  const foes = blade ? monstersHere(before).filter(([, one]) => reach(one, was) <= range) : [];
  const { state, setback } = await act(game, action, ticks);
  if (setback) return refused(`nothing was done: ${setback.why}.`);
  const { farmer: now } = state;
  if (now.location !== was.location) return done(`now at ${now.location} ${formatPoint(now)}.`);
  const effects = [...wounds(foes, state.monsters), ...gains(was, now)];
  const after = at && state.tile(now.location, at);
  if (at && !isDeepStrictEqual(tile, after)) {
    const { thing, crop, soil } = after ?? {};
    const ground = soil ? `${soil} soil${crop ? ` with ${crop.name}` : ''}` : 'bare ground';
    const hit = thing?.health === undefined ? '' : ` with ${thing.health} health left`;
    effects.unshift(`${formatPoint(at)} is now ${thing?.name ?? ground}${hit}`);
  }
  if ((now.can?.water ?? 0) > (was.can?.water ?? 0)) effects.push(`the can holds ${now.can?.water}`);
  return effects.length > 0 ? done(`${effects.join('; ')}.`) : refused(`nothing changed: ${NO_EFFECT}.`);
}

/** A refusal, unless the companion now stands beside the tile. */
async function approach(game: GamePort, at: Point): Promise<ToolResult | undefined> {
  const state = await game.read();
  const { location } = state.farmer;
  if (!groundAt(state, location, at)) return refused(`${formatPoint(at)} is outside ${location}.`);
  const walk = await walkBeside(game, at);
  return walk && refused(`did not reach ${formatPoint(at)}: ${walk.why}.`);
}

export const moveTo = direct(
  'move_to',
  'Walk to a tile of its map, or through the exit there.',
  AT,
  async (at, game) => {
    const { maps, farmer } = await game.read();
    const door = maps.get(farmer.location)?.exits.find((exit) => exit.kind === 'door' && samePoint(exit, at));
    return door ? refused(`that is the door to ${door.to}: use stardew_interact.`) : navigate.run(at, game);
  },
);

export const faceDirection = direct(
  'face_direction',
  'Turn: 0 up, 1 right, 2 down, 3 left.',
  { direction: Whole.refine((direction) => direction in FACINGS, 'Expected 0, 1, 2 or 3') },
  async ({ direction }, game) => {
    const { state, setback } = await act(game, { type: 'face', direction });
    if (state.farmer.facing === direction) return done(`facing ${FACINGS[direction]}.`);
    return refused(`did not turn: ${setback?.why ?? NO_EFFECT}.`);
  },
);

export const useTool = direct(
  'use_tool',
  'Walk beside a tile and use a tool on it once. The can fills at water.',
  { tool: z.enum(TOOL_NAMES), ...AT },
  async ({ tool, ...at }, game, attempt) => {
    const slot = slotOfKind((await game.read()).farmer, KIND_OF[tool]);
    if (slot === undefined) return refused(`there is no ${tool} in the bag.`);
    return (await approach(game, at)) ?? attempt({ type: 'use', slot, ...at });
  },
);

export const interact = direct(
  'interact',
  'Walk beside a tile, then harvest, pick up, look in a chest, or take a door or ladder.',
  AT,
  async (at, game, attempt) => {
    const refusal = await approach(game, at);
    if (refusal) return refusal;
    const state = await game.read();
    const { thing, crop } = state.tile(state.farmer.location, at) ?? {};
    if (thing?.kind === 'chest') {
      const { items: held = [] } = thing;
      const items = held.map(({ name, count, id }) => ({ name, stack: count, qualifiedId: id }));
      return { ...done(`the chest holds ${listStacks(held)}.`), items };
    }
    const slot = crop?.ripe && crop.scythe ? slotOfKind(state.farmer, 'scythe') : undefined;
    return attempt(slot === undefined ? { type: 'interact', ...at } : { type: 'use', slot, ...at });
  },
);

export const attack = direct(
  'attack',
  'Swing once at a monster within one tile.',
  {},
  async (_, game, attempt) => {
    const state = await game.read();
    const slot = slotOfKind(state.farmer, 'weapon', 'scythe');
    if (slot === undefined) return refused('there is no weapon in the bag.');
    if (!monstersHere(state).some(([, one]) => reach(one, state.farmer) <= THREAT))
      return refused('no monster is near.');
    return attempt({ type: 'attack', slot }, SWING_TICKS);
  },
);

export const castFishingRod = direct(
  'cast_fishing_rod',
  'Cast once at the nearest water on its map, and land what bites.',
  {},
  (_, game) => castOnce.run({}, game),
);

export const eatItem = direct(
  'eat_item',
  'Eat one from a slot, or else the first food.',
  { slot: Whole.optional() },
  async ({ slot: asked }, game) => {
    const { farmer: was } = await game.read();
    const slot = asked ?? was.bag.findIndex((item) => (item?.energy ?? 0) > 0);
    const item = was.bag[slot];
    if (!item) return refused(asked === undefined ? 'the bag holds no food.' : `slot ${slot} holds nothing.`);
    if (item.energy === undefined) return refused(`${item.name} cannot be eaten.`);
    const { state, setback } = await act(game, { type: 'eat', slot });
    const { farmer: now } = state;
    if (countOf(now, item.name) >= countOf(was, item.name))
      return refused(`ate nothing: ${setback?.why ?? NO_EFFECT}.`);
    return done(`ate 1 ${item.name}; stamina is ${Math.floor(now.stamina)} and health ${now.health}.`);
  },
);
