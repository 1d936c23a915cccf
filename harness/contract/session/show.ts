// Some lists are too long for every view, so a scenario gets only the entries that concern it.
import type { Formula } from '../predicate/predicate.js';

/** In a list of names, this stands for all the others, which follow those that are named. */
export const ALL = 'all';

/**
 * Each list that a scenario can declare, with the fields of the predicate language that concern it.
 * `alternatives` says whether the other entries still matter once the predicate has named some.
 */
const TOPICS = {
  recipes: { fields: ['crafted', 'placed'], alternatives: true },
  villagers: { fields: ['talked', 'gifted', 'friendship'], alternatives: false },
} satisfies Record<string, { fields: string[]; alternatives: boolean }>;

export type Topic = keyof typeof TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];

/** A scenario's `show` key. */
export type Show = { readonly [Key in Topic]?: readonly string[] | undefined } & {
  /** Whether diggable tiles are listed. Without it, they are where the goal or the bag suggests tilling. */
  readonly diggable?: boolean | undefined;
};

/** The names that the view lists: those that the scenario declares, or else those that its goal reads. */
export function namesShown(
  topic: Topic,
  show: Show | undefined,
  goal: Pick<Formula, 'fields'>,
): readonly string[] {
  const declared = show?.[topic];
  if (declared) return declared;
  const { fields, alternatives } = TOPICS[topic];
  const read = goal.fields.filter(({ word }) => fields.includes(word));
  if (read.length === 0) return [];
  const named = read.flatMap(({ member }) => member ?? []);
  return alternatives || named.length === 0 ? [...named, ALL] : named;
}
