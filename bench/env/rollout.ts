// One attempt at a trial: a world that was just reset, under a referee. Every player stands on this.

import type { Bridge } from '../../harness/contract/protocol/messages.js';
import type { Pictured } from '../../harness/contract/session/observe.js';
import type { Tool } from '../../harness/contract/session/tool.js';
import { Referee } from '../judge/referee/referee.js';
import type { Trace } from '../judge/score/trace.js';
import { toolsOf } from '../tasks/scenario/toolset.js';
import type { PlainTrial } from '../tasks/scenario/trial.js';
import type { Backend } from '../world/backend.js';

export interface RolloutSetup {
  readonly backend: Backend;
  readonly trial: PlainTrial;
  /** The default is the scenario's. */
  readonly tools?: readonly Tool[] | undefined;
  /** Without one, nothing is recorded. */
  readonly trace?: Trace | undefined;
  readonly directed?: boolean;
  readonly observe?: Pictured | undefined;
}

export interface Rollout {
  readonly referee: Referee;
  readonly bridge: Bridge;
}

/** Lends a rollout to `play`, and gives its world back to the backend afterwards. */
export function withRollout<T>(setup: RolloutSetup, play: (rollout: Rollout) => Promise<T>): Promise<T> {
  const { backend, trial, tools = toolsOf(trial.scenario.spec), trace, directed, observe } = setup;
  const { scenario, seed, edits } = trial;
  return backend.withWorld({ save: scenario.save, seed, edits }, async (bridge) =>
    play({ bridge, referee: await Referee.open(bridge, trial, tools, trace, directed, observe) }),
  );
}

export interface HeldRollout extends Rollout {
  release(): Promise<void>;
  /** Tells the backend that the world broke, and rejects with the backend's account of it. */
  abandon(error: unknown): Promise<void>;
}

/** A rollout for a caller that owns the loop. Its world is kept until it is released or abandoned. */
export function holdRollout(setup: RolloutSetup): Promise<HeldRollout> {
  return new Promise((opened, failed) => {
    const lent: Promise<void> = withRollout(setup, (rollout) => {
      return new Promise<void>((resolve, reject) => {
        opened({
          ...rollout,
          release() {
            resolve();
            return lent;
          },
          abandon(error) {
            reject(error);
            return lent;
          },
        });
      });
    });
    lent.catch(failed);
  });
}
