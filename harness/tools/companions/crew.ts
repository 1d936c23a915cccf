import type { Action, CommandResult } from '../../contract/protocol/actions.js';
import type { Edit } from '../../contract/protocol/edits.js';
import { type Bridge, BridgeError } from '../../contract/protocol/messages.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { COMPANIONS } from '../../contract/protocol/state.js';
import { type LastCommand, NO_ORDERS, type Orders } from '../../contract/session/orders.js';
import { seenBy } from './as-farmer.js';
import { hasWork, playMode } from './modes.js';
import { Routine } from './routine.js';

/** What a crew needs of the game. It cannot reset, and edits only where shortcuts are allowed. */
interface Line extends Pick<Bridge, 'begin' | 'advance' | 'cancel'> {
  readonly state: GameState;
  /** Brings `state` up to date. */
  read(): Promise<void>;
  readonly shortcut?: ((edits: Edit[]) => Promise<void>) | undefined;
  /** The world runs by itself. */
  readonly live?: boolean;
  /** The time of day outside the game. A scored episode has none, so that it replays alike. */
  readonly wallClock?: () => Date;
}

/** The port that the companions' tools need. */
export interface CrewPort extends GamePort {
  readonly crew: Crew;
}

interface Worker {
  readonly routine: Routine;
  /** The id of its command in flight. */
  flight?: number | undefined;
  result?: CommandResult;
  /** Commands that it has begun since a tick last passed. */
  spins: number;
}

/** The most that one `advance` runs. In a live world, that is how long a new call can be kept waiting. */
const SLICE_TICKS = { stepped: 600, live: 6 };
/** A mode whose commands all end at once must not keep time from passing. */
const MAX_SPINS = 16;
const SETTLE_TICKS = 3600;

/** Runs the companions' modes whenever the world advances, always in the same order. */
export class Crew {
  readonly line: Line;
  readonly #orders = new Map<string, Orders>();
  readonly #workers = new Map<string, Worker>();
  /** The companions that are carrying out a direct command. Their modes are paused. */
  readonly #borrowed = new Set<string>();
  /** The commands that `act` waits for, by id. */
  readonly #awaited = new Map<number, CommandResult | undefined>();
  #queue: Promise<unknown> = Promise.resolve();
  #commands = 0;
  #now = 0;

  constructor(line: Line) {
    this.line = line;
  }

  /** The companions that exist, in order. */
  get names(): string[] {
    return COMPANIONS.filter((name) => this.line.state.players.has(name));
  }

  /** The orders of each companion that exists. */
  get orders(): ReadonlyMap<string, Orders> {
    return new Map(this.names.map((name) => [name, this.#ordersOf(name)]));
  }

  async read(): Promise<GameState> {
    await this.#alone(() => this.line.read());
    return this.line.state;
  }

  /** Drops what the companion was doing, unless nothing changes. */
  async order(name: string, change: Partial<Pick<Orders, 'mode' | 'autoCombat'>>): Promise<void> {
    await this.#alone(async () => {
      const old = this.#ordersOf(name);
      const next = { ...old, ...change };
      if (next.mode === old.mode && next.autoCombat === old.autoCombat) return;
      this.#orders.set(name, { ...next, status: hasWork(next) ? 'starting' : NO_ORDERS.status });
      await this.#dismiss(name);
    });
  }

  record(name: string, last: LastCommand): void {
    this.#amend(name, { last });
  }

  /** Lends a companion to `work`. Its mode waits meanwhile, and then starts afresh. */
  async borrow<T>(name: string, work: (game: GamePort) => Promise<T>): Promise<T> {
    this.#borrowed.add(name);
    try {
      await this.#alone(() => this.#dismiss(name));
      await this.act(name, { type: 'settle' }, SETTLE_TICKS);
      const state = seenBy(this.line.state, name);
      return await work({ act: (action, ticks) => this.act(name, action, ticks), read: async () => state });
    } finally {
      this.#borrowed.delete(name);
    }
  }

  /** Runs one player's command to its end, while the modes go on. */
  async act(player: string, action: Action, ticks: number): Promise<CommandResult> {
    const id = ++this.#commands;
    this.#awaited.set(id, undefined);
    try {
      await this.#alone(() => this.line.begin({ id, player, ticks, action }));
      const deadline = this.#now + ticks + SLICE_TICKS.stepped;
      while (!this.#awaited.get(id) && this.#now <= deadline) await this.turn();
      const result = this.#awaited.get(id);
      if (!result)
        throw new BridgeError('lost', `The game did not end a ${action.type} command within its budget.`);
      if (result.reason === 'error')
        throw new BridgeError('internal', result.detail ?? 'The game reported an error.');
      return result;
    } finally {
      this.#awaited.delete(id);
    }
  }

  /** Gives each companion its next command, advances until something ends, and reads. */
  turn(): Promise<void> {
    return this.#alone(async () => {
      const { line } = this;
      for (const name of COMPANIONS) await this.#prompt(name);
      const { ticks, ended } = await line.advance({ ticks: SLICE_TICKS[line.live ? 'live' : 'stepped'] });
      await line.read();
      this.#now += ended.length > 0 ? ticks : Math.max(1, ticks);
      for (const result of ended) if (this.#awaited.has(result.id)) this.#awaited.set(result.id, result);
      for (const [name, worker] of this.#workers) {
        if (ticks > 0) worker.spins = 0;
        const result = ended.find(({ id }) => id === worker.flight);
        if (!result) continue;
        Object.assign(worker, { result, flight: undefined });
        // The companion wakes up somewhere else, so its mode has to plan afresh.
        if (result.reason === 'night' || result.reason === 'knocked_out') this.#workers.delete(name);
      }
    });
  }

  /** Ends every mode's command. */
  async halt(): Promise<void> {
    for (const name of COMPANIONS) await this.order(name, { mode: 'idle', autoCombat: false });
  }

  #ordersOf(name: string): Orders {
    return this.#orders.get(name) ?? NO_ORDERS;
  }

  #amend(name: string, change: Partial<Orders>): void {
    this.#orders.set(name, { ...this.#ordersOf(name), ...change });
  }

  #alone<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #dismiss(name: string): Promise<void> {
    const flight = this.#workers.get(name)?.flight;
    this.#workers.delete(name);
    if (flight !== undefined && this.line.state.players.has(name)) await this.line.cancel({ player: name });
  }

  async #prompt(name: string): Promise<void> {
    const { state } = this.line;
    const orders = this.#ordersOf(name);
    if (!state.players.has(name)) return this.#dismiss(name);
    if (!state.world.ready || !hasWork(orders) || this.#borrowed.has(name)) return;
    const report = (status: string): void => this.#amend(name, { status });
    const worker = this.#workers.get(name) ?? {
      routine: new Routine(seenBy(state, name), (game) => playMode(orders, game, report)),
      spins: 0,
    };
    this.#workers.set(name, worker);
    if (worker.flight !== undefined || ++worker.spins > MAX_SPINS) return;
    try {
      const request = await worker.routine.next(worker.result);
      worker.flight = ++this.#commands;
      await this.line.begin({ id: worker.flight, player: name, ...request });
    } catch (error) {
      if (error instanceof BridgeError && error.code === 'lost') throw error;
      this.#workers.delete(name);
      const why = error instanceof Error ? error.message : String(error);
      this.#amend(name, { ...NO_ORDERS, status: `stopped by an error: ${why}` });
    }
  }
}
