import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../../contract/protocol/actions.js';
import { type Point, tileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Player, Tile } from '../../contract/protocol/state.js';
import type { ToolResult } from '../../contract/session/tool.js';
import { formatTiles } from '../../contract/text/tiles.js';
import { act, type Setback } from '../paths/act.js';
import { groundAt } from '../paths/ground.js';
import { walkBeside } from '../paths/walk.js';
import { gains } from './bag.js';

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
  /** Whether two reads prove that the work was done. */
  verify(before: Sight, after: Sight): boolean;
  /** Why an action that was made had no such effect. */
  explain?(after: Sight): string | undefined;
  /** For work that takes several hits. It goes on only while each one changes the tile. */
  readonly maxActions?: number;
}

function look(state: GameState, at: Point): Sight {
  const { farmer } = state;
  return { at, farmer, ground: groundAt(state, farmer.location, at), tile: state.tile(farmer.location, at) };
}

/** `unreached` marks a tile that later work in the same call may yet open a way to. */
type Failure = Setback & { readonly unreached?: boolean };

async function workTile(game: GamePort, job: Job, at: Point): Promise<Failure | undefined> {
  const first = look(await game.read(), at);
  if (first.ground === undefined)
    return { why: `outside ${first.farmer.location}, the map you are on`, halts: false };
  const early = job.plan(first);
  if (typeof early === 'string') return { why: early, halts: false };
  const walk = await walkBeside(game, at);
  if (walk) return { ...walk, unreached: !walk.halts };

  let before = look(await game.read(), at);
  for (let made = 0; made < (job.maxActions ?? 1); made++) {
    const action = job.plan(before);
    if (typeof action === 'string') return { why: action, halts: false };
    const { state, setback } = await act(game, action);
    const after = look(state, at);
    if (after.farmer.location === before.farmer.location && job.verify(before, after)) return undefined;
    if (setback) return setback;
    const changed = !isDeepStrictEqual(before.tile, after.tile);
    before = after;
    if (!changed) break;
  }
  return { why: job.explain?.(before) ?? 'the game shows no such effect', halts: false };
}

/** Walks to each tile, acts, and reads again. Reports per tile what really happened, and why not. */
export async function workTiles(game: GamePort, job: Job, targets: readonly Point[]): Promise<ToolResult> {
  const before = (await game.read()).farmer;
  const distinct = [...new Map(targets.map((at) => [tileKey(at), at])).values()];
  const failures = new Map<Point, Failure | undefined>();
  let halt: Setback | undefined;
  for (let pending = distinct; pending.length > 0; ) {
    for (const at of pending) {
      const failure = halt
        ? { why: `not tried, as ${halt.why}`, halts: true }
        : await workTile(game, job, at);
      failures.set(at, failure);
      if (failure?.halts) halt ??= failure;
    }
    const progressed = pending.some((at) => failures.get(at) === undefined);
    pending = progressed && !halt ? pending.filter((at) => failures.get(at)?.unreached) : [];
  }

  const tiles = distinct.map((at) => {
    const failure = failures.get(at);
    return { x: at.x, y: at.y, ok: !failure, note: failure?.why ?? job.verb };
  });
  const worked = tiles.filter((tile) => tile.ok);
  const gained = gains(before, (await game.read()).farmer);
  const lines = [
    `${job.verb} ${worked.length} of ${tiles.length}${gained.length ? ` (${gained.join(', ')})` : ''}.`,
  ];
  for (const note of new Set(tiles.filter((tile) => !tile.ok).map((tile) => tile.note))) {
    lines.push(`${formatTiles(tiles.filter((tile) => tile.note === note))}: ${note}.`);
  }
  return { ok: worked.length === tiles.length, text: lines.join(' '), tiles };
}
