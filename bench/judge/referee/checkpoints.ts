import {
  type Action,
  type CommandResult,
  TICKS_PER_TEN_MINUTES,
} from '../../../harness/contract/protocol/actions.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import type { GamePort } from '../../../harness/contract/protocol/port.js';
import { done, type ToolResult } from '../../../harness/contract/session/tool.js';
import type { Judge } from '../score/judge.js';
import type { Watch } from './watch.js';

const CUT: CommandResult = { id: 0, ticks: 0, status: 'interrupted', reason: 'cancelled' };

/**
 * The game port for calls in which the farmer waits. The state is tested every ten minutes of a wait, and after
 * each other command in `actions`. A read at which something came true is marked in the trace, for the judge
 * to test again, and the call goes no further once the episode has ended.
 */
export class Checkpoints implements GamePort {
  /** The milestones that have come true during this call. */
  #reached = new Set<number>();
  #hasEnded = false;
  #wasCut = false;

  constructor(
    private readonly watch: Watch,
    private readonly judge: Judge,
    private readonly actions: readonly string[],
  ) {}

  /** Runs one call. A tool that was stopped by the end of the episode has not failed. */
  async during(call: () => Promise<ToolResult>): Promise<ToolResult> {
    this.#reached = new Set();
    this.#hasEnded = false;
    this.#wasCut = false;
    const result = await call();
    return this.#wasCut ? done(`stopped at ${this.watch.state.world.time}, as the episode ended.`) : result;
  }

  read(): Promise<GameState> {
    return this.watch.port.read();
  }

  act(action: Action, ticks: number): Promise<CommandResult> {
    if (!this.actions.includes(action.type) || !this.judge.hasConditions)
      return this.watch.port.act(action, ticks);
    return action.type === 'wait' ? this.#wait(action.ticks, ticks) : this.#tested(action, ticks);
  }

  async #wait(length: number, budget: number): Promise<CommandResult> {
    let spent = 0;
    for (let left = length; ; left -= TICKS_PER_TEN_MINUTES) {
      const ticks = Math.min(left, TICKS_PER_TEN_MINUTES);
      const result = await this.#tested({ type: 'wait', ticks }, Math.max(1, ticks + budget - length));
      spent += result.ticks;
      if (result.status !== 'done' || ticks === left) return { ...result, ticks: spent };
    }
  }

  async #tested(action: Action, ticks: number): Promise<CommandResult> {
    this.#wasCut = this.#hasEnded;
    if (this.#wasCut) return CUT;
    const result = await this.watch.port.act(action, ticks);
    if (result.status !== 'done' || !this.watch.state.world.ready) return result;
    const { ending, milestones } = this.judge.test(this.watch.state);
    const known = this.#reached.size;
    for (const index of milestones) this.#reached.add(index);
    this.#hasEnded = ending !== undefined;
    if (this.#hasEnded || this.#reached.size > known) this.watch.markCheckpoint();
    return result;
  }
}
