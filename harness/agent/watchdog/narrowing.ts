import type { GameState } from '../../contract/protocol/mirror.js';
import type { Decision } from '../../contract/session/decision.js';
import type { Session } from '../../contract/session/session.js';
import type { ToolSpec } from '../../contract/session/tool.js';

export const MAIL_TOOLS = ['check_mail', 'inspect', 'respond', 'stop'];
/** Calls in a row that read no letter, after which the other tools come back if the mailbox was tried. */
const PATIENCE = 3;

export function isMailDue({ farmer, maps }: GameState): boolean {
  return farmer.mail > 0 && !!maps.get(farmer.location)?.spots.some(({ kind }) => kind === 'mailbox');
}

/** Offers the actor only the mail tools while letters wait on its map, unless it keeps failing to read them. */
export class MailNarrowing {
  #narrowed = false;
  #letters = 0;
  #misses = 0;
  /** One of those misses was a call to `check_mail`. */
  #tried = false;
  /** The `daysPlayed` on which it last gave up and offered all tools again. It narrows again the next day. */
  #releasedOn: number | undefined;
  readonly #few: readonly ToolSpec[];

  constructor(
    private readonly session: Session,
    private readonly all: readonly ToolSpec[],
    private readonly releases: boolean,
  ) {
    this.#few = all.filter(({ name }) => MAIL_TOOLS.includes(name));
  }

  /** The tools to offer for the next call. Call this exactly once before each call, with the call before it. */
  offer(state: GameState, last: Decision | undefined): readonly ToolSpec[] {
    const { mail } = state.farmer;
    const today = state.world.daysPlayed;
    this.#misses = this.#narrowed && mail >= this.#letters ? this.#misses + 1 : 0;
    this.#letters = mail;
    this.#tried = this.#misses > 0 && (this.#tried || (last?.kind === 'call' && last.tool === 'check_mail'));
    const stuck = this.releases && this.#tried && this.#misses >= PATIENCE;
    if (stuck) this.#releasedOn = today;

    const narrow = this.#releasedOn !== today && isMailDue(state);
    if (narrow && !this.#narrowed) {
      this.session.note({ kind: 'tools_narrowed', tools: this.#few.map(({ name }) => name) });
    } else if (!narrow && this.#narrowed) {
      this.session.note({ kind: 'tools_released', why: stuck ? 'stuck' : 'not_due' });
    }
    this.#narrowed = narrow;
    return narrow ? this.#few : this.all;
  }

  /** Whether it has given up on today's mail. */
  gaveUp({ world, farmer }: GameState): boolean {
    return this.#releasedOn === world.daysPlayed && farmer.mail > 0;
  }
}
