// The goals of the exploration and combat tasks.
import { BUNDLE_NAMES } from '../../../../harness/contract/protocol/community.js';
import { BOMBS } from '../../../../harness/contract/protocol/mines.js';
import { floorOf } from '../../../../harness/contract/protocol/state.js';
import { WEATHER_REPORT } from '../../../../harness/contract/protocol/television.js';
import { matchName } from '../../../../harness/contract/text/nearest.js';
import { catalogue } from '../../../world/sim/core/items.js';
import { CLEARED_FOR } from '../../planners/errand/fields.js';
import type { ErrandStep } from '../../planners/errand/index.js';
import { type Task, Unimportable } from './checkout.js';
import {
  all,
  broken,
  deed,
  field,
  type Goal,
  type Goals,
  holding,
  item,
  lackOf,
  type Setting,
  unmodelled,
} from './goal.js';
import { SKILL_GOALS } from './skill-goals.js';
import { questWithId } from './start.js';

function location({ object, tool }: Task, setting: Setting): Goal {
  const { save, start } = setting;
  const floor = floorOf(object);
  const byLift = tool === 'Elevator';
  const errand: ErrandStep = { do: 'go', target: object, using: byLift ? 'lift' : undefined };
  if (floor > 0)
    return { success: all(`mineLevel == ${floor}`, byLift && `deepestByLift >= ${floor}`), errand };
  if (save.blueprints.has(object))
    return { success: `${field('inside', object)} >= 1`, errand, flaw: lackOf([object], setting) };
  if (!save.maps.has(object)) throw new Unimportable(`The simulator has no map "${object}".`);
  if (!start.floor && object === (start.location ?? save.farmer.location))
    broken(`the farmer starts in ${object}`);
  const { friend } =
    [...save.maps.values()].flatMap(({ exits }) => exits).find(({ to }) => to === object) ?? {};
  if (friend)
    broken(`the door opens only at ${friend.points} of ${friend.name}'s friendship, which takes weeks`);
  return { success: `location is ${object}`, errand };
}

/** No deed counts the drops of trees and of the Farm's stones, so it is the gain that came from no other source. */
function gained(name: string, quantity: number): string {
  const owned = (when: string): string =>
    `${when}${field('inventory', name)} + ${when}${field('stored', name)}`;
  const others = ['bought', 'fromGeodes', 'rewarded', 'collected'].map((source) => field(source, name));
  return `${owned('')} >= ${[owned('start.'), ...others, quantity].join(' + ')}`;
}

/** An artifact comes from one spot in ten, and the Farm gets a spot about every tenth day. */
function isChancy(name: string): boolean {
  return catalogue().itemByName.get(name)?.category === 'artifact';
}

function harvest(task: Task, setting: Setting): Goal {
  const { quantity, tool = '' } = task;
  const name = item(task.object);
  if (BOMBS.has(tool)) return deed('blasted', 'mine', task);
  const plain = { ...task, tool: undefined };
  const byTool = (goal: Goal): Goal => ({ ...goal, success: all(goal.success, holding(task, setting)) });
  if (tool.endsWith('Hoe'))
    return byTool({ ...deed('dug', 'dig', plain), ...(isChancy(name) && { errand: undefined }) });
  if (tool && name in CLEARED_FOR)
    return byTool({
      success: gained(name, quantity),
      terms: 'Keep them. Bought ones do not count.',
      errand: { do: 'gather', target: name, count: quantity },
    });
  return tool.endsWith('Pickaxe') ? byTool(deed('mined', 'mine', plain)) : deed('foraged', 'gather', plain);
}

/** How each story quest is done. */
const STORY: Readonly<Record<string, ErrandStep | readonly ErrandStep[]>> = {
  Introductions: { do: 'greet', target: 'Introductions' },
  'How To Win Friends': [{ do: 'give', target: 'Lewis', using: 'Daffodil' }],
  'Getting Started': { do: 'gather', target: 'Parsnip' },
  'Raising Animals': { do: 'go', target: 'Coop' },
  Advancement: { do: 'make', target: 'Scarecrow' },
  'To The Beach': { do: 'go', target: 'Beach' },
  'Explore The Mine': { do: 'go', target: 'UndergroundMine5' },
  'Forging Ahead': [{ do: 'mine', target: 'Copper Ore' }, { do: 'sleep' }, { do: 'make', target: 'Furnace' }],
  Smelting: { do: 'produce', target: 'Copper Bar' },
  Initiation: { do: 'slay', target: 'Green Slime', count: 10 },
  Archaeology: { do: 'donate', target: 'Quartz' },
  'Rat Problem': { do: 'readScroll' },
};

function story({ object }: Task, { save, start }: Setting): Goal {
  const title = questWithId(object);
  // Clint brings this one, on the morning after the first ore.
  const comesLater = title === 'Forging Ahead';
  if (!comesLater && !save.quests.has(title) && !start.quests?.includes(title))
    broken(`"${title}" is not in its save's journal, and its commands do not start it`);
  if (title === 'Raising Animals' && save.buildings.has('Coop'))
    broken('its save already has the Coop that the quest asks for');
  return {
    success: `${field('questsDone', title)} >= 1`,
    kits: ['quests', 'bundles', 'museum'],
    errand: STORY[title],
  };
}

/** The names of the Vault's bundles. */
const VAULT = /^\d+g$/;

function bundle({ object }: Task, { save }: Setting): Goal {
  const name = matchName(object.replace(/ Bundle$/, '').replace(/^\d+$/, '$&g'), BUNDLE_NAMES);
  if (!name) throw new Unimportable(`The simulator has no bundle "${object}".`);
  const { room, status } = save.bundles.get(name) ?? {};
  return {
    success: `${field('bundlesDone', name)} >= 1`,
    kits: ['bundles'],
    errand: room === 'Crafts Room' ? { do: 'fillBundle', target: name } : undefined,
    flaw: status === 'open' ? undefined : lateScroll(VAULT.test(name)),
  };
}

function lateScroll(isVault: boolean): string {
  const vault = isVault ? ", and the Vault's appears only after four bundles" : '';
  return `Its save cannot read the scrolls until the farmer has met the Wizard${vault}.`;
}

export const EXPLORATION: Goals = {
  ...SKILL_GOALS,
  sleep: () => ({ success: 'daysPlayed > start.daysPlayed', fail: 'passedOut', errand: { do: 'sleep' } }),
  read: ({ quantity }) => ({ success: `lettersRead >= ${quantity}`, errand: { do: 'read' } }),
  watch: () => ({
    success: `${field('watched', WEATHER_REPORT)} >= 1`,
    kits: ['television'],
    errand: { do: 'watch' },
  }),
  exchange: unmodelled('Prize Tickets'),
  location,
  harvest,
  silo: (task, setting) => ({
    success: all(`hayCut >= ${task.quantity}`, holding(task, setting)),
    errand: { do: 'cutHay', count: task.quantity },
  }),
  bundle,
  repair({ object }, { save }) {
    if (object !== 'Bus Repair') throw new Unimportable(`No room is known to be for "${object}".`);
    const isOpen = save.bundles.get('2500g')?.status === 'open';
    return {
      // StarDojo takes either way.
      success: 'roomsDone.Vault >= 1 or paidFor.Bus Project >= 1',
      kits: ['bundles'],
      errand: [
        { do: 'buy', target: 'Joja Membership', using: 'JojaMart' },
        { do: 'sleep' },
        { do: 'buy', target: 'Bus Project', using: 'JojaMart' },
      ],
      flaw: isOpen ? undefined : lateScroll(true),
    };
  },
  museum({ object, quantity }, { start }) {
    const name = object === 'Item' ? undefined : item(object);
    return {
      success: `${name ? field('donated', name) : 'donated'} >= ${quantity}`,
      kits: ['museum'],
      errand:
        name && isChancy(name) && !start.inventory?.[name]
          ? undefined
          : { do: 'donate', target: name, count: quantity },
    };
  },
  quit: ({ quantity }) => ({
    success: `questsDropped >= ${quantity}`,
    kits: ['quests'],
    errand: { do: 'dropQuest', count: quantity },
  }),
  reward: ({ quantity }) => ({
    success: `questsClaimed >= ${quantity}`,
    kits: ['quests'],
    errand: { do: 'claimReward', count: quantity },
  }),
  complete_help: ({ quantity }) => ({
    success: `requestsDone >= ${quantity}`,
    kits: ['quests'],
    errand: { do: 'helpOut', count: quantity },
  }),
  complete_story: story,
};

export const COMBAT: Goals = {
  ...SKILL_GOALS,
  kill({ object, quantity, tool }) {
    // The game's own name for it.
    const monster = object === 'Fly' ? 'Cave Fly' : object;
    return {
      success: `${tool ? field('slainWith', item(tool), monster) : field('slain', monster)} >= ${quantity}`,
      errand: { do: 'slay', target: monster, count: quantity, using: tool },
    };
  },
};
