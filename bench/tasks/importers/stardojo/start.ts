// Turns a task's `init_commands` into a scenario's `setup`. They are Python calls, and are only read as text.
import { STORY_QUESTS } from '../../../../harness/contract/protocol/community.js';
import { distance, type Point, samePoint } from '../../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { MEMBERSHIP } from '../../../../harness/contract/protocol/shops.js';
import { foldName, matchName } from '../../../../harness/contract/text/nearest.js';
import { labelOf } from '../../../../harness/tools/farmer/stacks.js';
import { isFloor } from '../../../../harness/tools/paths/ground.js';
import { type Shop, shops } from '../../../world/sim/mechanics/shops/tables.js';
import { Unimportable } from './checkout.js';

type Pair = [x: number, y: number];

export interface Start {
  time?: number;
  weather?: 'rain';
  location?: string;
  tile?: Pair;
  floor?: number;
  money?: number;
  backpack?: number;
  kitchen?: true;
  inventory?: Record<string, number>;
  orders?: Record<string, number>;
  friendship?: Record<string, number>;
  villagers?: Record<string, { location: string; tile: Pair }>;
  quests?: string[];
}

/** The game finds a map by any part of its name. */
function mapCalled({ maps }: GameState, written: string): string {
  const part = foldName(written).replaceAll(' ', '');
  const names = [...maps.keys()];
  const map = matchName(part, names) ?? names.find((name) => foldName(name).includes(part));
  if (!map) throw new Unimportable(`The simulator has no map "${written}".`);
  return map;
}

/** Our rooms are drawn from less than the game's maps, so a tile of theirs can be a wall of ours. */
function floorNear({ maps }: GameState, location: string, aim: Point, taken?: Point): Pair {
  const [{ x, y } = aim] = (maps.get(location)?.rows ?? [])
    .flatMap((row, y) => [...row].flatMap((ground, x) => (isFloor(ground) ? { x, y } : [])))
    .filter((at) => !taken || !samePoint(at, taken))
    .sort((a, b) => distance(a, aim) - distance(b, aim) || b.y - a.y);
  return [x, y];
}

export function shopOf(keeper: string): Shop | undefined {
  return shops().find((shop) => !shop.stall && foldName(shop.keeper) === foldName(keeper));
}

export function questWithId(id: string): string {
  const title = Object.keys(STORY_QUESTS).find((one) => STORY_QUESTS[one] === id);
  if (!title) throw new Unimportable(`The simulator has no quest with the id ${id}.`);
  return title;
}

type Args = Readonly<Record<string, string | undefined>>;

interface Command {
  /** In Python's order, each with its default after `=` if it has one. */
  readonly takes: string;
  apply(start: Start, args: Args, save: GameState): void;
}

function hold(start: Start, villager: string, location: string, { x, y }: Point): void {
  start.villagers = { ...start.villagers, [villager]: { location, tile: [x, y] } };
}

function put(start: Start, place: Pick<Start, 'location' | 'tile' | 'floor'>): void {
  Object.assign(start, { location: undefined, tile: undefined, floor: undefined }, place);
}

const pointIn = ({ x, y }: Args): Point => ({ x: Number(x), y: Number(y) });

const COMMANDS: Readonly<Record<string, Command>> = {
  add_item_by_name: {
    takes: 'name count=1 quality=0',
    apply(start, { name = '', count, quality }) {
      const label = labelOf({ name, quality: Number(quality) });
      start.inventory = { ...start.inventory, [label]: (start.inventory?.[label] ?? 0) + Number(count) };
    },
  },
  set_time: { takes: 'time', apply: (start, { time }) => Object.assign(start, { time: Number(time) }) },
  set_money: {
    takes: 'amount',
    apply: (start, { amount }) => Object.assign(start, { money: Number(amount) }),
  },
  set_backpack_size: {
    takes: 'size=36',
    apply: (start, { size }) => Object.assign(start, { backpack: Number(size) }),
  },
  rain: { takes: '', apply: (start) => Object.assign(start, { weather: 'rain' }) },
  upgrade_house: {
    takes: 'level=3',
    apply(start, { level }) {
      if (level !== '1') throw new Unimportable('The simulator has only the first upgrade of the house.');
      start.kitchen = true;
    },
  },
  joja_membership: { takes: '', apply: (start) => Object.assign(start, { orders: { [MEMBERSHIP]: 0 } }) },
  start_quest: {
    takes: 'id',
    apply: (start, { id = '' }) =>
      Object.assign(start, { quests: [...(start.quests ?? []), questWithId(id)] }),
  },
  npc_friendship: {
    takes: 'npc value',
    apply: (start, { npc = '', value }) =>
      Object.assign(start, { friendship: { ...start.friendship, [npc]: Number(value) } }),
  },
  warp_mine: { takes: 'level=1', apply: (start, { level }) => put(start, { floor: Number(level) }) },
  warp: {
    takes: 'location_name x= y=',
    apply(start, args, save) {
      const location = mapCalled(save, args.location_name ?? '');
      put(start, { location, tile: args.x && args.y ? floorNear(save, location, pointIn(args)) : undefined });
    },
  },
  warp_shop: {
    takes: 'npc',
    apply(start, { npc = '' }, save) {
      const shop = shopOf(npc);
      if (!shop) throw new Unimportable(`The simulator has no shop of "${npc}".`);
      const { keeper, post } = shop;
      if (save.villagers.has(keeper)) hold(start, keeper, post.location, post);
      // The counter lies between the two.
      const tile = floorNear(save, post.location, { x: post.x, y: post.y + 2 }, post);
      put(start, { location: post.location, tile });
    },
  },
  warp_character: {
    takes: 'npc location x y',
    apply: (start, args, save) =>
      hold(start, args.npc ?? '', mapCalled(save, args.location ?? ''), pointIn(args)),
  },
};

/** One argument: an optional keyword, and a string or a whole number. */
const ARGUMENT = /\s*(?:(\w+)\s*=\s*)?(?:"([^"\\]*)"|'([^'\\]*)'|(-?\d+))\s*(?:,|$)/gy;

function argsOf(text: string, takes: string): Args | undefined {
  const params = takes.split(' ').flatMap((param) => (param ? [param.split('=')] : []));
  const args = new Map(params.map(([name = '', usual]) => [name, usual]));
  const found = [...text.matchAll(ARGUMENT)];
  if (found.map(([whole]) => whole).join('') !== text) return undefined;
  for (const [index, [, keyword = params[index]?.[0] ?? '', double, single, number]] of found.entries()) {
    if (!args.has(keyword)) return undefined;
    args.set(keyword, double ?? single ?? number);
  }
  return [...args.values()].includes(undefined) ? undefined : Object.fromEntries(args);
}

export function startOf(commands: readonly string[], save: GameState): Start {
  const start: Start = {};
  for (const line of commands) {
    const [, name = '', text = ''] = /^\s*(\w+)\s*\((.*)\)\s*$/.exec(line) ?? [];
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    const args = command && argsOf(text.trim(), command.takes);
    if (!args) throw new Unimportable(`No key of a scenario's setup does ${line}.`);
    command.apply(start, args, save);
  }
  return start;
}
