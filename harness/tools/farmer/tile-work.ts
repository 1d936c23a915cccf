import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../../contract/protocol/actions.js';
import { isBlade } from '../../contract/protocol/arc.js';
import {
  type Point,
  reach,
  rectAround,
  samePoint,
  tileKey,
  tilesOf,
} from '../../contract/protocol/geometry.js';
import { CLUMPS } from '../../contract/protocol/grounds.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Item, Player, Tile } from '../../contract/protocol/state.js';
import type { ToolResult } from '../../contract/session/tool.js';
import { formatRect, toRects } from '../../contract/text/tiles.js';
import { act, CUTSCENE, type Setback } from '../paths/act.js';
import { groundAt } from '../paths/ground.js';
import { travelTo, walkBeside, walkUntil } from '../paths/walk.js';
import { DROPS_LOST, gains, isFull } from './bag.js';
import { type Cut, listCuts, type Stance, SWEEP, safeStance, tightStance, watchBystanders } from './blade.js';
import { bestCharge, type Charge } from './charge.js';

/** In the game a tile of grass has up to four tufts, which the state does not show, and a swing may take only one. */
const GRASS_SWINGS = 4;
/** The most rectangles that a report lists for one reason. A sweep of a field would otherwise name every sprinkler. */
const LISTED = 8;

/** A tile and the farmer, as one read showed them. */
export interface Sight {
  readonly at: Point;
  readonly ground: string | undefined;
  readonly tile: Tile | undefined;
  readonly farmer: Player;
}

/** One kind of work on a tile. */
export interface Job {
  /** What to say of a tile that was verified: `planted`. */
  readonly verb: string;
  /** The action to take from beside the tile, or why there is none. */
  plan(sight: Sight): Action | string;
  /** The same with a tool that works on one tile, for when a blade's arc would take more. */
  withoutBlade?(sight: Sight): Action | string;
  /** Whether two reads prove that the work was done. */
  verify(before: Sight, after: Sight): boolean;
  /** Why an action that was made had no such effect. */
  explain?(after: Sight): string | undefined;
  /** Gets what the next tile needs and the farmer has run out of. */
  restock?(game: GamePort, sight: Sight): Promise<Setback | undefined>;
  /** Whether a setback that would end the batch concerns only this tile. */
  isLocal?(setback: Setback): boolean;
  /** For work that takes several hits. It goes on only while each one changes the tile. */
  readonly maxActions?: number;
  /** The work is done even if the bag has no room for what it yields. */
  readonly drops?: boolean;
  /** An upgraded tool does it on many tiles at once. */
  readonly charges?: boolean;
}

export function look(state: GameState, at: Point, location = state.farmer.location): Sight {
  return { at, farmer: state.farmer, ground: groundAt(state, location, at), tile: state.tile(location, at) };
}

/** `unreached` marks a tile that later work in the same call may yet open a way to. */
type Failure = Setback & { readonly unreached?: boolean };

/** What the tiles of one call share. */
interface Batch {
  readonly game: GamePort;
  readonly job: Job;
  readonly targets: ReadonlyMap<string, Point>;
  /** What else a blade may take, though it was not named. */
  isFairGame(tile: Tile): boolean;
  /** Targets that a swing at another has already done. */
  readonly swept: Set<Point>;
  /** What a blade took and should not have. */
  readonly strays: { at: Point; name: string }[];
}

/** How a tile is worked: from any side, or with a blade from a stance that spares its neighbours. */
interface Approach {
  plan(sight: Sight): Action | string;
  readonly blade?: { readonly item: Item; readonly stance: Stance };
}

function cutOf({ job, targets, isFairGame }: Batch, state: GameState, blade: Item, target: Point): Cut {
  const mayCut = (at: Point): boolean => {
    const sight = look(state, at);
    if (sight.tile && isFairGame(sight.tile)) return true;
    return targets.has(tileKey(at)) && typeof job.plan(sight) !== 'string';
  };
  return { state, blade, target, mayCut };
}

function approach(batch: Batch, state: GameState, sight: Sight, action: Action): Approach | string {
  const { plan, withoutBlade } = batch.job;
  const item = action.type === 'use' ? sight.farmer.bag[action.slot] : undefined;
  if (!isBlade(item)) return { plan };
  const cut = cutOf(batch, state, item, sight.at);
  const safe = safeStance(cut);
  if (!safe && withoutBlade && typeof withoutBlade(sight) !== 'string') return { plan: withoutBlade };
  const stance = safe ?? tightStance(cut);
  if (typeof stance === 'string') return stance;
  return stance ? { plan, blade: { item, stance } } : { plan };
}

/** Swings, and notes from the next read which other tiles the arc took. */
async function slash(batch: Batch, cut: Cut, { stand, faced }: Stance, slot: number): ReturnType<typeof act> {
  const { game, job, targets, strays } = batch;
  const near = [...targets.values()].map((at) => look(cut.state, at));
  const due = near.filter((sight) => reach(sight.at, stand) <= SWEEP && typeof job.plan(sight) !== 'string');
  const lost = watchBystanders(cut, stand);
  const acted = await act(game, { type: 'use', slot, ...faced });
  if (acted.state.farmer.location !== near[0]?.farmer.location) return acted;
  sweep(batch, due, acted.state);
  strays.push(...lost(acted.state));
  return acted;
}

/** The target on this tile, if it still has work. */
function dueAt({ job, targets }: Batch, state: GameState, at: Point): Sight | undefined {
  const target = targets.get(tileKey(at));
  const sight = target && look(state, target);
  return sight && typeof job.plan(sight) !== 'string' ? sight : undefined;
}

/** Notes which of these tiles were due before an action, and are done after it. */
function sweep({ job, swept }: Batch, due: readonly Sight[], after: GameState): void {
  for (const sight of due) {
    const now = look(after, sight.at);
    if (now.farmer.location === sight.farmer.location && job.verify(sight, now)) swept.add(sight.at);
  }
}

async function workCharged(
  batch: Batch,
  { stand, faced, power, due }: Charge,
  slot: number,
): Promise<Setback | undefined> {
  const { game } = batch;
  const walk = await walkUntil(game, (tile) => samePoint(tile, stand));
  if (walk) return walk;
  const before = await game.read();
  const sights = due.flatMap((at) => dueAt(batch, before, at) ?? []);
  const { state, setback } = await act(game, { type: 'use', slot, ...faced, power });
  sweep(batch, sights, state);
  return setback;
}

async function workTile(batch: Batch, at: Point): Promise<Failure | undefined> {
  const { game, job } = batch;
  const start = await game.read();
  const first = look(start, at);
  if (first.ground === undefined)
    return { why: `outside ${first.farmer.location}, the map you are on`, halts: false };
  const early = job.plan(first);
  if (typeof early === 'string') return { why: early, halts: false };
  const tool = early.type === 'use' && first.farmer.bag[early.slot];
  const isDue = (tile: Point): boolean => dueAt(batch, start, tile) !== undefined;
  const charge =
    job.charges &&
    tool &&
    bestCharge({ state: start, isDue, thrifty: tool.kind === 'can' && !job.restock }, tool, at);
  if (charge) {
    const setback = await workCharged(batch, charge, early.slot);
    if (batch.swept.has(at)) return undefined;
    // What a charge missed gets a plain use.
    if (setback?.halts || setback === CUTSCENE) return setback;
  }
  const way = approach(batch, start, first, early);
  if (typeof way === 'string') return { why: way, halts: false, unreached: true };
  const { blade } = way;
  const walk = await (blade
    ? walkUntil(game, (tile) => samePoint(tile, blade.stance.stand))
    : walkBeside(game, at));
  if (walk) return { ...walk, unreached: !walk.halts };

  let state = await game.read();
  let before = look(state, at);
  // A clump goes from all its tiles at once.
  const isClump = (before.tile?.thing?.name ?? '') in CLUMPS;
  const beside = isClump ? tilesOf(rectAround(at, 1)).flatMap((tile) => dueAt(batch, state, tile) ?? []) : [];
  for (let made = 0; made < (job.maxActions ?? 1); made++) {
    const action = way.plan(before);
    if (typeof action === 'string') return { why: action, halts: false };
    const acted = await (blade && action.type === 'use'
      ? slash(batch, cutOf(batch, state, blade.item, at), blade.stance, action.slot)
      : act(game, action));
    state = acted.state;
    sweep(batch, beside, state);
    const after = look(state, at);
    if (after.farmer.location === before.farmer.location && job.verify(before, after)) return undefined;
    if (acted.setback)
      return job.isLocal?.(acted.setback) ? { ...acted.setback, halts: false } : acted.setback;
    const changed = !isDeepStrictEqual(before.tile, after.tile);
    before = after;
    if (!changed && !(after.tile?.thing?.kind === 'grass' && made + 1 < GRASS_SWINGS)) break;
  }
  return { why: job.explain?.(before) ?? 'the game shows no such effect', halts: false };
}

/** Works a tile, and again if a cutscene cut that short. */
async function workThrough(batch: Batch, at: Point): Promise<Failure | undefined> {
  const state = await batch.game.read();
  const { location } = state.farmer;
  const failure = (await batch.job.restock?.(batch.game, look(state, at))) ?? (await workTile(batch, at));
  if (failure?.why !== CUTSCENE.why) return failure;
  return (await travelTo(batch.game, location)) ?? workTile(batch, at);
}

/** Walks to each tile, acts, and reads again. Reports per tile what really happened, and why not. */
export async function workTiles(
  game: GamePort,
  job: Job,
  asked: readonly Point[],
  isFairGame: Batch['isFairGame'] = () => false,
): Promise<ToolResult> {
  const before = (await game.read()).farmer;
  const targets = new Map(asked.map((at) => [tileKey(at), at]));
  const batch: Batch = { game, job, targets, isFairGame, swept: new Set(), strays: [] };
  const distinct = [...targets.values()];
  const failures = new Map<Point, Failure | undefined>();
  let halt: Setback | undefined;
  for (let pending = distinct; pending.length > 0; ) {
    for (const at of pending) {
      if (batch.swept.has(at)) continue;
      const failure = halt ? { why: `not tried, as ${halt.why}`, halts: true } : await workThrough(batch, at);
      failures.set(at, failure);
      if (failure?.halts) halt ??= failure;
    }
    for (const at of batch.swept) failures.delete(at);
    const progressed = pending.some((at) => failures.get(at) === undefined);
    pending = progressed && !halt ? pending.filter((at) => failures.get(at)?.unreached) : [];
  }

  const tiles = distinct.map((at) => {
    const failure = failures.get(at);
    return { x: at.x, y: at.y, ok: !failure, note: failure?.why ?? job.verb };
  });
  const after = (await game.read()).farmer;
  const result = reportTiles(job.verb, tiles, gains(before, after));
  const lines = [result.text];
  if (batch.strays.length > 0) lines.push(`The swing also cut ${listCuts(batch.strays)}.`);
  if (job.drops && isFull(after) && tiles.some(({ ok }) => ok)) lines.push(DROPS_LOST);
  return { ...result, text: lines.join(' ') };
}

/** `watered 3 of 4. (2,5): not tilled.` */
export function reportTiles(
  verb: string,
  tiles: NonNullable<ToolResult['tiles']>,
  gained: readonly string[] = [],
): ToolResult {
  const missed = tiles.filter((tile) => !tile.ok);
  const lines = [
    `${verb} ${tiles.length - missed.length} of ${tiles.length}${gained.length ? ` (${gained.join(', ')})` : ''}.`,
  ];
  for (const note of new Set(missed.map((tile) => tile.note))) {
    const rects = toRects(missed.filter((tile) => tile.note === note));
    const unlisted = rects.slice(LISTED).flatMap(tilesOf).length;
    const more = unlisted > 0 ? ` and ${unlisted} more` : '';
    lines.push(`${rects.slice(0, LISTED).map(formatRect).join(' ')}${more}: ${note}.`);
  }
  return { ok: missed.length === 0, text: lines.join(' '), tiles };
}
