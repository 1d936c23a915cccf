import { Watch } from '../../../../bench/judge/referee/watch.js';
import { simulator } from '../../../../bench/world/sim/testing/support.js';
import { YARD } from '../../../../bench/world/testing/contract/driver.js';
import type { Edit, PLACEABLE } from '../../../contract/protocol/edits.js';
import type { Point } from '../../../contract/protocol/geometry.js';
import type { Bridge } from '../../../contract/protocol/messages.js';
import type { GameState } from '../../../contract/protocol/mirror.js';
import { Mirror } from '../../../contract/protocol/mirror.js';
import type { GamePort } from '../../../contract/protocol/port.js';
import type { ToolResult } from '../../../contract/session/tool.js';
import { KIT_NAMES, toolsFor } from '../toolset.js';

export interface Farm {
  readonly state: GameState;
  readonly port: GamePort;
  call(tool: string, args?: object, port?: GamePort): Promise<ToolResult>;
  edit(...edits: Edit[]): Promise<void>;
}

/** The farmer at (64,19) on spring 1, with the ground cleared as far as the pond and the road. */
export async function farm(...edits: Edit[]): Promise<Farm> {
  const bridge = simulator();
  const wide: Edit = { type: 'clear', location: 'Farm', x: 56, y: 15, width: 24, height: 15 };
  await bridge.reset({ save: null, seed: 1, edits: [wide, ...YARD, ...edits] });
  return farmOn(bridge);
}

/** The tools, on a world that has just been reset. */
export async function farmOn(bridge: Bridge): Promise<Farm> {
  const watch = new Watch(bridge, new Mirror(await bridge.read({ full: false })));
  return {
    state: watch.state,
    port: watch.port,
    async edit(...edits) {
      await bridge.edit({ edits });
      await watch.settle();
    },
    async call(name, args = {}, port = watch.port) {
      const tool = toolsFor(KIT_NAMES).find((one) => one.name === name);
      if (!tool) throw new Error(`No tool is named ${name}.`);
      const result = await tool.run(args, port);
      await watch.settle();
      return result;
    },
  };
}

export function thing(at: Point, kind: (typeof PLACEABLE)[number]): Edit {
  return { type: 'thing', location: 'Farm', ...at, kind };
}

/** The four tiles beside one. */
export function around({ x, y }: Point): Point[] {
  return [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ];
}
