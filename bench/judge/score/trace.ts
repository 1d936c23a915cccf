import type { Sink, TraceEvent } from '../trace/events.js';
import { EpisodeScorer } from './episode.js';
import type { Judge } from './judge.js';

const NOWHERE: Sink = { write: () => {}, flush: async () => {} };

/** An episode's record as it is made. */
export class Trace {
  readonly scorer = new EpisodeScorer();
  #isEmpty: boolean;

  /** `earlier` holds the rollouts that the sink already has. */
  constructor(
    private readonly sink: Sink = NOWHERE,
    earlier: readonly TraceEvent[] = [],
  ) {
    for (const event of earlier) this.scorer.add(event);
    this.#isEmpty = earlier.length === 0;
  }

  get isEmpty(): boolean {
    return this.#isEmpty;
  }

  /** The referee does the judging, and gives its judge with the start. */
  add(event: TraceEvent, judge?: Judge): void {
    this.sink.write(event);
    this.#isEmpty = false;
    this.scorer.count(event, judge);
  }

  flush(): Promise<void> {
    return this.sink.flush();
  }
}
