import { samePoint } from '../../../harness/contract/protocol/geometry.js';
import { InputError } from '../../base/problems.js';
import { daysPlayedOn, fixedWeatherOn } from '../sim/core/calendar.js';
import { farmChart } from '../sim/core/charts.js';
import { atlas, FARM, HOUSE, isLand, isOpenGround, maps } from '../sim/core/maps.js';
import { startItem } from '../sim/core/saves.js';
import type { SaveStart, StartFarmer, StartTile } from '../sim/core/start.js';
import { RULEBOOK } from '../sim/worlds.js';
import type { Building, SaveLocation } from './format/locations.js';
import { Tally, type Unmodelled } from './format/unmodelled.js';
import type { Save, SavePlayer } from './save.js';
import { startTiles } from './start-tiles.js';

const STANDARD_FARM = '0';
/** 1.6 widened the bus stop on its west side. */
const BUS_STOP_SHIFT = 10;

/** Why the simulator cannot start from this save; null if it can. */
export function refusalOf({ whichFarm, farmType, date }: Save): string | null {
  if (whichFarm !== STANDARD_FARM) {
    return `The simulator has no map of the ${farmType} farm, only of the Standard farm.`;
  }
  const inCalendar = date.day >= 1 && date.day <= 28 && date.year >= 1;
  return inCalendar ? null : `The simulator's calendar has no day ${date.day} of year ${date.year}.`;
}

function isBefore16({ gameVersion }: Save): boolean {
  return gameVersion === null || /^1\.[0-5](\.|$)/.test(gameVersion);
}

function startFarmer(player: SavePlayer, tally: Tally): StartFarmer {
  const { money, stamina, maxStamina, health, maxHealth, levels, experience, mail, bag } = player;
  tally.add('professions', player.professions);
  tally.add('house upgrades', player.houseUpgrades);
  tally.add('letters', mail);
  return {
    money,
    stamina,
    maxStamina,
    health,
    maxHealth,
    levels,
    experience,
    mail,
    bag: bag.map((item) => item && startItem(item, tally)),
    water: Math.max(0, bag.find((item) => item?.water !== undefined)?.water ?? 0),
  };
}

/** The house is always the starter one, furnished as it comes, so only what fits in that is brought in. */
function houseTiles(house: SaveLocation, save: Save, tally: Tally): StartTile[] {
  const map = maps().get(HOUSE);
  const needed = [atlas().farmhouse.inside, ...(map?.spots ?? [])];
  const objects = house.objects.filter(
    (at) =>
      save.player.houseUpgrades === 0 && map && isLand(map, at) && !needed.some((p) => samePoint(p, at)),
  );
  tally.add('furniture in the house', house.features.length);
  tally.add('objects left out of the house', house.objects.length - objects.length);
  return startTiles({ ...house, objects, features: [] }, tally);
}

/** On a map that is only sketched, real trees and rocks could close the way, so they are left out. */
function sketchedTiles(location: SaveLocation, tally: Tally): StartTile[] {
  const { name, soil, trees, features } = location;
  const map = maps().get(name);
  const objects = location.objects.filter(
    (object) =>
      map &&
      RULEBOOK.all('save').some((reading) => reading.keepsOnSketch?.(object)) &&
      isOpenGround(map, object),
  );
  const all = soil.length + trees.length + features.length + location.objects.length;
  tally.add(`things left out of ${name}`, all - objects.length);
  return startTiles({ ...location, soil: [], trees: [], features: [], objects }, tally);
}

function tilesByMap(save: Save, tally: Tally): SaveStart['tiles'] {
  const tiles: Record<string, StartTile[]> = {};
  for (const location of save.locations) {
    const { name, soil, animals } = location;
    tally.add('animals', animals);
    if (name === HOUSE) tiles[name] = houseTiles(location, save, tally);
    else if (name === FARM || name === 'BusStop') {
      const shift = name === 'BusStop' && isBefore16(save) ? BUS_STOP_SHIFT : 0;
      tiles[name] = startTiles(location, tally).map((tile) => ({ ...tile, x: tile.x + shift }));
    } else if (maps().has(name)) tiles[name] = sketchedTiles(location, tally);
    else tally.add(`crops in ${name}`, soil.filter(({ crop }) => crop && !crop.wild).length);
  }
  return tiles;
}

function startBuildings(save: Save, tally: Tally): Building[] {
  const { buildings } = save.farm;
  // The greenhouse was part of the map before it could be moved.
  const listed = buildings.some(({ type }) => type === 'Greenhouse');
  const all = [...buildings, ...farmChart().buildings.filter(({ type }) => type === 'Greenhouse' && !listed)];
  for (const { type } of all)
    if (type !== 'Farmhouse' && type !== 'Shipping Bin') tally.add(`building: ${type}`);
  return all;
}

function convert(save: Save, tally: Tally): SaveStart {
  tally.add('other players', save.farmhands);
  const start: SaveStart = {
    date: save.date,
    weather: save.weather,
    // A save forecasts even the days whose weather is fixed, such as the rain of spring 3.
    forecast: save.tomorrow && !fixedWeatherOn(daysPlayedOn(save.date) + 1) ? [save.tomorrow] : [],
    farmer: startFarmer(save.player, tally),
    tiles: tilesByMap(save, tally),
    buildings: startBuildings(save, tally),
  };
  return Object.assign(
    start,
    ...RULEBOOK.all('save').map((reading) => reading.player?.(save.player.element, tally)),
  );
}

/** What the simulator leaves inert or leaves out. It comes from the conversion itself, so the two agree. */
export function unmodelledIn(save: Save): Unmodelled[] {
  const tally = new Tally();
  convert(save, tally);
  return tally.list();
}

/** The simulator's start state. Throws an `InputError` for a save that it cannot start from. */
export function toSaveStart(save: Save): SaveStart {
  const refusal = refusalOf(save);
  if (refusal) throw new InputError({ file: save.file, message: refusal });
  return convert(save, new Tally());
}
