import { isMailDue, MAIL_TOOLS } from '../../../harness/agent/watchdog/narrowing.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import type { Decision } from '../../../harness/contract/session/decision.js';

/**
 * Holds every agent to a scenario's `mailFirst`, whatever harness it has: other work waits until the letters
 * are read, or until `check_mail` has been tried that day and has read none.
 */
export class MailFirst {
  /** The `daysPlayed` on which `check_mail` last failed. */
  failedOn: number | undefined;

  admit(decision: Decision, state: GameState): Decision {
    if (decision.kind === 'invalid' || MAIL_TOOLS.includes(decision.tool)) return decision;
    if (!isMailDue(state) || this.failedOn === state.world.daysPlayed) return decision;
    const message = `${decision.tool} is not available while mail is due. Try check_mail first.`;
    return { kind: 'invalid', why: 'unknown_tool', message, repairs: decision.repairs };
  }

  /** `letters` waited before the call, and `state` is the read after it. */
  follow(decision: Decision, letters: number, { farmer, world }: GameState): void {
    const tried = decision.kind === 'call' && decision.tool === 'check_mail';
    if (tried && farmer.mail >= letters) this.failedOn = world.daysPlayed;
  }
}
