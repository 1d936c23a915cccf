// Takes a planner through the days of an episode.
import type { Briefing, Observation } from '../../../../harness/contract/session/session.js';
import { type Choice, call, type Plan, type Planner, type Play, type Player } from './planner.js';

/** A planner, and all that it is told. */
export interface Assignment {
  readonly planner: Planner;
  readonly terms: unknown;
  readonly origin: Player['origin'];
  readonly plan: Plan;
  /** The one activity that it may take up. */
  readonly only?: string | undefined;
}

/** Where it plays. */
export interface Seat {
  readonly briefing: Briefing;
  look(): Observation;
  readonly notes?: Player['notes'];
  /** Search listens with these. */
  onMorning?(player: Player): void;
  onChoice?(name: string, options: readonly Choice[], player: Player): void;
  onDecision?(name: string, options: readonly Choice[]): void;
}

export function playerFor({ origin, plan, only }: Assignment, seat: Seat): Player {
  const { briefing, look } = seat;
  return {
    briefing,
    origin,
    notes: seat.notes ?? {},
    get state() {
      return look().state;
    },
    get start() {
      return look().start;
    },
    get callsLeft() {
      return look().decisionsLeft;
    },
    get day() {
      return this.state.world.daysPlayed - this.start.world.daysPlayed + 1;
    },
    get daysLeft() {
      return (briefing.limits.days ?? 1) - this.day + 1;
    },
    offers: (tool) => briefing.tools.some(({ name }) => name === tool),
    may: (activity) => only === undefined || only === activity,
    choose(name, options) {
      seat.onChoice?.(name, options, this);
      return options.find((option) => option === plan[name]) ?? options[0];
    },
    decide(what, options) {
      const name = `${what} at call ${briefing.limits.decisions - this.callsLeft + 1}`;
      seat.onDecision?.(name, options);
      return options.find((option) => option === plan[name]) ?? options[0];
    },
  };
}

/**
 * Plays one stage, which for most planners is a day. It keeps a call for each night, so a day's play is cut short
 * rather than the episode.
 */
export function* playStage({ planner, terms }: Assignment, player: Player): Play {
  if ('episode' in planner) return yield* planner.episode(player, terms);
  const { day, callsLeft } = player;
  for (const next of 'day' in planner ? planner.day(player, terms) : planner.stage(player, terms)) {
    if (player.callsLeft <= player.daysLeft) break;
    yield next;
    if (player.day !== day) break;
  }
  if ('stage' in planner && player.callsLeft < callsLeft) return;
  if (player.day === day) yield call('sleep');
  // A farmer who cannot reach the bed passes out at the end of the day.
  if (player.day === day) yield call('wait', { minutes: 1200 });
}

export function* playDays(assignment: Assignment, seat: Seat): Play {
  const player = playerFor(assignment, seat);
  if ('episode' in assignment.planner) return yield* playStage(assignment, player);
  while (player.daysLeft > 0) {
    seat.onMorning?.(player);
    yield* playStage(assignment, player);
  }
}
