import { sum } from '../../../base/collections.js';
import { facetsOf } from '../../protocol/facets.js';
import { BROKEN_BRIDGE, LANDMARKS } from '../../protocol/grounds.js';
import { MONSTERS } from '../../protocol/mines.js';
import type { GameState } from '../../protocol/mirror.js';
import { COMPANIONS, floorOf, Menu, SEASONS, SKILLS, WEATHERS } from '../../protocol/state.js';
import { WEEKDAYS, weekdayOf } from '../../text/clock.js';
import { foldName, matchName } from '../../text/nearest.js';

import {
  amount,
  CLEARABLE,
  CROP,
  deeds,
  deedsBy,
  facet,
  flag,
  ITEM,
  LOCATION,
  NONE,
  number,
  oneOf,
  VILLAGER,
  type WorldFields,
} from './table.js';

/** The shipped items that a harvest of the same crop accounts for. */
function shippedHarvest({ counters }: GameState): number {
  let total = 0;
  for (const [key, count] of counters) {
    if (key.startsWith('shipped.'))
      total += Math.min(count, counters.get(key.replace('shipped', 'harvested')) ?? 0);
  }
  return total;
}

/** No count can tell these from crops in older soil, so the tiles are compared with the start. */
function cropsInNewSoil(now: GameState, start: GameState): number {
  return [...now.maps.keys()]
    .flatMap((location) =>
      [...now.notable(location)].filter(([key]) => !start.notable(location).get(key)?.soil),
    )
    .filter(([, tile]) => facetsOf(tile).includes('planted')).length;
}

function friendship({ villagers }: GameState, name: string): number {
  return villagers.get(matchName(name, villagers.keys()) ?? name)?.friendship ?? 0;
}

function level({ farmer }: GameState, name: string): number {
  const skill = matchName(name, SKILLS);
  return skill ? farmer.levels[skill] : 0;
}

/** Counts only the maps that a player is on, because a backend may forget any other floor of the mines. */
function monstersMet({ monsters, players }: GameState): number {
  const manned = new Set([...players.values()].map(({ location }) => location));
  return [...monsters.values()].filter(({ location }) => manned.has(location)).length;
}

/** Deeds that are counted in items: each is a total, and a family by item. */
const ITEM_DEEDS = ['shipped', 'crafted', 'bought', 'sold', 'eaten', 'foraged', 'caught'];

/** The date, the farmer, and the deeds of the default kits. */
export const BASICS: WorldFields = {
  fields: {
    worldReady: flag(({ world }) => world.ready),
    time: number(({ world }) => world.time),
    day: { type: 'number', isDate: true, read: ({ world }) => world.day },
    season: { type: oneOf('season', SEASONS), isDate: true, read: ({ world }) => world.season },
    year: { type: 'number', isDate: true, read: ({ world }) => world.year },
    daysPlayed: { type: 'number', isDate: true, read: ({ world }) => world.daysPlayed },
    weekday: { type: oneOf('weekday', WEEKDAYS), isDate: true, read: ({ world }) => weekdayOf(world.day) },
    weather: { type: oneOf('weather', WEATHERS), read: ({ world }) => world.weather },

    playerFree: flag(({ farmer }) => farmer.free),
    location: { type: LOCATION, read: ({ farmer }) => farmer.location },
    tileX: number(({ farmer }) => farmer.x),
    tileY: number(({ farmer }) => farmer.y),
    money: number(({ farmer }) => farmer.money),
    stamina: number(({ farmer }) => farmer.stamina),
    maxStamina: number(({ farmer }) => farmer.maxStamina),
    exhausted: flag(({ farmer }) => farmer.exhausted),
    health: number(({ farmer }) => farmer.health),
    passedOut: flag(({ farmer }) => farmer.passedOut),
    menu: {
      type: oneOf('menu', [NONE, ...Menu.shape.kind.options]),
      read: ({ farmer }) => farmer.menu?.kind ?? NONE,
    },
    mailCount: number(({ farmer }) => farmer.mail),
    freeSlots: number(({ farmer }) => farmer.bag.filter((item) => !item).length),
    wateringCanWater: number(({ farmer }) => farmer.can?.water ?? 0),

    tilledTiles: facet('tilled'),
    wateredTiles: facet('wet'),
    plantedCrops: facet('planted'),
    wateredCrops: facet('watered'),
    harvestableCrops: facet('ripe'),
    deadCrops: facet('dead'),
    cropsInNewSoil: { type: 'number', tool: null, read: (now, _, start) => cropsInNewSoil(now, start) },

    seedsSown: number((state) => deeds(state, 'sown')),
    harvested: number((state) => deeds(state, 'harvested')),
    cleared: number((state) => deeds(state, 'cleared')),
    ...Object.fromEntries(
      [...ITEM_DEEDS, 'gifted', 'talked', 'slain'].map((deed) => [
        deed,
        number((state) => deeds(state, deed)),
      ]),
    ),
    shippedHarvest: number(shippedHarvest),
    friendship: number(({ villagers }) => sum([...villagers.values()], (one) => one.friendship)),
    lettersRead: number(({ counters }) => counters.get('lettersRead') ?? 0),
    mineLevel: number(({ farmer }) => floorOf(farmer.location)),
    deepest: number(({ counters }) => counters.get('deepest') ?? 0),
    monsters: number(monstersMet),
    companions: number(({ players }) => COMPANIONS.filter((name) => players.has(name)).length),
    stored: facet('stored'),
    bin: number(({ bin }) => sum(bin, (item) => item.count)),
  },
  families: {
    inventory: { members: ITEM, read: ({ farmer }, item) => amount(farmer.bag, item) },
    crops: { members: CROP, read: (state, crop) => state.count(`crop.${foldName(crop)}`) },
    wateredCrops: { members: CROP, read: (state, crop) => state.count(`watered.${foldName(crop)}`) },
    sown: deedsBy('sown', CROP),
    harvested: deedsBy('harvested', CROP),
    cleared: deedsBy(
      'cleared',
      oneOf('thing to clear', [...CLEARABLE, ...LANDMARKS, BROKEN_BRIDGE.name, 'Dead Crop']),
    ),
    ...Object.fromEntries(ITEM_DEEDS.map((deed) => [deed, deedsBy(deed, ITEM)])),
    gifted: { ...deedsBy('gifted', VILLAGER), parts: ITEM },
    talked: deedsBy('talked', VILLAGER),
    slain: deedsBy('slain', oneOf('monster', MONSTERS)),
    friendship: { members: VILLAGER, read: friendship },
    stored: { members: ITEM, read: (state, item) => state.count(`stored.${foldName(item)}`) },
    placed: { members: ITEM, read: (state, item) => state.count(`placed.${foldName(item)}`) },
    bin: { members: ITEM, read: ({ bin }, item) => amount(bin, item) },
    level: { members: oneOf('skill', SKILLS), read: level },
  },
};
