import type { Action, CommandResult } from '../../../harness/contract/protocol/actions.js';
import { extendDelta } from '../../../harness/contract/protocol/collections.js';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { type Bridge, BridgeError } from '../../../harness/contract/protocol/messages.js';
import type { Mirror } from '../../../harness/contract/protocol/mirror.js';
import type { GamePort } from '../../../harness/contract/protocol/port.js';
import { FARMER } from '../../../harness/contract/protocol/state.js';
import { Crew } from '../../../harness/tools/companions/crew.js';
import type { Change } from '../trace/events.js';
import { type CompanionWalk, type Walk, walkShown } from '../trace/walk.js';
import { CrewWalks } from './crew-walks.js';

/** Ten minutes of real time: room for any night or cutscene. */
const SETTLE_TICKS = 36_000;

/**
 * The referee's line to the game. Every read passes through it, whoever asked, so nothing that changes
 * goes unrecorded. Tools get only `port`, and a mirror that the judge does not use.
 */
export class Watch {
  readonly port: GamePort;
  readonly #bridge: Bridge;
  #mirror: Mirror;
  #changes: Change[] = [];
  readonly #walks: Walk[] = [];
  readonly #crewWalks = new CrewWalks();
  #commands = 0;
  /** The state before the night, if one has passed since `takeEvening`. */
  #evening: Mirror | undefined;
  #crew: Crew | undefined;

  constructor(bridge: Bridge, start: Mirror) {
    this.#bridge = bridge;
    this.#mirror = start.copy();
    // A stepped world changes only while a command runs, and each command is followed by a read.
    this.port = { act: (action, ticks) => this.#act(action, ticks), read: async () => this.#mirror };
  }

  get state(): Mirror {
    return this.#mirror;
  }

  /** Between calls, when the world has been put back to `state`. */
  restore(state: Mirror): void {
    this.#mirror = state;
  }

  /** From now on the companions act whenever the world advances. What a shortcut changes is play. */
  enlist(shortcuts: boolean): Crew {
    const bridge = this.#bridge;
    this.#crew = new Crew({
      begin: (command) => {
        this.#crewWalks.begin(command, this.#mirror);
        return bridge.begin(command);
      },
      advance: (args) => bridge.advance(args),
      cancel: (args) => bridge.cancel(args),
      read: () => this.read(),
      state: this.#mirror,
      shortcut: shortcuts ? async (edits) => void (await bridge.edit({ edits })) : undefined,
    });
    return this.#crew;
  }

  async read(cause?: Change['by']): Promise<void> {
    const delta = await this.#bridge.read({ full: false });
    if (Object.keys(delta).length === 0) return;
    const before = this.#mirror.world;
    const { ready, daysPlayed } = delta.world ?? before;
    const by = cause ?? (before.ready && ready && daysPlayed === before.daysPlayed ? 'play' : 'night');
    if (by === 'night') this.#evening ??= this.#mirror.copy();
    this.#mirror.apply(delta);
    this.#crewWalks.follow(this.#mirror);
    const last = this.#changes.at(-1);
    if (last?.by === by && !last.checkpoint) extendDelta(last.delta, delta);
    else this.#changes.push({ by, delta });
  }

  /** Has the judge test the state as of the last read, whatever follows in this call. */
  markCheckpoint(): void {
    const last = this.#changes.at(-1);
    if (last) last.checkpoint = true;
  }

  /** Applies a fault's edits between two reads, so that what they change is told apart from play. */
  async inject(edits: Edit[]): Promise<void> {
    await this.read();
    await this.#bridge.edit({ edits });
    await this.read('fault');
  }

  /** Waits until the world is idle or awaits a choice, reads it, and hands over all that has changed. */
  async settle(): Promise<Change[]> {
    const { status, detail } = await this.#act({ type: 'settle' }, SETTLE_TICKS);
    if (status !== 'done')
      throw new BridgeError('lost', `The game never came to rest${detail ? `: ${detail}` : '.'}`);
    const changes = this.#changes;
    this.#changes = [];
    return changes;
  }

  takeEvening(): Mirror | undefined {
    const evening = this.#evening;
    this.#evening = undefined;
    return evening;
  }

  /** Hands over where the farmer has walked since this was last asked. */
  takeWalks(): Walk[] | undefined {
    return this.#walks.length > 0 ? this.#walks.splice(0) : undefined;
  }

  takeCompanionWalks(): CompanionWalk[] | undefined {
    return this.#crewWalks.take();
  }

  async #act(action: Action, ticks: number): Promise<CommandResult> {
    const from = this.#mirror.farmer;
    const result = await (this.#crew?.act(FARMER, action, ticks) ?? this.#actAlone(action, ticks));
    const walk = action.type === 'walk' && walkShown(from, action.path, this.#mirror);
    if (walk) this.#walks.push(walk);
    return result;
  }

  async #actAlone(action: Action, ticks: number): Promise<CommandResult> {
    const id = ++this.#commands;
    await this.#bridge.begin({ id, player: FARMER, ticks, action });
    const { ended } = await this.#bridge.advance({ ticks: ticks + 1 });
    const result = ended.find((one) => one.id === id);
    if (!result)
      throw new BridgeError('lost', `The game did not end a ${action.type} command within its budget.`);
    // The backend threw: that is the game breaking, and must not be scored as the model's wasted call.
    if (result.reason === 'error')
      throw new BridgeError('internal', result.detail ?? 'The game reported an error.');
    await this.read();
    return result;
  }
}
