import { z } from 'zod';
import { defineTool, done, type Tool } from '../../contract/session/tool.js';
import { animalDoor, tend } from './animals.js';
import { bomb } from './bombing.js';
import { build } from './building.js';
import { offer } from './bundles.js';
import { cook, craft, place } from './crafting.js';
import { mine } from './delving.js';
import { eat } from './eat.js';
import { clear, harvest, till, water } from './farming.js';
import { feed } from './feed.js';
import { fish } from './fishing.js';
import { inspect } from './inspect.js';
import { livestock } from './livestock.js';
import { collect, load } from './machines.js';
import { checkMail } from './mail.js';
import { withMineNews } from './mine-news.js';
import { ride } from './minecarts.js';
import { descend, fight } from './mining.js';
import { navigate, travel } from './moving.js';
import { donate } from './museum.js';
import { plant } from './planting.js';
import { quest } from './quests.js';
import { refill } from './refill.js';
import { respond } from './respond.js';
import { sleep, wait } from './resting.js';
import { sell } from './selling.js';
import { buy, stock } from './shopping.js';
import { chest, discard, ship } from './storing.js';
import { talk } from './talk.js';
import { watchTv } from './television.js';
import { useTotem } from './totems.js';

export const stop: Tool = defineTool({
  name: 'stop',
  description: 'End the episode.',
  args: z.object({ status: z.enum(['done', 'give_up']) }),
  run: async () => done('stopped.'),
});

const CORE = [
  navigate,
  travel,
  till,
  plant,
  water,
  harvest,
  clear,
  refill,
  inspect,
  wait,
  sleep,
  respond,
  stop,
];

/** Every tool costs tokens in every request, so a scenario may keep to the kits that bear on it. */
const KITS = {
  trade: [stock, buy, sell, ship],
  bag: [chest, eat, discard],
  crafting: [craft, place],
  social: [checkMail, talk],
  mining: [descend, fight],
  fishing: [fish],
  machines: [load, collect],
  cooking: [cook],
  animals: [tend, feed, animalDoor],
  livestock: [livestock],
  building: [build],
  delving: [mine, bomb],
  bundles: [offer],
  museum: [donate],
  quests: [quest],
  television: [watchTv],
  minecarts: [ride],
  totems: [useTotem],
  // Its tool answers from the simulator's tables, so the bench adds it.
  rules: [],
} satisfies Record<string, readonly Tool[]>;

type Kit = keyof typeof KITS;
export const KIT_NAMES = Object.keys(KITS) as [Kit, ...Kit[]];

/** What a scenario that names no kits is offered. It never grows, so that its requests stay as they were. */
export const DEFAULT_KITS: readonly Kit[] = ['trade', 'bag', 'crafting', 'social', 'mining', 'fishing'];

/** Each tool is wrapped once, so that it is the same object in every toolset. */
const OFFERED = new Map(
  [...CORE, ...Object.values(KITS).flat()].map((tool) => [tool, tool === stop ? tool : withMineNews(tool)]),
);

const toolsets = new Map<string, readonly Tool[]>();

/** The core comes first and the kits keep one order, so that scenarios share as much of a prefix as they can. */
export function toolsFor(kits: readonly Kit[] = DEFAULT_KITS): readonly Tool[] {
  const chosen = KIT_NAMES.filter((kit) => kits.includes(kit));
  const tools =
    toolsets.get(chosen.join()) ??
    [...CORE, ...chosen.flatMap((kit) => KITS[kit])].map((tool) => OFFERED.get(tool) ?? tool);
  toolsets.set(chosen.join(), tools);
  return tools;
}

/** The core and the default kits. */
export const FARMER_TOOLS: readonly Tool[] = toolsFor();
