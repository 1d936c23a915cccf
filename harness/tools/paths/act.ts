import type { Action, CommandResult } from '../../contract/protocol/actions.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';

/** Ticks for one swing or click, with a fade or a walk to its drops after it. */
const ACTION_TICKS = 900;
/** Ten minutes of real time. */
const CUTSCENE_TICKS = 36_000;

/** Why a piece of work stopped. `halts` means that there is no use in trying the next tile. */
export interface Setback {
  readonly why: string;
  readonly halts: boolean;
  /** The game's own, if it gave one. */
  readonly reason?: CommandResult['reason'];
  readonly detail?: CommandResult['detail'];
}

const EXPLANATIONS: Record<NonNullable<CommandResult['reason']>, Setback> = {
  obstacle: { why: 'something is in the way', halts: false },
  out_of_reach: { why: 'it is out of reach', halts: false },
  no_item: { why: 'the item cannot be used', halts: true },
  no_choice: { why: 'the menu offers no such choice', halts: true },
  closed: { why: 'it is closed', halts: true },
  menu: { why: 'a menu is open: answer it with respond', halts: true },
  night: { why: 'you passed out', halts: true },
  knocked_out: { why: 'you were knocked out', halts: true },
  exhausted: { why: 'no stamina is left', halts: true },
  cancelled: { why: 'it was cancelled', halts: true },
  farmer_only: { why: 'only the farmer can do that', halts: true },
  event: { why: 'a cutscene began', halts: true },
  error: { why: 'the game reported an error', halts: true },
};

function setbackOf({ status, reason, detail }: CommandResult): Setback | undefined {
  if (status === 'done') return undefined;
  const { why, halts } = reason ? EXPLANATIONS[reason] : { why: 'it took too long', halts: true };
  return { why: detail && reason !== 'menu' ? `${why} (${detail})` : why, halts, reason, detail };
}

/** A cutscene cut the action short, and is over. It may have moved the farmer, so the work is planned again. */
export const CUTSCENE: Setback = { why: 'a cutscene interrupted it', halts: false, reason: 'event' };

/** Sees a cutscene through, so that it costs the agent no call. */
async function sitThrough(game: GamePort): Promise<Setback> {
  const unsettled = setbackOf(await game.act({ type: 'settle' }, CUTSCENE_TICKS));
  return unsettled ?? ((await game.read()).farmer.menu ? { ...EXPLANATIONS.menu, reason: 'menu' } : CUTSCENE);
}

/** Acts, then reads again. Success is judged from the state; the setback only explains a failure. */
export async function act(
  game: GamePort,
  action: Action,
  ticks: number = ACTION_TICKS,
): Promise<{ state: GameState; setback: Setback | undefined }> {
  const result = await game.act(action, ticks);
  const cutscene = result.status === 'interrupted' && result.reason === 'event';
  const setback = cutscene ? await sitThrough(game) : setbackOf(result);
  return { state: await game.read(), setback };
}
