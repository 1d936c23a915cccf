import { z } from 'zod';
import { distance, type Point, reach, tileKey } from '../../contract/protocol/geometry.js';
import { BOTTOM_FLOOR, CHEST_STEP } from '../../contract/protocol/mines.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf, type Player } from '../../contract/protocol/state.js';
import { defineTool, refused, type Tool } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';
import { climbDown, isInMines, monstersHere, type Sited, thingsHere } from '../paths/mines.js';
import { findPath } from '../paths/path.js';
import { stepTowards } from '../paths/walk.js';
import { countOf, isFull, slotOfKind } from './bag.js';
import { lacksWeapon, putOnBoots, slotOfWeapon } from './gear.js';
import { watchHaul } from './haul.js';
import { hunt, LOW_HEALTH } from './mining.js';
import { NO_EFFECT } from './stacks.js';

const MAX_FLOORS = 5;
const LOW_STAMINA = 10;
const LAST_HOUR = 2500;
/** A monster this near is fought before the work goes on. */
const NEAR = 2;
/** Steps between two looks for monsters. */
const STRIDE = 3;
/** More strides, swings and fights than the largest floor takes. */
const MAX_MOVES = 1500;

const Args = z.object({
  floors: z.int().min(0).max(MAX_FLOORS).optional(),
  ore: z.boolean().optional(),
  monsters: z.enum(['near', 'all', 'none']).optional(),
  weapon: z.string().optional(),
  minHealth: z.int().optional(),
  minStamina: z.int().optional(),
  until: z.int().optional(),
});
type Orders = z.infer<typeof Args>;

/** The work on one floor. */
interface Shift {
  readonly game: GamePort;
  readonly orders: Orders;
  /** The monsters, by id, and the tiles, by key, that were tried in vain. */
  readonly givenUp: Set<string>;
}

function whyStop(
  { farmer, world }: GameState,
  { minHealth = LOW_HEALTH, until = LAST_HOUR }: Orders,
): string | undefined {
  if (farmer.health <= minHealth) return `health is down to ${farmer.health}`;
  return world.time >= until ? `it is ${world.time}` : undefined;
}

/** With no ladder and no stone to hide one, every monster must fall. */
function preyOf({ orders, givenUp }: Shift, state: GameState, things: readonly Sited[]): string | undefined {
  const { monsters = 'near', weapon } = orders;
  if (monsters === 'none' || slotOfWeapon(state.farmer, weapon) === undefined) return undefined;
  const all = monsters === 'all' || things.every(({ kind }) => kind !== 'stone' && kind !== 'ladder');
  return monstersHere(state).find(
    ([id, one]) => !givenUp.has(id) && (all || reach(one, state.farmer) <= NEAR),
  )?.[0];
}

function isNode({ kind, name }: Sited): boolean {
  return kind === 'stone' && name !== 'Stone';
}

/** A Jade Node holds Jade, and an Iron Node Iron Ore. */
function hasRoomFor(farmer: Player, { name }: Sited): boolean {
  return !isFull(farmer) || ['', ' Ore'].some((ending) => countOf(farmer, name.replace(' Node', ending)) > 0);
}

/** What to go for, the most wanted kind first. A node takes more hits than a stone, so it is the last place to look. */
function aimsOf({ orders, givenUp }: Shift, state: GameState, things: readonly Sited[]): Sited[][] {
  const hasChest = floorOf(state.farmer.location) % CHEST_STEP === 0;
  const wants: ((thing: Sited) => unknown)[] = [
    (thing) => (thing.kind === 'pickup' ? orders.ore || hasChest : orders.ore && isNode(thing)),
    ({ kind }) => kind === 'ladder',
    ({ name }) => name === 'Stone',
    isNode,
  ];
  const open = things.filter((thing) => !givenUp.has(tileKey(thing)));
  return wants.map((wanted) => open.filter(wanted)).filter((aims) => aims.length > 0);
}

/** The nearest of the aims, or the first thing that blocks the way to it. */
function nextOf(state: GameState, things: readonly Sited[], aims: readonly Sited[]): Sited | undefined {
  const { farmer } = state;
  const beside = (at: Point): Sited | undefined => aims.find((aim) => distance(aim, at) === 1);
  const search = { location: farmer.location, from: farmer, isGoal: (at: Point) => beside(at) !== undefined };
  const path = findPath(state, { ...search, throughDebris: true });
  const blocker = path?.find((at) => state.tile(farmer.location, at)?.blocked);
  return blocker
    ? things.find((thing) => distance(thing, blocker) === 0)
    : path && beside(path.at(-1) ?? farmer);
}

/** One stride towards the thing, or one go at it. Returns why the work must stop, if it must. */
async function workAt(
  { game, orders, givenUp }: Shift,
  state: GameState,
  thing: Sited,
): Promise<string | undefined> {
  const { farmer } = state;
  const at = { x: thing.x, y: thing.y };
  const slot = slotOfKind(farmer, 'pickaxe');
  const isTaken = thing.kind === 'pickup';
  if (!isTaken && slot === undefined) return 'you have no pickaxe';
  if (!isTaken && farmer.stamina <= (orders.minStamina ?? LOW_STAMINA))
    return `stamina is down to ${Math.floor(farmer.stamina)}`;
  if (orders.ore && isNode(thing) && !hasRoomFor(farmer, thing))
    return `the bag has no room for what the ${thing.name} holds`;
  if (distance(farmer, at) !== 1) {
    if (!(await stepTowards(game, (tile) => distance(tile, at) === 1, STRIDE))) givenUp.add(tileKey(at));
    return undefined;
  }
  const acted = await act(
    game,
    isTaken ? { type: 'interact', ...at } : { type: 'use', slot: slot ?? 0, ...at },
  );
  if (acted.setback?.halts) return acted.setback.why;
  const left = acted.state.tile(farmer.location, at)?.thing;
  if (left?.name !== thing.name || left.health !== thing.health) return undefined;
  if (!isTaken) return NO_EFFECT;
  if (floorOf(farmer.location) % CHEST_STEP === 0)
    return `the bag has no room for the chest's ${thing.name}; make room, or descend`;
  givenUp.add(tileKey(at));
  return undefined;
}

/** Works until all that was asked for is done and a ladder can be walked to. Returns why it stopped short. */
async function workFloor(shift: Shift): Promise<string | undefined> {
  const { game, orders, givenUp } = shift;
  const { location } = (await game.read()).farmer;
  for (let move = 0; move < MAX_MOVES; move++) {
    const state = await game.read();
    if (state.farmer.location !== location) return 'you passed out';
    if (state.farmer.menu) return 'a menu is open: answer it with respond';
    const reason = whyStop(state, orders);
    if (reason) return reason;
    const things = thingsHere(state);
    const prey = preyOf(shift, state, things);
    if (prey !== undefined) {
      if (await hunt(game, prey, orders)) givenUp.add(prey);
      continue;
    }
    let next: Sited | undefined;
    for (const aims of aimsOf(shift, state, things)) next ??= nextOf(state, things, aims);
    if (next?.kind === 'ladder') return undefined;
    if (!next && floorOf(location) === BOTTOM_FLOOR) return 'this is the last floor';
    if (!next)
      return monstersHere(state).length > 0
        ? 'the ladder opens only when every monster here is slain'
        : 'no ladder can be reached';
    const why = await workAt(shift, state, next);
    if (why) return why;
  }
  return 'it took too long';
}

async function delve(game: GamePort, orders: Orders): Promise<string | undefined> {
  const { floors = 1 } = orders;
  for (let floor = 0; floor < Math.max(1, floors); floor++) {
    const why = await workFloor({ game, orders, givenUp: new Set() });
    await putOnBoots(game);
    if (why || floors === 0) return why;
    const setback = await climbDown(game);
    if (setback) return setback.why;
  }
  return undefined;
}

export const mine: Tool = defineTool({
  name: 'mine',
  description: `In the mines, break the nearest stones until a ladder shows and go down, for floors (default 1; 0 stays), opening any chest. ore: first take every node and pickup. monsters: which to fight (default near). Stops at minHealth (${LOW_HEALTH}), minStamina (${LOW_STAMINA}) or the time until (${LAST_HOUR}).`,
  args: Args,
  async run(orders, game) {
    const start = await game.read();
    const { location } = start.farmer;
    if (!isInMines(location)) return refused(`${location} is not in the mines. Travel to Mine first.`);
    const lack = lacksWeapon(start.farmer, orders.weapon);
    if (lack) return refused(lack);
    const haul = watchHaul(start);
    await putOnBoots(game);
    const why = await delve(game, orders);
    const after = await game.read();
    const floor = floorOf(after.farmer.location);
    const place = floor > 0 ? ` ${floor === floorOf(location) ? 'Still' : 'Now'} on floor ${floor}.` : '';
    const partly = why !== undefined && floor > floorOf(location);
    return {
      ok: !why,
      text: `${haul(after)}.${place}${why ? ` Stopped: ${why}.` : ''}`,
      ...(partly && { partly }),
    };
  },
});
