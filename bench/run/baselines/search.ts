// The oracle's search: it tries a planner's choices one by one, in a simulator of its own.
import { setImmediate } from 'node:timers/promises';
import type { Observation } from '../../../harness/contract/session/session.js';
import { type Rollout, withRollout } from '../../env/rollout.js';
import { earned } from '../../env/standing.js';
import { type Assignment, playDays } from '../../tasks/planners/routines/days.js';
import type { Choice, Plan } from '../../tasks/planners/routines/planner.js';
import type { PlainTrial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { isSimulator } from '../../world/sim/simulator.js';

/** One way through an episode. */
interface Line {
  readonly plan: Plan;
  readonly score: number;
  /** By day. Each goes back to that morning, and gives the planner's notes. */
  readonly mornings: ReadonlyMap<number, () => Record<string, unknown>>;
  /** In the order in which they were first asked. */
  readonly choices: ReadonlyMap<string, { readonly day: number; readonly options: readonly Choice[] }>;
}

/** What it returns goes back to this moment, and gives the planner's notes. */
export function keepMoment({ referee, bridge }: Rollout, notes: object): () => Record<string, unknown> {
  if (!isSimulator(bridge)) throw new Error('Search needs the simulator.');
  const world = bridge.snapshot();
  const rest = JSON.stringify({ judged: referee.save(), notes });
  return () => {
    const saved = JSON.parse(rest);
    referee.restore(saved.judged);
    bridge.restore(world);
    return saved.notes;
  };
}

/** Plays to the end, from the start or from a morning of another line. */
async function playLine(rollout: Rollout, assignment: Assignment, from?: Line, day = 1): Promise<Line> {
  const { referee } = rollout;
  const notes = from?.mornings.get(day)?.() ?? {};
  const mornings = new Map([...(from?.mornings ?? [])].filter(([earlier]) => earlier <= day));
  const choices = new Map([...(from?.choices ?? [])].filter(([, asked]) => asked.day < day));
  let seen: Observation = await referee.observe();
  const calls = playDays(assignment, {
    briefing: referee.briefing,
    look: () => seen,
    notes,
    onMorning(player) {
      if (!mornings.has(player.day)) mornings.set(player.day, keepMoment(rollout, notes));
    },
    onChoice(name, options, player) {
      if (!choices.has(name)) choices.set(name, { day: player.day, options });
    },
  });
  for (const next of calls) {
    await referee.call({ kind: 'call', ...next, repairs: [] });
    if (referee.ended) break;
    seen = await referee.observe();
  }
  return { plan: assignment.plan, score: earned(referee.judge), mornings, choices };
}

/** A number moves one step up or down at a time. */
function rivalsOf(held: Choice | undefined, options: readonly Choice[]): Choice[] {
  if (typeof held !== 'number') return options.filter((other) => other !== held);
  const rising = options.filter((other) => typeof other === 'number').sort((a, b) => a - b);
  return [rising.find((other) => other > held) ?? [], rising.findLast((other) => other < held) ?? []].flat();
}

/**
 * Keeps each change of one choice that raises the final score, until none does or `effort` game days have
 * been played. Days are counted rather than seconds, so every machine finds the same plan.
 */
export function search(
  trial: PlainTrial,
  assignment: Assignment,
  effort: number,
  signal?: AbortSignal,
): Promise<Pick<Line, 'plan' | 'score'>> {
  return withRollout({ backend: SIM, trial }, async (rollout) => {
    let best = await playLine(rollout, assignment);
    let played = 0;
    const tried = new Set<string>();
    for (let gained = false; played < effort; ) {
      const untried = [...best.choices].filter(([name]) => !tried.has(name));
      const next = untried.at(played < effort * (1 - (assignment.planner.backwards ?? 0)) ? 0 : -1);
      if (!next && !gained) break;
      if (!next) {
        tried.clear();
        gained = false;
        continue;
      }
      const [name, { day, options }] = next;
      tried.add(name);
      const held = best.plan[name] ?? options[0];
      for (const option of rivalsOf(held, options)) {
        if (played >= effort) break;
        // Replies, leases and signals wait on this thread.
        await setImmediate();
        signal?.throwIfAborted();
        const plan = { ...best.plan, [name]: option };
        const line = await playLine(rollout, { ...assignment, plan }, best, day);
        played += line.mornings.size - day + 1;
        if (line.score <= best.score) continue;
        [best, gained] = [line, true];
        if (typeof option === 'number') break;
      }
    }
    return { plan: best.plan, score: best.score };
  });
}
