import { sum } from '../../../harness/base/collections.js';
import type { Budget } from './budget.js';

/** Episodes vary in cost, so more than the mean is held back for each. */
const MARGIN = 1.5;

/** One model's way through the run. Every model has the same order of episodes. */
export class Lane {
  /** Places in that order. */
  readonly waiting: Set<number>;
  readonly playing = new Set<number>();
  #scored = 0;
  #cost = 0;

  constructor(
    places: Iterable<number>,
    /** What an episode is expected to cost until one has been scored, if there is a price to go by. */
    private readonly estimate: number | undefined,
    /** It will send nothing more. */
    private readonly isStopped: () => boolean,
  ) {
    this.waiting = new Set(places);
  }

  get episodeCost(): number | undefined {
    return this.#scored === 0 ? this.estimate : this.#cost / this.#scored;
  }

  /** Whether its episodes compete with others' for what is left. */
  get spends(): boolean {
    return this.episodeCost !== 0 && !this.isStopped();
  }

  /** The first place that it has not started. */
  get front(): number {
    return this.waiting.values().next().value ?? Number.POSITIVE_INFINITY;
  }

  /** The first place that it has not finished. */
  get rear(): number {
    return Math.min(this.front, ...this.playing);
  }

  /** At most how many episodes it has yet to finish to be level with `place`. */
  owes(place: number): number {
    return this.playing.size + Math.min(this.waiting.size, Math.max(0, place + 1 - this.front));
  }

  /** Takes a scored episode's cost. One that was cut short says little about the next. */
  count(costUsd: number): void {
    this.#scored++;
    this.#cost += costUsd;
  }
}

/**
 * Keeps a run that the cap stops balanced, without making a fast model wait for a slow one while money is
 * plentiful: an episode starts early only if what is left would let every model finish all those before it.
 */
export class Pace {
  #sleepers: (() => void)[] = [];

  constructor(
    private readonly budget: Pick<Budget, 'left'>,
    private readonly lanes: readonly Lane[],
  ) {}

  async inTurn(lane: Lane, place: number, play: () => Promise<void>): Promise<void> {
    while (!this.#mayStart(lane, place)) await new Promise<void>((wake) => this.#sleepers.push(wake));
    lane.waiting.delete(place);
    lane.playing.add(place);
    this.#wake();
    try {
      await play();
    } finally {
      lane.playing.delete(place);
      this.#wake();
    }
  }

  #mayStart(lane: Lane, place: number): boolean {
    if (!lane.spends) return true;
    const spenders = this.lanes.filter((other) => other.spends);
    // The earliest unfinished episode can always start, so the run never waits on itself.
    if (spenders.every((other) => other.rear >= place)) return true;
    if (lane.episodeCost === undefined) return spenders.every((other) => other.front >= place);
    const dearest = Math.max(...spenders.map((other) => other.episodeCost ?? 0));
    const needed = sum(spenders, (other) => other.owes(place) * (other.episodeCost ?? dearest));
    return MARGIN * needed <= this.budget.left;
  }

  #wake(): void {
    const sleepers = this.#sleepers;
    this.#sleepers = [];
    for (const wake of sleepers) wake();
  }
}
