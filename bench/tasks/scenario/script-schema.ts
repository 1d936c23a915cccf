import { z } from 'zod';

const Words = z.string().trim().min(1);

/** Picks tiles from what a model is shown, nearest to the farmer first. */
export const Selector = z
  .strictObject({
    /** Tiles that the view lists under a label with all these words; under any, for a list. */
    find: z.union([Words, z.array(Words).min(1)]).optional(),
    /** Only tiles of the nth place that the objective names. */
    place: z.int().min(1).optional(),
    /** Only that place's border, or what lies within it. */
    part: z.enum(['border', 'inside']).optional(),
    count: z.int().min(1).optional(),
  })
  .refine(({ part, place }) => !part || place, { path: ['part'], message: 'A part needs a place' })
  .refine(({ find, place }) => find || place, 'A selector needs find or place');
export type Selector = z.infer<typeof Selector>;

export interface Step {
  /** A tool's name, or steps to play as a group. */
  do: string | Step[];
  times?: number | undefined;
  /** The step is played only if the view's state holds this phrase, or only if it does not. */
  when?: string | undefined;
  unless?: string | undefined;
  tiles?: Selector | undefined;
  /** Gives the tool its `x` and `y`. */
  at?: Selector | undefined;
  /** Any other key is an argument of the tool: a value, or a `Match`. */
  [argument: string]: unknown;
}

const Step: z.ZodType<Step> = z.looseObject({
  do: z.union([Words, z.lazy(() => Script)]),
  times: z.int().min(1).max(200).optional(),
  when: Words.optional(),
  unless: Words.optional(),
  tiles: Selector.optional(),
  at: Selector.optional(),
});

export const Script: z.ZodType<Step[]> = z.array(Step).min(1);

export function literalArgs(step: Step): Record<string, unknown> {
  const { do: _do, times: _times, when: _when, unless: _unless, tiles: _tiles, at: _at, ...args } = step;
  return args;
}

/** An argument read from the view: the first group of a regular expression, or all that it matches. */
const Match = z.strictObject({ match: z.string().min(1) });

/** A step's `Match` arguments, each with its pattern or with what is wrong with it. */
export function matchesOf(step: Step): [key: string, pattern: RegExp | string][] {
  return Object.entries(literalArgs(step)).flatMap(([key, value]): [string, RegExp | string][] => {
    const source = Match.safeParse(value).data?.match;
    try {
      return source === undefined ? [] : [[key, new RegExp(source, 'm')]];
    } catch (error) {
      return [[key, `${error instanceof Error ? error.message : error}.`]];
    }
  });
}
