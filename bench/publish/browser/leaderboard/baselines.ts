import type { BaselineName } from '../../../run/baselines/baselines.js';
import type { Row } from '../../leaderboard/data.js';

const ABOUT: Readonly<Record<string, string>> = {
  oracle: 'Knows the solution',
  hasty: 'The oracle, with no search',
  greedy: 'Sees what a model sees',
  random: 'Calls tools at random',
  idle: 'Does nothing',
  liar: 'Says “done” at once',
  parrot: 'Replays another world',
  sweep: 'Tries every likely tile',
} satisfies Record<BaselineName, string>;

/** What a baseline does, in a few words. A row that needs a config is a user's own model of that name. */
export function aboutBaseline({ model, baseline, config }: Row): string | undefined {
  return baseline && config === null ? ABOUT[model] : undefined;
}
