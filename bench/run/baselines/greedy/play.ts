// What a play of the `greedy` baseline is, what it is given, and the steps that plays share.
import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import { MAX_TILES } from '../../../../harness/contract/session/tool.js';
import { minutesOf } from '../../../../harness/contract/text/clock.js';
import { formatTiles } from '../../../../harness/contract/text/tiles.js';
import type { Report, View } from './view.js';

/** A stretch of play. Its own variables are its notes. */
export type Calls<Result = void> = Generator<{ tool: string; args: object }, Result, void>;

/** All that a play knows: the text that a model is sent. It has no state, no tables and no seed. */
export interface Player {
  /** The instructions, with the objective, the score and any condition of failure. */
  readonly instructions: string;
  /** As of the last call. */
  readonly view: View;
  offers(tool: string): boolean;
}

export interface GreedyPlay {
  /** The scores that it plays for, as the instructions state them. */
  readonly score: RegExp;
  /** Called once for an episode. What it returns plays one day, up to bedtime. */
  begin(player: Player): () => Calls;
}

export function* call(player: Player, tool: string, args: object = {}): Calls<Report> {
  yield { tool, args };
  return player.view.report;
}

/** Makes no call for no tiles. */
export function* work(
  player: Player,
  tool: string,
  tiles: readonly Point[],
  args: object = {},
): Calls<Report> {
  if (tiles.length === 0) return { ok: true, text: '' };
  return yield* call(player, tool, { ...args, tiles: formatTiles(tiles.slice(0, MAX_TILES)) });
}

/** Whether the farmer is there afterwards. */
export function* goTo(player: Player, location: string): Calls<boolean> {
  if (player.view.location !== location) yield* call(player, 'travel', { location });
  return player.view.location === location;
}

export function* waitUntil(player: Player, time: number): Calls {
  const minutes = minutesOf(time) - minutesOf(player.view.time);
  if (minutes > 0) yield* call(player, 'wait', { minutes });
}

/** The answer, or nothing if the scenario has no `rules` tool. */
export function* lookUp(player: Player, topics: readonly string[]): Calls<string> {
  return player.offers('rules') ? (yield* call(player, 'rules', { topics: topics.join(', ') })).text : '';
}

/** Whether the instructions say that selling lowers prices. */
export function floods({ instructions }: Player): boolean {
  return instructions.includes('lowers the price');
}

/** The calls that are left for each day. A play drops its lesser chores as this falls. */
export function paceOf({ view }: Player): number {
  return view.callsLeft / view.daysLeft;
}
