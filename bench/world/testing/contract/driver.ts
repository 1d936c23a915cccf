import { expect } from 'vitest';
import type { Action, CommandResult } from '../../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { isNotable } from '../../../../harness/contract/protocol/facets.js';
import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import { type Bridge, OPERATIONS } from '../../../../harness/contract/protocol/messages.js';
import { Mirror } from '../../../../harness/contract/protocol/mirror.js';
import {
  Delta,
  FARMER,
  type Player,
  type Tile,
  type World,
} from '../../../../harness/contract/protocol/state.js';
import type { ToolResult } from '../../../../harness/contract/session/tool.js';
import { KIT_NAMES, toolsFor } from '../../../../harness/tools/farmer/toolset.js';
import { Watch } from '../../../judge/referee/watch.js';

export const PARSNIP_SEEDS = '(O)472';

/** Longer than a day and its night. */
const AMPLE_TICKS = 100_000;

/** The farmer's place in the yard, and the tile below it. */
export const STAND = { location: 'Farm', x: 64, y: 19 } as const;
export const BELOW = { location: 'Farm', x: 64, y: 20 } as const;

/** Edits that clear the ground south of the house and stand the farmer on it, with dry days ahead. */
export const YARD: readonly Edit[] = [
  { type: 'clear', location: 'Farm', x: 58, y: 17, width: 11, height: 8 },
  { type: 'place', ...STAND },
  { type: 'forecast', days: Array.from({ length: 8 }, () => 'sun') },
];

export const TO_BED: Edit = { type: 'place', location: 'FarmHouse', x: 9, y: 9 };

export function soil(at: Point, watered = false): Extract<Edit, { type: 'soil' }> {
  return { type: 'soil', location: 'Farm', x: at.x, y: at.y, watered };
}

export function crop(at: Point, seed: string, daysLeft: number, watered = false): Edit {
  return { ...soil(at, watered), crop: { seed, daysLeft, dead: false } };
}

/** Plays a bridge as the referee does, and checks every answer against the protocol's schemas. */
export class Driver {
  state = new Mirror();
  #id = 0;

  constructor(readonly bridge: Bridge) {}

  get farmer(): Player {
    return this.state.farmer;
  }

  get world(): World {
    return this.state.world;
  }

  player(id: string): Player {
    const player = this.state.players.get(id);
    if (!player) throw new Error(`There is no player named ${id}.`);
    return player;
  }

  tile(at: Point): Tile | undefined {
    return this.state.tile('Farm', at);
  }

  /** How many of an item the bag holds, in all qualities. */
  held(name: string, player = FARMER): number {
    return this.player(player).bag.reduce((sum, item) => sum + (item?.name === name ? item.count : 0), 0);
  }

  counters(): Record<string, number> {
    return Object.fromEntries(this.state.counters);
  }

  async reset(edits: readonly Edit[] = [], seed = 1, save: string | null = null): Promise<void> {
    await this.bridge.reset({ save, seed, edits: [...edits] });
    this.state = new Mirror();
    await this.read();
  }

  async read(): Promise<Delta> {
    const delta = Delta.parse(await this.bridge.read({ full: false }));
    this.state.apply(delta);
    return delta;
  }

  async edit(...edits: Edit[]): Promise<Delta> {
    await this.bridge.edit({ edits });
    return this.read();
  }

  /** Returns the command's id. */
  async begin(action: Action, ticks = AMPLE_TICKS, player = FARMER): Promise<number> {
    this.#id += 1;
    await this.bridge.begin({ id: this.#id, player, ticks, action });
    return this.#id;
  }

  /** Advances until the command in flight ends, then reads. */
  async finish(): Promise<CommandResult> {
    const { ended } = OPERATIONS.advance.result.parse(await this.bridge.advance({ ticks: AMPLE_TICKS }));
    const [result] = ended;
    if (result?.id !== this.#id || ended.length > 1) {
      throw new Error(`Command ${this.#id} alone should have ended, not ${JSON.stringify(ended)}.`);
    }
    await this.read();
    return result;
  }

  async act(action: Action, ticks = AMPLE_TICKS, player = FARMER): Promise<CommandResult> {
    await this.begin(action, ticks, player);
    return this.finish();
  }

  /** Has any player act. */
  order(player: string, action: Action): Promise<CommandResult> {
    return this.act(action, AMPLE_TICKS, player);
  }

  /** Advances until all of these commands have ended, then reads. The results are in the order of the ids. */
  async finishAll(...ids: number[]): Promise<CommandResult[]> {
    const results: CommandResult[] = [];
    while (results.length < ids.length) {
      const { ended } = OPERATIONS.advance.result.parse(await this.bridge.advance({ ticks: AMPLE_TICKS }));
      if (ended.length === 0) throw new Error(`Of commands ${ids}, only ${results.length} ended.`);
      results.push(...ended);
    }
    await this.read();
    results.sort((a, b) => a.id - b.id);
    expect(results.map(({ id }) => id)).toEqual(ids);
    return results;
  }

  /** Calls one of the farmer's tools, as the referee would for a model. */
  async call(name: string, args: object = {}): Promise<ToolResult> {
    const tool = toolsFor(KIT_NAMES).find((one) => one.name === name);
    if (!tool) throw new Error(`No tool is named ${name}.`);
    const watch = new Watch(this.bridge, this.state);
    const result = await tool.run(args, watch.port);
    await watch.settle();
    this.state = watch.state;
    return result;
  }

  /** Calls a tool that must succeed, and returns its text. */
  async succeed(name: string, args: object = {}): Promise<string> {
    const { ok, text } = await this.call(name, args);
    expect(ok, `${name}: ${text}`).toBe(true);
    return text;
  }

  walk(...path: [number, number][]): Promise<CommandResult> {
    return this.act({ type: 'walk', path });
  }

  /** The first slot that holds the item. */
  slot(name: string, player = FARMER): number {
    const slot = this.player(player).bag.findIndex((item) => item?.name === name);
    if (slot < 0) throw new Error(`The bag holds no ${name}.`);
    return slot;
  }

  use(name: string, { x, y }: Point = BELOW): Promise<CommandResult> {
    return this.act({ type: 'use', slot: this.slot(name), x, y });
  }

  put(name: string, count: number, { x, y }: Point = BELOW): Promise<CommandResult> {
    return this.act({ type: 'put', slot: this.slot(name), count, x, y });
  }

  /** Offers a gift, and closes the answer. */
  async give(name: string, { x, y }: Point = BELOW): Promise<void> {
    await this.act({ type: 'give', slot: this.slot(name), x, y });
    expect(this.farmer.menu?.kind).toBe('dialogue');
    await this.act({ type: 'close' });
  }

  interact({ x, y }: Point = BELOW): Promise<CommandResult> {
    return this.act({ type: 'interact', x, y });
  }

  /** Sleeps, and is back in the yard the next morning. */
  async night(): Promise<void> {
    await this.edit(TO_BED);
    expect(await this.act({ type: 'sleep' })).toMatchObject({ status: 'done' });
    await this.edit({ type: 'place', ...STAND });
  }

  /** The reads so far, folded together, must add up to a full read. */
  async expectMirrorToMatch(): Promise<void> {
    await this.read();
    const full = Delta.parse(await this.bridge.read({ full: true }));
    expect(this.state.snapshot()).toEqual(new Mirror(full).snapshot());
    const copy = this.state.copy();
    for (const location of this.state.maps.keys()) {
      const notable = [...this.state.tiles(location)].filter(([, tile]) => isNotable(tile));
      expect(Object.fromEntries(copy.notable(location))).toEqual(Object.fromEntries(notable));
    }
  }
}
