import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Action } from '../../contract/protocol/actions.js';
import { distance, samePoint } from '../../contract/protocol/geometry.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Villager } from '../../contract/protocol/state.js';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { matchName, unknownName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';
import { barrierTo } from '../paths/doors.js';
import { travelTo, walkBeside } from '../paths/walk.js';
import { countOf } from './bag.js';
import { closeMenu, notingMenu, quote } from './menus.js';
import { expects, questNews } from './quests.js';
import { findStack, NO_EFFECT, slotNamed } from './stacks.js';

/** The farmer outruns a villager, so each walk is shorter than the last. */
const MAX_WALKS = 12;
const GIFTS_A_WEEK = 2;

/** Follows a villager until a read shows them beside the farmer. Returns the villager, or the reason for failing. */
async function catchUp(game: GamePort, name: string, mayTravel: boolean): Promise<Villager | string> {
  for (let walks = 0; ; walks++) {
    const state = await game.read();
    const { villagers, farmer } = state;
    const villager = villagers.get(name);
    const barrier = villager && barrierTo(villager, state);
    if (barrier) return `${name} is on ${villager.location}, ${barrier}.`;
    const isHere = villager?.location === farmer.location;
    if (!villager || !(isHere || mayTravel))
      return `${name} is ${villager ? `on ${villager.location}, ` : ''}not on this map.`;
    if (isHere && distance(villager, farmer) === 1) return villager;
    if (walks === MAX_WALKS) return `${name} kept moving away.`;
    if (!isHere) {
      const journey = await travelTo(game, villager.location);
      const hasLeft = (await game.read()).villagers.get(name)?.location !== villager.location;
      // A door that locked on the way is no matter if they have come out of it.
      if (journey && (journey.reason || !hasLeft))
        return `did not reach ${name} on ${villager.location}: ${journey.why}.`;
      continue;
    }
    const walk = await walkBeside(game, villager);
    const moved = !samePoint((await game.read()).villagers.get(name) ?? villager, villager);
    if (walk && (walk.halts || !moved)) return `did not reach ${name}: ${walk.why}.`;
  }
}

function explainUngiven({ giftsToday, giftsThisWeek }: Villager): string | undefined {
  if (giftsToday > 0) return 'they have had a gift today';
  return giftsThisWeek >= GIFTS_A_WEEK ? `they have had ${GIFTS_A_WEEK} gifts this week` : undefined;
}

export const talk: Tool = defineTool({
  name: 'talk',
  description: 'On this map unless travel; or give.',
  args: z.object({ villager: z.string(), gift: z.string().optional(), travel: z.boolean().optional() }),
  async run({ villager, gift, travel = false }, game) {
    const state = await game.read();
    const name = matchName(villager, state.villagers.keys());
    if (!name) return refused(unknownName('villager', villager, state.villagers.keys()));
    const stack = gift?.trim() ? findStack(state.farmer.bag, gift) : undefined;
    if (typeof stack === 'string') return refused(stack);
    if (!stack && state.villagers.get(name)?.talkedToday && !expects(state, name))
      return refused(`you have talked to ${name} today.`);
    const was = await catchUp(game, name, travel);
    if (typeof was === 'string') return refused(was);

    const { farmer: before, quests } = await game.read();
    const journal = new Map(quests);
    const at = { x: was.x, y: was.y };
    const slot = slotNamed(before.bag, gift ?? '');
    const action: Action = stack ? { type: 'give', slot, ...at } : { type: 'interact', ...at };
    const { state: after, setback } = await act(game, action);
    const answer = setback ? null : after.farmer.menu;
    if (answer) await closeMenu(game);

    const { villagers, farmer, quests: left } = await game.read();
    const news = questNews(journal, left);
    const now = villagers.get(name) ?? was;
    const worked = stack
      ? (now.giftsToday > was.giftsToday || news !== '') &&
        countOf(farmer, stack.name) < countOf(before, stack.name)
      : now.talkedToday && (!was.talkedToday || !isDeepStrictEqual(journal, new Map(left)));
    const change = now.friendship - was.friendship;
    const friendship = `friendship ${change < 0 ? '' : '+'}${change}, now ${now.friendship}`;
    const why = setback?.why ?? (stack && explainUngiven(was)) ?? NO_EFFECT;
    const said = answer ? ` ${name}: ${quote(answer)}` : '';
    const result = worked
      ? done(
          `${stack ? `gave ${countOf(before, stack.name) - countOf(farmer, stack.name)} ${stack.name}` : 'talked'} to ${name}; ${friendship}.${news}${said}`,
        )
      : refused(`${stack ? `${name} did not take it` : `did not talk to ${name}`}: ${why}.${said}`);
    return answer ? notingMenu(game, result) : result;
  },
});
