import { startTestHost, type TestHost } from '../../../bench/testing/test-host.js';
import type { Action, CommandResult } from '../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import type { Bridge } from '../../../harness/contract/protocol/messages.js';
import { Mirror } from '../../../harness/contract/protocol/mirror.js';
import { FARMER } from '../../../harness/contract/protocol/state.js';

export interface Play extends AsyncDisposable {
  readonly host: TestHost;
  readonly bridge: Bridge;
  act(action: Action, ticks?: number): Promise<CommandResult>;
  state(): Promise<Mirror>;
}

export const IN_THE_FIELD: Edit = { type: 'place', location: 'Farm', x: 64, y: 20 };
export const SLOT = { axe: 0, hoe: 1, can: 2, pickaxe: 3, scythe: 4, given: 5 } as const;

/** A test host of its own, on a new farm. */
export async function play(edits: Edit[] = [], env: Record<string, string> = {}): Promise<Play> {
  const host = await startTestHost(env);
  const { bridge } = await host.connect();
  await bridge.reset({ save: null, seed: 1, edits });
  let id = 0;
  return {
    host,
    bridge,
    async act(action, ticks = 2000) {
      await bridge.begin({ id: ++id, player: FARMER, ticks, action });
      const [result] = (await bridge.advance({ ticks })).ended;
      if (!result) throw new Error(`${action.type} outlived its budget of ${ticks} ticks.`);
      return result;
    },
    state: async () => new Mirror(await bridge.read({ full: true })),
    [Symbol.asyncDispose]: host.stop,
  };
}
