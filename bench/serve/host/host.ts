import { setImmediate, setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { type Bridge, BridgeError } from '../../../harness/contract/protocol/messages.js';
import { Mirror } from '../../../harness/contract/protocol/mirror.js';
import { FARMER } from '../../../harness/contract/protocol/state.js';
import { refused, type Tool, type ToolResult } from '../../../harness/contract/session/tool.js';
import { unknownName } from '../../../harness/contract/text/nearest.js';
import { drawPicture } from '../../../harness/observe/picture/draw.js';
import { describeFrame } from '../../../harness/observe/pictured.js';
import { type BridgeData, bridgeData } from '../../../harness/tools/companions/bridge-data.js';
import { Crew, type CrewPort } from '../../../harness/tools/companions/crew.js';
import { STARDEW_TOOLS } from '../../../harness/tools/companions/tools.js';

const RETRY_MS = 500;

/** The 25 tools on a world that nobody scores, shortcuts included. */
export interface FreePlay {
  readonly tools: readonly Tool[];
  /** Calls run one at a time, in the order made. Bad arguments and a lost game give `ok: false`. */
  call(name: string, args: unknown): Promise<ToolResult>;
  /** The object in `bridge_data.json`, read afresh, even during a call. Rejects if the game is lost. */
  snapshot(): Promise<BridgeData>;
  /** A PNG of a player's surroundings, with a line that says where they are. Undefined if there is no such player. */
  look(player: string): Promise<{ text: string; picture: Uint8Array } | undefined>;
  /** Stops the modes, and refuses the calls that have not begun. The bridge stays open. */
  close(): Promise<void>;
}

/** `bridge` has been reset or attached, and nobody else may read it. `live` says that its world runs by itself. */
export async function openFreePlay(bridge: Bridge, { live }: { live: boolean }): Promise<FreePlay> {
  // A full read does not reset the backend's record of changes, so an ordinary read has to come first.
  await bridge.read({ full: false });
  const state = new Mirror(await bridge.read({ full: true }));
  const crew = new Crew({
    begin: (command) => bridge.begin(command),
    advance: (args) => bridge.advance(args),
    cancel: (args) => bridge.cancel(args),
    read: async () => state.apply(await bridge.read({ full: false })),
    shortcut: async (edits) => void (await bridge.edit({ edits })),
    wallClock: () => new Date(),
    state,
    live,
  });
  const port: CrewPort = {
    crew,
    act: (action, ticks) => crew.act(FARMER, action, ticks),
    read: () => crew.read(),
  };
  let closed = false;
  let calls: Promise<unknown> = Promise.resolve();

  async function keepUp(): Promise<void> {
    while (live && !closed) {
      // The next call or snapshot meets the same failure, and reports it. A person may yet load their save again.
      const failure = await crew.turn().catch((error: unknown) => error);
      if (failure instanceof BridgeError && failure.code === 'lost') return;
      await (failure ? setTimeout(RETRY_MS) : setImmediate());
    }
  }

  async function run(name: string, args: unknown): Promise<ToolResult> {
    if (closed) return refused('Free play has ended.');
    const names = STARDEW_TOOLS.map((tool) => tool.name);
    const tool = STARDEW_TOOLS[names.indexOf(name)];
    if (!tool) return refused(unknownName('tool', name, names));
    const parsed = tool.args.safeParse(args ?? {});
    if (!parsed.success) return refused(z.prettifyError(parsed.error));
    try {
      return await tool.run(parsed.data, port);
    } catch (error) {
      if (error instanceof BridgeError) return refused(`The game failed: ${error.message}`);
      throw error;
    }
  }

  const running = keepUp();
  return {
    tools: STARDEW_TOOLS,
    call(name, args) {
      const result = calls.then(() => run(name, args));
      calls = result.catch(() => undefined);
      return result;
    },
    snapshot: async () => bridgeData(await crew.read(), crew.orders, new Date()),
    async look(player) {
      const now = await crew.read();
      const subject = now.players.get(player);
      return subject && { text: describeFrame(now, subject), picture: await drawPicture(now, subject) };
    },
    async close() {
      closed = true;
      await Promise.all([running, calls]);
      await crew.halt().catch((error: unknown) => {
        if (!(error instanceof BridgeError)) throw error;
      });
    },
  };
}
