import type { Action } from '../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { type Point, tileKey } from '../../../harness/contract/protocol/geometry.js';
import { type Bridge, BridgeError, type Result } from '../../../harness/contract/protocol/messages.js';
import { type GameState, Mirror } from '../../../harness/contract/protocol/mirror.js';
import { FARMER } from '../../../harness/contract/protocol/state.js';
import { cannot, findBeside, findShore, isFree, type Stance } from './stances.js';
import { TARGET } from './yard.js';

/** The farmer makes a move, unless `by` names a companion. */
export type Move =
  | { readonly edit: Edit }
  /** With `anyEnding`, it may end otherwise on the game, as when a cutscene cuts in. */
  | { readonly act: Action; readonly by?: string; readonly anyEnding?: true }
  /** Is put on the shore with open water ahead that is nearest to `near`, and casts the rod of this name. */
  | { readonly cast: string; readonly near: Point }
  /** Uses the item of this name from the bag, on `at`, or else on what was last stood beside, or else on `TARGET`. */
  | { readonly use: string; readonly at?: Point; readonly by?: string }
  /** Is put beside the thing or monster of this name on the farmer's map, wherever chance has it. */
  | { readonly beside: string; readonly interact?: true; readonly by?: string };

/** Longer than a night. */
const BUDGET_TICKS = 20_000;
const MENU_ACTIONS: readonly Action['type'][] = ['choose', 'close', 'buy', 'sell'];
/** The game opens a message for the first geode, say, and that undoes nothing. */
const GOOD_ENDINGS = ['applied', 'done', 'ended', 'interrupted (menu)'];
const MOST_MENUS_IN_A_ROW = 10;

export function describeMove(move: Move): string {
  if ('beside' in move) return `stand beside ${move.beside}`;
  if ('cast' in move) return `cast ${move.cast}`;
  if ('use' in move) return `use ${move.use}`;
  return 'edit' in move ? `edit ${move.edit.type}` : move.act.type;
}

/** Makes a probe's moves on either backend, and reads the state after each. */
export class ProbePlayer {
  /** How many the last action took. */
  ticks = 0;
  readonly #bridge: Bridge;
  readonly #mirror: Mirror;
  readonly #shores = new Map<string, Stance>();
  #target: Point = TARGET;

  private constructor(bridge: Bridge, mirror: Mirror) {
    this.#bridge = bridge;
    this.#mirror = mirror;
  }

  /** For a world that has just been reset. */
  static async on(bridge: Bridge): Promise<ProbePlayer> {
    return new ProbePlayer(bridge, new Mirror(await bridge.read({ full: false })));
  }

  get state(): GameState {
    return this.#mirror;
  }

  peek(): Promise<Result<'peek'>> {
    return this.#bridge.peek({});
  }

  slotOf(name: string, player = FARMER): number {
    const slot = this.state.players.get(player)?.bag.findIndex((item) => item?.name === name) ?? -1;
    return slot < 0 ? cannot(`The bag holds no ${name}.`) : slot;
  }

  /** Makes one move in the world as it is, and says how it ended. */
  async make(move: Move): Promise<string> {
    if ('edit' in move) return this.#edit([move.edit]);
    if ('beside' in move) {
      const { target, stand } = findBeside(move.beside, this.state);
      this.#target = target;
      const placed = await this.#place(stand, move.by);
      return move.interact ? this.#act({ type: 'interact', ...target }, move.by) : placed;
    }
    if ('cast' in move) {
      const { target, stand } = this.#shore(move.near);
      await this.#place(stand);
      return this.#act({ type: 'fish', slot: this.slotOf(move.cast), ...target });
    }
    if ('use' in move) {
      const { x, y } = move.at ?? this.#target;
      return this.#act({ type: 'use', slot: this.slotOf(move.use, move.by), x, y }, move.by);
    }
    const ending = await this.#act(move.act, move.by);
    return move.anyEnding ? 'ended' : ending;
  }

  /**
   * For a measure: gets past whatever the game has opened before each move, and throws if one fails, so that
   * a count is never taken of moves that were not made. Edits in a row share a read, which is slow on the game.
   */
  async do(...moves: readonly Move[]): Promise<void> {
    let edits: Edit[] = [];
    for (const [index, move] of moves.entries()) {
      if ('edit' in move) {
        edits.push(move.edit);
        // A warp may start a cutscene.
        const warps = move.edit.type === 'place' || move.edit.type === 'floor';
        if (!warps && 'edit' in (moves[index + 1] ?? {})) continue;
      }
      if (!('act' in move && MENU_ACTIONS.includes(move.act.type))) await this.getFree();
      const ending = await (edits.length > 0 ? this.#edit(edits) : this.make(move));
      edits = [];
      if (!GOOD_ENDINGS.includes(ending)) cannot(`${describeMove(move)} ended ${ending}.`);
    }
  }

  /** Waits out a fade or a cutscene, closes menus, and answers a question with its last choice. */
  async getFree(): Promise<void> {
    for (let tries = 0; !this.state.farmer.free; tries++) {
      if (tries === MOST_MENUS_IN_A_ROW) cannot('The farmer never came free.');
      const { menu } = this.state.farmer;
      if (menu?.kind === 'question') await this.#act({ type: 'choose', index: menu.choices.length - 1 });
      else await this.#act({ type: menu ? 'close' : 'settle' });
    }
  }

  /** Kept, since finding one reads the whole map. */
  #shore(near: Point): Stance {
    const key = `${this.state.farmer.location} ${tileKey(near)}`;
    const known = this.#shores.get(key);
    const shore = known && isFree(this.state, known.stand) ? known : findShore(this.state, near);
    this.#shores.set(key, shore);
    return shore;
  }

  #place(at: Point, player?: string): Promise<string> {
    return this.#edit([{ type: 'place', location: this.state.farmer.location, ...at, player }]);
  }

  async #edit(edits: Edit[]): Promise<string> {
    // Those before one that is refused have applied.
    await this.#bridge.edit({ edits }).catch(async (error: unknown) => {
      if (error instanceof BridgeError && error.code === 'bad_edit') await this.#read();
      throw error;
    });
    await this.#read();
    return 'applied';
  }

  async #act(action: Action, player = FARMER): Promise<string> {
    await this.#bridge.begin({ id: 0, player, ticks: BUDGET_TICKS, action });
    const [result] = (await this.#bridge.advance({ ticks: BUDGET_TICKS + 1 })).ended;
    if (!result) throw new BridgeError('lost', `The game did not end a ${action.type} within its budget.`);
    if (result.reason === 'error') throw new BridgeError('internal', result.detail ?? 'The game threw.');
    this.ticks = result.ticks;
    await this.#read();
    return result.reason ? `${result.status} (${result.reason})` : result.status;
  }

  async #read(): Promise<void> {
    this.#mirror.apply(await this.#bridge.read({ full: false }));
  }
}
