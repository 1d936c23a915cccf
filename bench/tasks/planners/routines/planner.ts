// What a planner is, and what it is given.
import type { z } from 'zod';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import type { Briefing } from '../../../../harness/contract/session/session.js';

export interface Call {
  readonly tool: string;
  readonly args: Record<string, unknown>;
}

/** A stretch of play. Each call that it yields has been played, and the state read again, when it goes on. */
export type Play<Result = void> = Generator<Call, Result, void>;

export function call(tool: string, args: Record<string, unknown> = {}): Call {
  return { tool, args };
}

export type Choice = string | number | boolean;

/** The choices that search has made, by name. One that is not here takes its first option. */
export type Plan = Readonly<Record<string, Choice>>;

/** The episode as a planner meets it. It is told nothing by the tools, and reads the state instead. */
export interface Player {
  /** As of the last call. It changes in place, so keep a record such as `state.farmer` for a "before". */
  readonly state: GameState;
  readonly start: GameState;
  readonly briefing: Briefing;
  /** What made this world, from which its rules follow. */
  readonly origin: { readonly seed: number; readonly edits: readonly Edit[] };
  readonly callsLeft: number;
  /** 1 on the first day of the episode. */
  readonly day: number;
  /** With today. */
  readonly daysLeft: number;
  /** All that lasts from one day or stage to the next. It must be plain JSON, since search goes back. */
  readonly notes: Record<string, unknown>;
  /** Whether the scenario offers a tool. */
  offers(tool: string): boolean;
  /** False for every activity but one, when a check holds the planner to that one. */
  may(activity: string): boolean;
  /**
   * A decision that is left to search, which tries the other options from the morning on which it is first
   * asked. Put the best guess first. Put the day in the name to decide afresh each day.
   */
  choose<T extends Choice>(name: string, options: readonly [T, ...T[]]): T;
  /** A decision for this stage alone, which search judges by the planner's `outlook`. Put the best guess first. */
  decide<T extends Choice>(name: string, options: readonly [T, ...T[]]): T;
}

interface Traits<Terms> {
  /** What a scenario may tell it under `with`. */
  readonly terms: z.ZodType<Terms>;
  /** The activities that `bench validate` holds it to, one at a time. */
  readonly activities: readonly string[];
  /** How many game days search may play, unless the scenario says. */
  readonly effort: number;
  /** The share of them that is kept for taking choices from the last backwards. Late ones are cheap to try. */
  readonly backwards?: number;
  /**
   * The points that it expects still to gain. A planner that has this is searched a stage at a time, and its
   * `effort` is the number of tries at each stage.
   */
  outlook?(player: Player, terms: Terms): number;
}

interface ByDay<Terms> {
  /** Plays one day, from its morning. If the farmer is still up afterwards, `sleep` is called. */
  day(player: Player, terms: Terms): Play;
}

interface ByStage<Terms> {
  /** Plays a few calls, from wherever the farmer stands. If it makes none, the day is over. */
  stage(player: Player, terms: Terms): Play;
}

interface AtOneGo<Terms> {
  /** Plays the whole episode, and sleeps when it sees fit. It needs no limit of days, and cannot be searched. */
  episode(player: Player, terms: Terms): Play;
}

export type Planner<Terms = unknown> = Traits<Terms> & (ByDay<Terms> | ByStage<Terms> | AtOneGo<Terms>);
