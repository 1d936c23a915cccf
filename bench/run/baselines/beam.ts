// The oracle's search for a planner that can judge a position: a beam search, a stage at a time.
import { setImmediate } from 'node:timers/promises';
import { type Rollout, withRollout } from '../../env/rollout.js';
import { earned } from '../../env/standing.js';
import { type Assignment, playerFor, playStage } from '../../tasks/planners/routines/days.js';
import type { Choice, Plan } from '../../tasks/planners/routines/planner.js';
import type { PlainTrial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { keepMoment, search } from './search.js';

/** A way through the episode, as far as the end of some stage. */
interface Line {
  readonly plan: Plan;
  readonly score: number;
  /** The score, with the planner's outlook. */
  readonly promise: number;
  /** Goes back to where it ends. A line that has reached the end of the episode has none. */
  readonly resume?: (() => Record<string, unknown>) | undefined;
}

interface Try {
  readonly from: Line;
  readonly plan: Plan;
}

/** About how many tries each line of the beam gets. */
const TRIES_A_LINE = 5;

/** Plays one more stage, and lists the plans that differ from it in one decision. */
async function extend(rollout: Rollout, assignment: Assignment, { from, plan }: Try, bar: number) {
  const { referee } = rollout;
  const notes = from.resume?.() ?? {};
  const rivals: Plan[] = [];
  let seen = await referee.observe();
  const onDecision = (name: string, options: readonly Choice[]): void => {
    if (!(name in plan)) rivals.push(...options.slice(1).map((option) => ({ ...plan, [name]: option })));
  };
  const seat = { briefing: referee.briefing, look: () => seen, notes, onDecision };
  const player = playerFor({ ...assignment, plan }, seat);
  for (const next of playStage(assignment, player)) {
    await referee.call({ kind: 'call', ...next, repairs: [] });
    if (referee.ended) break;
    seen = await referee.observe();
  }
  const score = earned(referee.judge);
  if (referee.ended) return { line: { plan, score, promise: score }, rivals };
  const promise = score + (assignment.planner.outlook?.(player, assignment.terms) ?? 0);
  // A snapshot costs as much as a call, so none is taken of a line that will be dropped.
  return {
    line: { plan, score, promise, resume: promise > bar ? keepMoment(rollout, notes) : undefined },
    rivals,
  };
}

/**
 * At each stage it makes `tries` tries, and keeps the few lines that promise most. It plays each line's first guess,
 * and then changes one more decision at a time, in the most promising tries first.
 */
export async function beamSearch(
  trial: PlainTrial,
  assignment: Assignment,
  tries: number,
  signal?: AbortSignal,
): Promise<Pick<Line, 'plan' | 'score'>> {
  const width = Math.max(1, Math.round(tries / TRIES_A_LINE));
  // An outlook can mislead, so the first guesses stand unless they are beaten.
  let best = await search(trial, assignment, 0, signal);
  if (tries === 0) return best;
  return withRollout({ backend: SIM, trial }, async (rollout) => {
    let beam: Line[] = [{ plan: assignment.plan, score: 0, promise: 0, resume: keepMoment(rollout, {}) }];
    let allowed = 0;
    while (beam.length > 0) {
      const queue = beam.map((from) => ({ from, plan: from.plan, rank: Number.POSITIVE_INFINITY }));
      const played = new Set<string>();
      const kept: Line[] = [];
      // Tries that a stage has no use for are saved for later ones.
      for (allowed += Math.max(1, tries); allowed >= 1; ) {
        const next = queue.shift();
        if (!next) break;
        const key = JSON.stringify(Object.entries(next.plan).sort());
        if (played.has(key)) continue;
        played.add(key);
        allowed -= 1;
        // Replies, leases and signals wait on this thread.
        await setImmediate();
        signal?.throwIfAborted();
        const bar = kept[width - 1]?.promise ?? Number.NEGATIVE_INFINITY;
        const { line, rivals } = await extend(rollout, assignment, next, bar);
        if (rollout.referee.ended && line.score > best.score) best = line;
        // The decision that was changed made no difference.
        if (kept.some(({ promise }) => promise === line.promise)) continue;
        if (line.resume) kept.push(line);
        kept.sort((a, b) => b.promise - a.promise);
        // Each line's own rivals come before the rivals of those.
        const rank = line.promise + (next.plan === next.from.plan ? Number.MAX_SAFE_INTEGER / 2 ** 20 : 0);
        queue.push(...rivals.map((plan) => ({ from: next.from, plan, rank })));
        queue.sort((a, b) => (a.rank === b.rank ? 0 : b.rank - a.rank));
      }
      beam = kept.slice(0, width);
    }
    return { plan: best.plan, score: best.score };
  });
}
