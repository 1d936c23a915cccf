import { matchName } from '../../../harness/contract/text/nearest.js';
import { toolCallAnswer } from '../../../harness/model/completion.js';
import type { Model } from '../../../harness/model/types.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { greedyModel } from './greedy/index.js';
import { hastyModel, oracleModel } from './oracle.js';
import { parrotModel, sweepModel } from './parrot.js';
import { randomModel } from './random.js';
import { readView } from './read-view.js';

/** Keeps to the tools on offer, so that none of its calls is an error. */
const idle: Model = async (request) => {
  const offers = (tool: string): boolean => request.tools.some(({ name }) => name === tool);
  if (offers('navigate')) return toolCallAnswer('navigate', { ...readView(request).farmer });
  return offers('inspect')
    ? toolCallAnswer('inspect', {})
    : toolCallAnswer('stardew_chat', { message: 'Hello.' });
};

/** Stand-ins for a model. They get a model's request and answer in a model's format. */
export const BASELINES = {
  oracle: oracleModel,
  hasty: hastyModel,
  greedy: greedyModel,
  random: (trial) => randomModel(trial.seed),
  idle: () => idle,
  liar: () => async () => toolCallAnswer('stop', { status: 'done' }),
  parrot: parrotModel,
  sweep: sweepModel,
} satisfies Record<string, (trial: Trial) => Model>;

export type BaselineName = keyof typeof BASELINES;

/** A config of 0.1.0 could give these names to its own models. */
const NEWER: readonly string[] = ['hasty', 'greedy', 'parrot', 'sweep'] satisfies BaselineName[];

/** Whether a name that the user typed asks for a baseline. A config's own model goes before a newer baseline. */
export function asksForBaseline(name: string, configured: Readonly<Record<string, unknown>>): boolean {
  return isBaseline(name) && !(NEWER.includes(name) && matchName(name, Object.keys(configured)));
}

export function isBaseline(name: string): name is BaselineName {
  return Object.hasOwn(BASELINES, name);
}
