// Bundles, the museum and the journal. Each shows only if the scenario has its kit.
import { sum } from '../base/collections.js';
import { type Bundle, heldFor, type Quest, ROOMS } from '../contract/protocol/community.js';
import type { GameState } from '../contract/protocol/mirror.js';
import type { Briefing } from '../contract/session/session.js';
import type { Tool } from '../contract/session/tool.js';
import { itemsOf } from '../tools/farmer/bag.js';
import { formatNeed, offer, SHUT } from '../tools/farmer/bundles.js';
import { donate, museumIn } from '../tools/farmer/museum.js';
import { quest } from '../tools/farmer/quests.js';

function offers({ tools }: Briefing, tool: Tool): boolean {
  return tools.some(({ name }) => name === tool.name);
}

function formatBundle([name, { needs, missing, gold }]: [string, Bundle], { farmer }: GameState): string {
  if (gold !== undefined) return name;
  const list = needs.map((need, index) => {
    // A bundle may ask for the same thing twice, and one stack meets only one of those.
    const alike = needs.slice(0, index + 1).filter(({ ids }) => ids[0] === need.ids[0]);
    const asked = sum(alike, ({ count }) => count);
    return formatNeed(need) + (heldFor(need, farmer.bag) >= asked ? '*' : '');
  });
  return `${name}: ${missing < needs.length ? `any ${missing} of ` : ''}${list.join(', ')}`;
}

/** All that each unfinished bundle needs, a line to a room, so that planning for them costs no call. */
export function describeBundles(state: GameState, briefing: Briefing): string[] {
  if (!offers(briefing, offer) || state.bundles.size === 0) return [];
  const all = [...state.bundles];
  const left = all.filter(([, { missing }]) => missing > 0);
  const status = left[0]?.[1].status;
  const shut = status === 'locked' || status === 'unreadable' ? ` For now ${SHUT[status]}.` : '';
  const rewards = all.flatMap(([, { missing, reward }]) => (missing === 0 && reward?.name) || []);
  const rooms = ROOMS.flatMap((room) => {
    const inside = left.filter(([, bundle]) => bundle.room === room);
    const hidden = inside[0]?.[1].status === 'hidden' ? ' (opens after more bundles)' : '';
    return inside.length > 0
      ? `${room}${hidden}. ${inside.map((one) => formatBundle(one, state)).join('; ')}`
      : [];
  });
  return [
    `Bundles: ${all.length - left.length} of ${all.length} done.${shut} Still needed (* is in your bag):`,
    ...rooms,
    ...(rewards.length > 0 ? [`Rewards waiting: ${rewards.join(', ')}`] : []),
  ];
}

export function describeMuseum(state: GameState, briefing: Briefing): string[] {
  const museum = offers(briefing, donate) && museumIn(state);
  if (!museum) return [];
  const { wanted, pieces, rewards, desk } = museum;
  const fresh = new Set(itemsOf(state.farmer).flatMap(({ id, name }) => (wanted.includes(id) ? name : [])));
  const waiting =
    rewards.length > 0 ? ` Rewards waiting: ${rewards.map(({ name }) => name).join(', ')}.` : '';
  return [
    `The museum (${desk.location}) has: ${pieces.join(', ') || 'nothing'}. It lacks, of your bag: ${[...fresh].join(', ') || 'nothing'}.${waiting}`,
  ];
}

function formatQuest([title, one]: [string, Quest], { world }: GameState): string {
  const { status, objective, have, need, item, greet, gold, lastDay } = one;
  if (status === 'done') return `Quest "${title}" is done, with ${gold}g to claim.`;
  const parts = [
    objective +
      (status === 'active' && need > 1 && !item && (have > 0 || greet) ? ` (${have} of ${need})` : ''),
    ...(status === 'active' && greet ? [`not yet: ${greet.join(', ')}`] : []),
    ...(gold > 0 ? [`pays ${gold}g`] : []),
    ...(lastDay === undefined ? [] : [`ends ${lastDay > world.daysPlayed ? 'tomorrow night' : 'tonight'}`]),
  ];
  return `${status === 'posted' ? 'Help Wanted notice, not accepted,' : 'Quest'} "${title}": ${parts.join('; ')}.`;
}

export function describeQuests(state: GameState, briefing: Briefing): string[] {
  return offers(briefing, quest) ? [...state.quests].map((one) => formatQuest(one, state)) : [];
}
