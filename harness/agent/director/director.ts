import type { Names } from '../../contract/predicate/predicate.js';
import type { Decision } from '../../contract/session/decision.js';
import type { ObjectiveEnd } from '../../contract/session/note.js';
import type { Observation, Session } from '../../contract/session/session.js';
import { parseReply } from '../../model/reply.js';
import type { Model } from '../../model/types.js';
import { pictureFor } from '../../observe/pictured.js';
import { clipLine } from './clip.js';
import { Memory } from './memory.js';
import { directorToolsFor, OBJECTIVE_CALLS, type Objective, Proposal, ROOM, vet } from './objective.js';
import { renderDirectorPrompt, renderDirectorView } from './prompt.js';

/** A director makes at most `burst` requests, plus `perCall` for each call of the actor's. */
export const CADENCE = {
  burst: 6,
  perCall: 0.5,
  /** The most requests in a row that the director gets to propose one valid objective. */
  tries: 3,
  /** After all of the director's tries were refused, the actor makes this many calls before it is asked again. */
  rest: 8,
} as const;

export interface Direction {
  readonly model: Model;
  /** The names that the director's success conditions may use. */
  readonly names: Names;
}

/** Proposes objectives. One is complete when the game's state meets its condition, whatever a model says. */
export class Director {
  readonly #system: string;
  readonly #memory = new Memory();
  #objective: Objective | undefined;
  #allowance: number = CADENCE.burst;
  #resting = 0;

  constructor(
    private readonly session: Session,
    private readonly direction: Direction,
  ) {
    this.#system = renderDirectorPrompt(session.briefing);
  }

  get objective(): Objective | undefined {
    return this.#objective;
  }

  /**
   * Runs before each call. Asks for an objective if there is none and a request is allowed. It may end the
   * session.
   */
  async plan(recent: readonly string[]): Promise<void> {
    if (this.#objective || this.#resting > 0) return;
    for (let tries = 0; tries < CADENCE.tries; tries++) {
      if (this.#allowance < 1) return;
      this.#allowance--;
      const refusal = await this.#ask(recent);
      if (refusal === undefined) return;
      const reason = clipLine(refusal, ROOM.reason);
      this.#memory.refuse(reason);
      this.session.note({ kind: 'objective_refused', reason });
    }
    this.#resting = CADENCE.rest;
  }

  /**
   * Runs after each call, and ends the objective if it is over. `stalled` means that the watchdog wants a new
   * plan.
   */
  review(decision: Decision, now: Observation, stalled: boolean): void {
    this.#allowance = Math.min(CADENCE.burst, this.#allowance + CADENCE.perCall);
    this.#resting = stalled ? 0 : Math.max(0, this.#resting - 1);
    const objective = this.#objective;
    if (!objective) return;
    objective.calls++;
    const how = endOf(objective, decision, now, stalled);
    if (!how) return;
    this.#objective = undefined;
    this.#memory.record(objective, how, now.state.world);
    this.session.note({ kind: 'objective_ended', how, calls: objective.calls });
  }

  /** Asks the director once. Returns the reason if its answer is refused. */
  async #ask(recent: readonly string[]): Promise<string | undefined> {
    const { session, direction } = this;
    const now = await session.observe();
    const user = renderDirectorView(session.briefing, now, recent, this.#memory);
    const picture = await pictureFor(session.briefing, now);
    const tools = directorToolsFor(session.briefing);
    const answer = await direction.model({ system: this.#system, tools, user, picture });
    const decision = parseReply(answer, tools);
    if (decision.kind === 'invalid') return decision.message;
    if (decision.tool === 'give_up') {
      session.note({ kind: 'director_gave_up', reason: clipLine(String(decision.args.reason), ROOM.reason) });
      await session.end();
      return undefined;
    }
    const proposal = Proposal.parse(decision.args);
    if (proposal.notes) this.#memory.keepNotes(proposal.notes);
    const objective = vet(proposal, direction.names, now);
    if (typeof objective === 'string') return objective;
    this.#objective = objective;
    this.#memory.accept();
    session.note({ kind: 'objective_set', objective: objective.text, success: objective.success.text });
    return undefined;
  }
}

function endOf(
  { success, calls, expiresOn }: Objective,
  decision: Decision,
  { state, start }: Observation,
  stalled: boolean,
): ObjectiveEnd | undefined {
  if (success.test(state, start)) return 'completed';
  if (decision.kind === 'call' && decision.tool === 'stop') return 'handed_back';
  if (stalled) return 'stalled';
  return calls >= OBJECTIVE_CALLS || state.world.daysPlayed >= expiresOn ? 'expired' : undefined;
}
