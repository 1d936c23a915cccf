import {
  SEASONS,
  type Season,
  SKILLS,
  type Skill,
  type Weather,
} from '../../../harness/contract/protocol/state.js';
import { matchName } from '../../../harness/contract/text/nearest.js';
import { RULEBOOK } from '../sim/worlds.js';
import { findSaveFile } from './file.js';
import type { Element } from './format/element.js';
import { ITEM, readItem, type SaveItem } from './format/items.js';
import { keep, keepAll } from './format/keep.js';
import { locationWith, readLocation, type SaveLocation } from './format/locations.js';
import { readSaveXml } from './xml.js';

export interface SavePlayer {
  readonly money: number;
  readonly stamina: number;
  readonly maxStamina: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly maxItems: number;
  /** One entry per slot. */
  readonly bag: readonly (SaveItem | null)[];
  readonly levels: Readonly<Record<Skill, number>>;
  readonly experience: Readonly<Record<Skill, number>>;
  readonly houseUpgrades: number;
  /** Letters waiting. */
  readonly mail: number;
  /** The fields that mechanics have asked to keep. */
  readonly element: Element;
}

/** What is read of a save, in one shape for every version of the game. */
export interface Save {
  readonly file: string;
  /** Null for the oldest saves, which do not record it. */
  readonly gameVersion: string | null;
  readonly whichFarm: string;
  readonly farmType: string;
  readonly date: { readonly season: Season; readonly day: number; readonly year: number };
  readonly weather: Weather;
  readonly tomorrow: Weather | undefined;
  readonly player: SavePlayer;
  readonly farmhands: number;
  readonly farm: SaveLocation;
  /** Every map, the Farm too. */
  readonly locations: readonly SaveLocation[];
  /** The fields that mechanics have asked to keep. */
  readonly root: Element;
}

const KEEPS = RULEBOOK.all('save').flatMap((reading) => reading.keep ?? []);
const PLAYER = keep(
  `money Money stamina Stamina maxStamina MaxStamina health maxHealth maxItems MaxItems houseUpgradeLevel
  ${SKILLS.map((skill) => `${skill}Level`).join(' ')}`,
  {
    items: keep('', { Item: ITEM }),
    mailbox: keep('string'),
    experiencePoints: keep('int'),
  },
);
const SAVE = keep(
  `gameVersion whichFarm year currentSeason dayOfMonth
  isRaining isLightning isSnowing isDebrisWeather weatherForTomorrow`,
  {
    player: keepAll(PLAYER, ...KEEPS.map(({ player }) => player)),
    mailbox: keep('string'),
    farmhands: keep('', { Farmer: keep('name') }),
    locations: keep('', {
      GameLocation: keepAll(
        locationWith(keepAll(ITEM, keep('gatePosition'), ...KEEPS.map(({ object }) => object))),
        ...KEEPS.map(({ location }) => location),
      ),
    }),
  },
);

/** The order of a save's `experiencePoints`. */
const SKILL_ORDER: readonly Skill[] = ['farming', 'fishing', 'foraging', 'mining', 'combat'];
const MAX_SLOTS = 1000;
const FARM_TYPES = ['Standard', 'Riverland', 'Forest', 'Hill-top', 'Wilderness', 'Four Corners', 'Beach'];

/** The first that is set wins: a storm also rains. */
const WEATHER_FLAGS: readonly (readonly [string, Weather])[] = [
  ['isLightning', 'storm'],
  ['isRaining', 'rain'],
  ['isSnowing', 'snow'],
  ['isDebrisWeather', 'wind'],
];

/** Words since 1.6, and numbers before. */
const FORECASTS: readonly (readonly [Weather, readonly string[]])[] = [
  ['sun', ['Sun', 'Festival', 'Wedding', '0', '4', '6']],
  ['rain', ['Rain', 'GreenRain', '1']],
  ['wind', ['Wind', '2']],
  ['storm', ['Storm', '3']],
  ['snow', ['Snow', '5']],
];

function readPlayer(root: Element): SavePlayer {
  const player = root.need('player');
  const items = player.all('items/Item').map((item) => (item.nil ? null : readItem(item)));
  const maxItems = player.int('maxItems', 'MaxItems') ?? items.length;
  // A mobile save lists more slots than the backpack has.
  const slots = Math.max(maxItems, items.findLastIndex(Boolean) + 1);
  if (slots > MAX_SLOTS) player.refuse(`the bag has ${slots} slots, and the limit is ${MAX_SLOTS}`);
  const levels = SKILLS.map((skill) => [skill, player.int(`${skill}Level`) ?? 0]);
  const points = player.all('experiencePoints/int');
  const experience = SKILL_ORDER.map((skill, index) => [skill, points[index]?.asInt() ?? 0]);
  return {
    money: player.need('money', 'Money').asInt(),
    stamina: player.need('stamina', 'Stamina').asNumber(),
    maxStamina: player.need('maxStamina', 'MaxStamina').asInt(),
    health: player.int('health') ?? 100,
    maxHealth: player.int('maxHealth') ?? 100,
    maxItems,
    bag: Array.from({ length: slots }, (_, slot) => items[slot] ?? null),
    levels: Object.fromEntries(levels) as Record<Skill, number>,
    experience: Object.fromEntries(experience) as Record<Skill, number>,
    element: player,
    houseUpgrades: player.int('houseUpgradeLevel') ?? 0,
    // The mailbox was the world's before it was each player's.
    mail: (player.one('mailbox') ? player : root).all('mailbox/string').length,
  };
}

function readDate(root: Element): Save['date'] {
  const season = root.need('currentSeason');
  return {
    season:
      matchName(season.content, SEASONS) ?? season.refuse(`"${season.content.slice(0, 40)}" is no season`),
    day: root.need('dayOfMonth').asInt(),
    year: root.need('year').asInt(),
  };
}

/** A cabin that nobody has moved into has a farmhand with no name. */
function countFarmhands(root: Element): number {
  const paths = ['farmhands/Farmer', 'locations/GameLocation/buildings/Building/indoors/farmhand'];
  return paths.flatMap((path) => root.all(path)).filter((farmer) => farmer.text('name')).length;
}

/** Reads the game's own file or its folder, plain or gzipped. */
export async function readSave(path: string): Promise<Save> {
  const file = await findSaveFile(path);
  const root = await readSaveXml(file, keepAll(SAVE, ...KEEPS.map((more) => more.root)));
  const locations = root.all('locations/GameLocation').map(readLocation);
  const whichFarm = root.text('whichFarm') ?? '0';
  const tomorrow = root.text('weatherForTomorrow') ?? '';
  return {
    file,
    gameVersion: root.text('gameVersion') ?? null,
    whichFarm,
    farmType:
      FARM_TYPES[Number(whichFarm)] ?? whichFarm.replace(/(?<=.)Farm$/, '').replace(/^\d+$/, 'Type $&'),
    date: readDate(root),
    weather: WEATHER_FLAGS.find(([flag]) => root.flag(flag))?.[1] ?? 'sun',
    tomorrow: FORECASTS.find(([, words]) => words.includes(tomorrow))?.[0],
    player: readPlayer(root),
    farmhands: countFarmhands(root),
    farm: locations.find(({ name }) => name === 'Farm') ?? root.refuse('it has no location named Farm'),
    locations,
    root,
  };
}
