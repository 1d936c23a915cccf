import { FarmType } from '../../../harness/contract/protocol/edits.js';
import { InputError } from '../../base/problems.js';
import { daysPlayedOn, fixedWeatherOn } from '../sim/core/calendar.js';
import { farmChart } from '../sim/core/charts.js';
import { FARM, HOUSE, isOpenGround, maps } from '../sim/core/maps.js';
import { startItem } from '../sim/core/saves.js';
import type { SaveStart, StartFarmer, StartTile } from '../sim/core/start.js';
import { RULEBOOK } from '../sim/worlds.js';
import type { Element } from './format/element.js';
import { type Building, readLocation, type SaveLocation } from './format/locations.js';
import { Tally, type Unmodelled } from './format/unmodelled.js';
import { startHouse } from './house.js';
import type { Save, SavePlayer } from './save.js';
import { startTiles } from './start-tiles.js';

/** 1.6 widened the bus stop on its west side. */
const BUS_STOP_SHIFT = 10;

/** The game numbers its first seven farms, and names the later ones. Undefined for a farm that a mod adds. */
function farmOf({ whichFarm }: Save): FarmType | undefined {
  if (whichFarm === 'MeadowlandsFarm') return 'meadowlands';
  return /^[0-6]$/.test(whichFarm) ? FarmType.options[Number(whichFarm)] : undefined;
}

/** Why the simulator cannot start from this save; null if it can. */
export function refusalOf(save: Save): string | null {
  const { farmType, date } = save;
  if (!farmOf(save)) return `The simulator has no map of the ${farmType} farm, only of the game's own eight.`;
  const inCalendar = date.day >= 1 && date.day <= 28 && date.year >= 1;
  return inCalendar ? null : `The simulator's calendar has no day ${date.day} of year ${date.year}.`;
}

function isBefore16({ gameVersion }: Save): boolean {
  return gameVersion === null || /^1\.[0-5](\.|$)/.test(gameVersion);
}

function startFarmer(player: SavePlayer, tally: Tally): StartFarmer {
  const { money, stamina, maxStamina, health, maxHealth, levels, experience, mail, bag } = player;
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

/** The valley's maps have their bushes and trees drawn in, and a save's rocks could close what ways remain. */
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
    const { name, animals, pets } = location;
    tally.add('animals', animals);
    tally.add('pets and horses', pets);
    if (name === HOUSE) continue;
    if (name === FARM || name === 'BusStop') {
      const shift = name === 'BusStop' && isBefore16(save) ? BUS_STOP_SHIFT : 0;
      tiles[name] = startTiles(location, tally).map((tile) => ({ ...tile, x: tile.x + shift }));
    } else if (maps().has(name)) tiles[name] = sketchedTiles(location, tally);
  }
  return tiles;
}

function startBuildings(save: Save, farm: FarmType, tally: Tally): Building[] {
  const { buildings } = save.farm;
  // The greenhouse was part of the map before it could be moved.
  const listed = buildings.some(({ type }) => type === 'Greenhouse');
  const all = [
    ...buildings,
    ...farmChart(farm).buildings.filter(({ type }) => type === 'Greenhouse' && !listed),
  ];
  for (const { type } of all)
    if (type !== 'Farmhouse' && type !== 'Shipping Bin') tally.add(`building: ${type}`);
  return all;
}

function convert(save: Save, tally: Tally): SaveStart {
  tally.add('other players', save.farmhands);
  const farm = farmOf(save) ?? 'standard';
  const indoors = save.locations.find(({ name }) => name === HOUSE);
  const house = indoors && startHouse(indoors, save.player.houseUpgrades, isBefore16(save), tally);
  const tiles: Record<string, readonly StartTile[]> = {
    ...tilesByMap(save, tally),
    [HOUSE]: house?.tiles ?? [],
  };
  const furnish = (name: string, inside: Element): void => {
    tiles[name] = startTiles(readLocation(inside), tally);
  };
  const start: SaveStart = {
    farm,
    house: house?.map,
    television: house?.television,
    date: save.date,
    weather: save.weather,
    // A save forecasts even the days whose weather is fixed, such as the rain of spring 3.
    forecast: save.tomorrow && !fixedWeatherOn(daysPlayedOn(save.date) + 1) ? [save.tomorrow] : [],
    farmer: startFarmer(save.player, tally),
    tiles,
    buildings: startBuildings(save, farm, tally),
  };
  const withBuildings = { ...save, buildings: start.buildings };
  const parts = [
    ...RULEBOOK.all('save').map((reading) => reading.player?.(save.player.element, tally)),
    ...RULEBOOK.all('save').map((reading) => reading.farm?.(withBuildings, tally, furnish)),
  ];
  for (const { name, soil } of save.locations.filter(({ name }) => !Object.hasOwn(tiles, name)))
    tally.add(`crops in ${name}`, soil.filter(({ crop }) => crop && !crop.wild).length);
  return Object.assign(start, ...parts, { interiors: parts.flatMap((part) => part?.interiors ?? []) });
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
