import { z } from 'zod';
import { Command, CommandResult } from './actions.js';
import { Edit } from './edits.js';
import { Delta, Skill } from './state.js';

export const PROTOCOL_VERSION = 1;

export const BackendLabel = z.enum(['sim', 'game', 'test-host']);
export type BackendLabel = z.infer<typeof BackendLabel>;

const Nothing = z.strictObject({});

/** Every request, with its arguments and its result. */
export const OPERATIONS = {
  /** Comes first on a connection. */
  hello: {
    args: z.strictObject({ version: z.int() }),
    result: z.object({
      version: z.int(),
      backend: BackendLabel,
      /** The `type`s that this backend can carry out. */
      capabilities: z.object({ actions: z.array(z.string()), edits: z.array(z.string()) }),
    }),
  },
  /**
   * Starts a new farm (`save` null), standard unless a `farm` edit says otherwise, or loads a save, then
   * applies the edits. Answers with the farmer free and the world frozen; an unedited one is at 600, in
   * bed. The next read is full.
   */
  reset: {
    args: z.strictObject({ save: z.string().nullable(), seed: z.int().min(0), edits: z.array(Edit) }),
    result: Nothing,
  },
  edit: { args: z.strictObject({ edits: z.array(Edit) }), result: Nothing },
  /** Answers at any time and spends no tick. `full` returns everything, and does not count as the last read. */
  read: { args: z.strictObject({ full: z.boolean() }), result: Delta },
  /**
   * What the rules use and the state leaves out: the day's luck, and the farmer's experience. It is for
   * checking the simulator against the game. No agent sees it, and no score depends on it.
   */
  peek: { args: Nothing, result: z.strictObject({ luck: z.number(), experience: z.record(Skill, z.int()) }) },
  /** Hands a player a command, which runs only during `advance`. A player has one in flight. */
  begin: { args: Command, result: Nothing },
  /** Ends a player's command, if any, as interrupted. The next `advance` reports it, and spends no tick. */
  cancel: { args: z.strictObject({ player: z.string() }), result: Nothing },
  /**
   * Free play. A live world runs in real time whether or not it is told to advance, and so do commands;
   * `advance` then only waits, and reports what has ended. A reset makes the world stepped again.
   */
  live: { args: z.strictObject({ live: z.boolean() }), result: Nothing },
  /**
   * Joins the game that a person has loaded, live, in place of a reset. The person keeps their controls,
   * and the farmer takes no command but `summon`, `say` and `settle`. `save` is the folder of the loaded
   * save. Only a game that was started by its owner offers this, and such a game refuses `reset`.
   */
  attach: { args: Nothing, result: z.strictObject({ save: z.string() }) },
  /** Runs the world until a command ends or `ticks` have passed, then freezes it again. */
  advance: {
    args: z.strictObject({ ticks: z.int().min(1) }),
    result: z.strictObject({ ticks: z.int(), ended: z.array(CommandResult) }),
  },
} as const;

export type Operation = keyof typeof OPERATIONS;
export type Args<Op extends Operation> = z.infer<(typeof OPERATIONS)[Op]['args']>;
export type Result<Op extends Operation> = z.infer<(typeof OPERATIONS)[Op]['result']>;

/** A backend's whole interface: embedded for the simulator, over a pipe for the game. */
export type Bridge = { readonly [Op in Operation]: (args: Args<Op>) => Promise<Result<Op>> };

export const ERROR_CODES = [
  'version_mismatch',
  /** Malformed or oversized, or it names an unknown operation or player. */
  'bad_request',
  /** No reset has succeeded yet. */
  'no_world',
  /** The player has a command in flight. */
  'busy',
  'bad_edit',
  'bad_save',
  /** The backend cannot do this, or refuses to. */
  'unsupported',
  /** The backend threw. */
  'internal',
] as const;

/** `lost` is the client's own: the pipe closed, broke the protocol or missed its deadline. */
export type BridgeErrorCode = (typeof ERROR_CODES)[number] | 'lost';

export class BridgeError extends Error {
  constructor(
    readonly code: BridgeErrorCode,
    message: string,
  ) {
    super(message);
  }
}
