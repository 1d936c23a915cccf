import { sum } from '../score/spend.js';
import type { Budget } from './budget.js';

/** Episodes vary in cost, so more than the mean is held back for each. */
const MARGIN = 1.5;

/** One paid model's way through the run. Every model has the same order of episodes. */
export class Lane {
  /** Places in that order. */
  readonly waiting: Set<number>;
  readonly playing = new Set<number>();
  #finished = 0;
  #cost = 0;

  constructor(places: Iterable<number>) {
    this.waiting = new Set(places);
  }

  get meanCost(): number | undefined {
    return this.#finished === 0 ? undefined : this.#cost / this.#finished;
  }

  /** The first place that it has not started. */
  get front(): number {
    return this.waiting.values().next().value ?? Number.POSITIVE_INFINITY;
  }

  /** How many episodes it has yet to finish to be level with `place`. */
  owes(place: number): number {
    return this.playing.size + Math.min(this.waiting.size, Math.max(0, place + 1 - this.front));
  }

  count(costUsd: number): void {
    this.#finished++;
    this.#cost += costUsd;
  }
}

/**
 * Keeps a run that the cap stops balanced across models, without making a fast model wait for a slow one
 * while money is plentiful: a model runs ahead only if what is left would let the others catch up.
 */
export class Pace {
  readonly #lanes: Lane[] = [];
  #sleepers: (() => void)[] = [];

  constructor(private readonly budget: Budget) {}

  addLane(places: Iterable<number>): Lane {
    const lane = new Lane(places);
    this.#lanes.push(lane);
    return lane;
  }

  /** Runs `play` when it is this lane's turn. It returns the episode's cost, if it played one. */
  async inTurn(lane: Lane, place: number, play: () => Promise<number | undefined>): Promise<void> {
    while (!this.#mayStart(lane, place)) await new Promise<void>((wake) => this.#sleepers.push(wake));
    lane.waiting.delete(place);
    lane.playing.add(place);
    this.#wake();
    try {
      const cost = await play();
      if (cost !== undefined) lane.count(cost);
    } finally {
      lane.playing.delete(place);
      this.#wake();
    }
  }

  #mayStart(lane: Lane, place: number): boolean {
    if (lane.meanCost === 0 || this.budget.reached) return true;
    const behind = this.#lanes.some((other) => other !== lane && other.meanCost !== 0 && other.front < place);
    if (!behind) return true;
    if (lane.meanCost === undefined) return false;
    const dearest = Math.max(...this.#lanes.map((other) => other.meanCost ?? 0));
    return (
      MARGIN * sum(this.#lanes, (other) => other.owes(place) * (other.meanCost ?? dearest)) <=
      this.budget.left
    );
  }

  #wake(): void {
    const sleepers = this.#sleepers;
    this.#sleepers = [];
    for (const wake of sleepers) wake();
  }
}
