import type { GameState } from '../../contract/protocol/mirror.js';
import type { Session } from '../../contract/session/session.js';
import type { ToolSpec } from '../../contract/session/tool.js';

const MAIL_TOOLS = ['check_mail', 'inspect', 'respond', 'stop'];
/** Calls in a row that read no letter, after which the other tools come back. */
const PATIENCE = 3;

function isMailDue({ farmer, maps }: GameState): boolean {
  return farmer.mail > 0 && !!maps.get(farmer.location)?.spots.some(({ kind }) => kind === 'mailbox');
}

/** Holds the actor to its mail while letters wait on its map, and lets go if that leads nowhere. */
export class MailNarrowing {
  #narrowed = false;
  #letters = 0;
  #misses = 0;
  /** `daysPlayed` when it last let go. It tries again the next day. */
  #releasedOn: number | undefined;
  readonly #few: readonly ToolSpec[];

  constructor(
    private readonly session: Session,
    private readonly all: readonly ToolSpec[],
    private readonly releases: boolean,
  ) {
    this.#few = all.filter(({ name }) => MAIL_TOOLS.includes(name));
  }

  /** The tools for the next call. Asked once before each. */
  offer(state: GameState): readonly ToolSpec[] {
    const { mail } = state.farmer;
    const today = state.world.daysPlayed;
    this.#misses = this.#narrowed && mail >= this.#letters ? this.#misses + 1 : 0;
    this.#letters = mail;
    const stuck = this.releases && this.#misses >= PATIENCE;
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
