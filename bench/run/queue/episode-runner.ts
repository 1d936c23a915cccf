import { InputError } from '../../base/problems.js';
import type { Stop } from '../../base/stop.js';
import { isScored } from '../../judge/score/summary.js';
import { Trace } from '../../judge/score/trace.js';
import { resolveTrial, type Scenario } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { directorChoiceOf } from '../folder/manifest.js';
import { Budget } from '../runner/budget.js';
import { type Contestant, openContestant } from '../runner/contestants.js';
import { directorModels } from '../runner/directing.js';
import { playSlot } from '../runner/play-slot.js';
import { type AllowedEndpoint, withOwnKey } from './allowed-endpoints.js';
import { AssignmentLog } from './assignment-log.js';
import type { JobData, JobResult, Plan } from './messages.js';
import type { Store } from './store.js';

export const LEASE_ENDED = 'The coordinator stopped.';

interface RunnerParts {
  readonly plan: Plan;
  readonly scenarios: readonly Scenario[];
  readonly store: Store;
  readonly backend: Backend;
  readonly stop: Stop;
}

/** Plays a run's episodes on one worker, calling the models with that worker's keys. */
export class EpisodeRunner {
  readonly #open = new Map<string, Contestant>();
  readonly #unopened = new Map<string, string>();
  readonly #oracleCounts = new Map<string, Promise<number | undefined>>();
  /** Each worker and the coordinator has its own budget, and all are fed from the same list of charges. */
  readonly #budget: Budget;

  constructor(private readonly parts: RunnerParts) {
    // The coordinator's budget gives the warnings.
    this.#budget = new Budget(parts.plan.settings, parts.plan.spent, () => {});
  }

  async open(allowed: readonly AllowedEndpoint[], warn: (message: string) => void): Promise<void> {
    const { settings } = this.parts.plan;
    for (const { name, endpoint } of [...settings.models, ...directorModels(settings)]) {
      if (this.#open.has(name)) continue;
      try {
        const own = endpoint && withOwnKey(endpoint, allowed);
        this.#open.set(name, await openContestant({ name, endpoint: own }, warn));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#unopened.set(name, error.message);
      }
    }
  }

  /** Why this worker does not play a model, if so. */
  whyNot(model: string): string | undefined {
    const { plan, scenarios } = this.parts;
    const problem = (name: string): string | undefined =>
      this.#unopened.get(name) ?? this.#open.get(name)?.stopped;
    const [director] = directorModels({ director: directorChoiceOf(plan.settings, model) });
    const isDirected =
      plan.settings.models.some(({ name, endpoint }) => name === model && endpoint) &&
      scenarios.some(({ spec }) => spec.director);
    const directorProblem = director && isDirected ? problem(director.name) : undefined;
    return problem(model) ?? (directorProblem && `Its director cannot play. ${directorProblem}`);
  }

  async play(model: string, assignment: string, job: JobData): Promise<JobResult> {
    const { plan, scenarios, store, backend, stop } = this.parts;
    const scenario = scenarios.find(({ id }) => id === job.scenario);
    if (!scenario) throw new Error(`the run has no scenario "${job.scenario}"`);
    const log = new AssignmentLog(store, assignment);
    const contestants = [...this.#open.values()].map((contestant) => this.#guarded(contestant, log));
    const actor = contestants.find(({ name }) => name === model);
    await this.#catchUp();
    if (!actor || stop.reason || this.whyNot(model) || !(await store.claim(assignment))) return 'handed_back';
    try {
      if (this.#budget.refusal(actor)) return 'ended';
      const episode = await playSlot({
        settings: plan.settings,
        backend,
        actor,
        contestants,
        trial: resolveTrial(scenario, plan.seed, job.trial),
        trace: new Trace(log, job.earlier),
        earlier: job.earlier,
        references: job.references,
        signal: stop.signal,
        oracleCounts: this.#oracleCounts,
        watchers: (contestant) => ({
          permit: () => {
            const halt = stop.reason ?? this.#budget.refusal(contestant);
            if (halt) throw halt;
          },
          charge: ({ costUsd, accepted, usage }) =>
            log.charge({ model: contestant.name, costUsd, accepted, usage }),
        }),
      });
      await log.flush();
      return !isScored(episode) && (stop.reason || this.whyNot(model)) ? 'handed_back' : 'ended';
    } finally {
      await store.close(assignment);
    }
  }

  /** Learns what all workers have spent, and whether the coordinator is still there. */
  async #catchUp(): Promise<void> {
    const { store, stop } = this.parts;
    const [isLeased] = await Promise.all([
      store.isLeased(),
      store.readCharges((charge) => this.#budget.charge(charge.model, charge)),
    ]);
    if (!isLeased && !stop.reason) stop.request(LEASE_ENDED);
  }

  /** A request is sent only if the shared cap allows it, and only once the server has stored it. */
  #guarded(contestant: Contestant, log: AssignmentLog): Contestant {
    const source: Contestant['source'] = (trial) => {
      const inner = contestant.source(trial);
      if (!inner.paid) return inner;
      return {
        paid: true,
        model: (hooks, signal) =>
          inner.model(
            {
              before: async (request, attempt) => {
                await this.#catchUp();
                await hooks.before(request, attempt);
                await log.flush();
              },
              after: (attempt) => hooks.after(attempt),
            },
            signal,
          ),
      };
    };
    return { ...contestant, source };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((contestant) => contestant.close()));
  }
}
