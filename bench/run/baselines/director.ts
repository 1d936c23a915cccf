import { toolCallAnswer } from '../../../harness/model/completion.js';
import type { Model } from '../../../harness/model/types.js';
import type { Trial } from '../../tasks/scenario/trial.js';

/** The oracle's director: the scenario's objectives in order, and then its own goal, which a score never completes. */
export function scriptedDirector({ objectives, objective, success = 'false' }: Trial): Model {
  let next = 0;
  return async () => toolCallAnswer('set_objective', objectives[next++] ?? { objective, success });
}
