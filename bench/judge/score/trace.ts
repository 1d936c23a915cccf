import type { Sink, TraceEvent } from '../trace/events.js';
import { EpisodeScorer } from './episode.js';

const NOWHERE: Sink = { write: () => {}, flush: async () => {} };

/** An episode's record as it is made. An event is stored before it is scored. */
export class Trace {
  readonly scorer = new EpisodeScorer();
  #isEmpty: boolean;

  /** `earlier` holds the takes that the sink already has. */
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

  add(event: TraceEvent): void {
    this.sink.write(event);
    this.#isEmpty = false;
    this.scorer.add(event);
  }

  flush(): Promise<void> {
    return this.sink.flush();
  }
}
