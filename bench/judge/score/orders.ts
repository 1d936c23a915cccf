import { COMPANIONS } from '../../../harness/contract/protocol/state.js';
import type { Mode, Orders } from '../../../harness/contract/session/orders.js';
import type { CallEvent } from '../trace/events.js';

// The judge's own list: the game keeps no modes, and the harness's word on them is not taken.
const MODE_OF: Readonly<Record<string, string>> = {
  stardew_follow: 'follow',
  stardew_stay: 'idle',
  stardew_farm: 'farm',
  stardew_mine: 'mine',
  stardew_fish: 'fish',
};

export type SavedOrders = readonly (readonly [subject: string, order: unknown])[];

const AT_START: SavedOrders = COMPANIONS.flatMap(
  (name): SavedOrders => [
    [`mode ${name}`, 'idle'],
    [`combat ${name}`, false],
  ],
);

/** What the companions have been told so far, from the calls alone. */
export class StandingOrders {
  readonly #told: Map<string, unknown>;

  constructor(saved: SavedOrders = AT_START) {
    this.#told = new Map(saved);
  }

  save(): SavedOrders {
    return [...this.#told];
  }

  /** For the companions among `players`. How their work is going is in no call. */
  of(players: Iterable<string>): Map<string, Orders> {
    const present = new Set(players);
    return new Map(
      COMPANIONS.filter((name) => present.has(name)).map((name) => {
        const mode = this.#told.get(`mode ${name}`) as Mode;
        return [
          name,
          { mode, autoCombat: this.#told.get(`combat ${name}`) === true, status: 'not recorded' },
        ];
      }),
    );
  }

  /** Whether a call changed them. `changedState` tells a spawn from one that found both there. */
  follow({ decision, result }: CallEvent, changedState: boolean): boolean {
    if (decision.kind !== 'call' || !result.ok) return false;
    const { tool, args } = decision;
    if (tool === 'stardew_set_mode') return this.#set(`mode ${args.target}`, args.mode);
    if (tool === 'stardew_set_auto_combat') return this.#set(`combat ${args.companion}`, args.enabled);
    const mode = tool === 'stardew_spawn' && changedState ? 'follow' : MODE_OF[tool];
    return mode !== undefined && COMPANIONS.map((name) => this.#set(`mode ${name}`, mode)).includes(true);
  }

  #set(key: string, value: unknown): boolean {
    const changed = this.#told.get(key) !== value;
    this.#told.set(key, value);
    return changed;
  }
}
