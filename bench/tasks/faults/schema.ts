import { z } from 'zod';
import { Action, REASONS } from '../../../harness/contract/protocol/actions.js';
import { Spot } from '../../../harness/contract/protocol/state.js';

const Text = z.string().trim().min(1).max(400);
const Coordinate = z.int().min(0).max(255);
const Pair = z.tuple([Coordinate, Coordinate]);
const Point = z.object({ x: z.int(), y: z.int() });

/** `settle` is the referee's own command. */
const ActionType = z.enum(
  Action.options.map(({ shape }) => shape.type.value).filter((type) => type !== 'settle'),
);

/** Which of the commands that match a fault it strikes. */
const timing = {
  /** Lets this many through first. */
  skip: z.int().min(0).default(0),
  /** The fault stops at the end of the day on which it first struck. */
  until: z.literal('tomorrow').optional(),
  /** Of the faults that share this name, the first to strike is the only one that ever does. */
  oneOf: Text.optional(),
};
const Times = z.int().min(1);

const command = {
  action: ActionType,
  /** The command's tile is a spot of this kind. */
  spot: Spot.shape.kind.optional(),
  /** The command's slot holds this item. */
  item: Text.optional(),
};

function faultsWith<Where extends z.ZodRawShape>(where: Where) {
  return z.discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('fail'),
      ...command,
      ...where,
      ...timing,
      times: Times.optional(),
      // `error` means that the game broke, which leaves an episode unscored.
      reason: z.enum(REASONS).exclude(['error']).default('closed'),
      detail: Text.optional(),
    }),
    z.strictObject({ kind: z.literal('noop'), ...command, ...where, ...timing, times: Times.optional() }),
    z.strictObject({
      kind: z.literal('close_route'),
      ...where,
      ...timing,
      times: Times.default(1),
      debris: z.enum(['weeds', 'stone', 'twig', 'tree', 'stump']).default('stone'),
    }),
    z.strictObject({
      kind: z.literal('dialogue'),
      ...command,
      action: ActionType.default('walk'),
      ...where,
      ...timing,
      times: Times.default(1),
      text: Text,
      choices: z.array(Text).max(8).default([]),
    }),
  ]);
}

/** An entry of a scenario's `faults`. */
export const FaultSpec = faultsWith({
  location: Text.optional(),
  from: Pair.optional(),
  to: Pair.optional(),
  at: Text.optional(),
});
export type FaultSpec = z.infer<typeof FaultSpec>;

/** The same with its place made concrete, as a trace records it. */
export const InjectedFault = faultsWith({
  location: z.string().optional(),
  rect: z.object({ from: Point, to: Point }).optional(),
});
export type InjectedFault = z.infer<typeof InjectedFault>;
