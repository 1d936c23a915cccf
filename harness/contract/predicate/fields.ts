import { type Animal, PETS } from '../protocol/animals.js';
import { STATS } from '../protocol/buffs.js';
import { facetsOf } from '../protocol/facets.js';
import { type Point, type Rect, tileKey, tilesOf } from '../protocol/geometry.js';
import { MACHINE_STATUSES } from '../protocol/machines.js';
import type { GameState } from '../protocol/mirror.js';
import { hayInSilos, hungryIn } from '../protocol/ranch.js';
import {
  COMPANIONS,
  floorOf,
  GROUND,
  type Item,
  Menu,
  type Player,
  SEASONS,
  SKILLS,
  type Tile,
  WEATHERS,
} from '../protocol/state.js';
import { WEEKDAYS, weekdayOf } from '../text/clock.js';
import { foldName, matchName } from '../text/nearest.js';

/** The names that a predicate may use, beyond those that the protocol fixes. */
export interface Names {
  readonly items: readonly string[];
  readonly crops: readonly string[];
  readonly locations: readonly string[];
  readonly villagers: readonly string[];
}

export interface Area {
  readonly location: string;
  readonly rect: Rect;
}

/** An area, or with no `rect` the whole map. */
type Region = Pick<Area, 'location'> & Partial<Area>;

export type Value = string | number | boolean;

/** The values of a text field, or the members of a family. */
export interface Vocabulary {
  readonly what: string;
  known(names: Names): readonly string[];
}

interface Listed {
  /** A director is told of the field only where this tool is offered; with null, never. Any predicate may use it. */
  readonly tool?: string | null;
}

/** `Scope` is the part of the world that the field is about. */
export interface Field<Scope> extends Listed {
  readonly type: 'number' | 'boolean' | Vocabulary;
  readonly isDate?: boolean;
  read(state: GameState, scope: Scope, start: GameState): Value;
}

/** Counts by name, such as `inventory.<Item>`. */
export interface Family<Scope> extends Listed {
  readonly members: Vocabulary;
  /** A second name may follow, as in `gifted.Lewis.Leek`. `read` then gets both, joined by a dot. */
  readonly parts?: Vocabulary;
  read(state: GameState, member: string, scope: Scope): number;
}

export interface FieldTable<Scope> {
  readonly fields: Readonly<Record<string, Field<Scope>>>;
  readonly families: Readonly<Record<string, Family<Scope>>>;
}

const NONE = 'none';
const CLEARABLE = ['Weeds', 'Stone', 'Twig', 'Grass', 'Tree', 'Sapling', 'Stump', 'Copper Node'];
const CLUMPS = ['Boulder', 'Large Stump', 'Large Log'];

export const LOCATION: Vocabulary = { what: 'location', known: (names) => names.locations };
const ITEM: Vocabulary = { what: 'item', known: (names) => names.items };
const CROP: Vocabulary = { what: 'crop', known: (names) => names.crops };
const VILLAGER: Vocabulary = { what: 'villager', known: (names) => names.villagers };

const MONSTERS = ['Green Slime', 'Bug', 'Duggy', 'Rock Crab'];

const oneOf = (what: string, values: readonly string[]): Vocabulary => ({ what, known: () => values });

const number = (read: (state: GameState) => number): Field<unknown> => ({ type: 'number', read });
const flag = (read: (state: GameState) => boolean): Field<unknown> => ({ type: 'boolean', read });
const facet = (name: string): Field<unknown> => number((state) => state.count(name));

/** The sum of a deed's counters, or of those for `member`. */
function deeds({ counters }: GameState, deed: string, member?: string): number {
  const wanted = member === undefined ? undefined : foldName(`${deed}.${member}.`);
  let total = 0;
  for (const [key, count] of counters) {
    if (key.startsWith(`${deed}.`) && (wanted === undefined || foldName(`${key}.`).startsWith(wanted)))
      total += count;
  }
  return total;
}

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

function deedsBy(deed: string, members: Vocabulary): Family<unknown> {
  return { members, read: (state, member) => deeds(state, deed, member) };
}

function amount(stacks: readonly (Item | null)[], name: string): number {
  const wanted = foldName(name);
  return stacks.reduce((sum, item) => sum + (item && foldName(item.name) === wanted ? item.count : 0), 0);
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

const ofMachines = <T extends Listed>(field: T): T => ({ ...field, tool: 'load' });
const ofCooking = <T extends Listed>(field: T): T => ({ ...field, tool: 'cook' });

function buff({ buffs }: GameState, name: string): number {
  const stat = matchName(name, STATS) ?? '';
  return [...buffs.values()].reduce((sum, { effects }) => sum + (effects[stat] ?? 0), 0);
}

const ofAnimals = <T extends Listed>(field: T): T => ({ ...field, tool: 'tend' });
const ANIMALS = [
  'White Chicken',
  'Brown Chicken',
  'Duck',
  'Rabbit',
  'White Cow',
  'Brown Cow',
  'Goat',
  'Sheep',
  'Pig',
  ...PETS,
];

function animalCount(wanted: (animal: Animal) => boolean): Field<unknown> {
  return ofAnimals(number(({ animals }) => [...animals.values()].filter(wanted).length));
}

export const WORLD: FieldTable<undefined> = {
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
    lettersRead: number(({ counters }) => counters.get('lettersRead') ?? 0),
    mineLevel: number(({ farmer }) => floorOf(farmer.location)),
    deepest: number(({ counters }) => counters.get('deepest') ?? 0),
    monsters: number(monstersMet),
    companions: number(({ players }) => COMPANIONS.filter((name) => players.has(name)).length),
    stored: facet('stored'),
    bin: number(({ bin }) => bin.reduce((sum, item) => sum + item.count, 0)),

    workingMachines: ofMachines(facet('machine.working')),
    readyMachines: ofMachines(facet('machine.ready')),
    loaded: ofMachines(number((state) => deeds(state, 'loaded'))),
    collected: ofMachines(number((state) => deeds(state, 'collected'))),
    cooked: ofCooking(number((state) => deeds(state, 'cooked'))),

    animals: animalCount(() => true),
    unpettedAnimals: animalCount(({ pettedToday }) => !pettedToday),
    animalsOutside: animalCount(({ type, home, location }) => !PETS.includes(type) && location !== home),
    fullPetBowls: animalCount(({ bowl }) => bowl?.watered === true),
    hungryAnimals: ofAnimals(
      number((state) => [...state.buildings.keys()].reduce((sum, home) => sum + hungryIn(state, home), 0)),
    ),
    openAnimalDoors: ofAnimals(
      number(({ buildings }) => [...buildings.values()].filter(({ animalDoor }) => animalDoor?.open).length),
    ),
    siloHay: ofAnimals(number(hayInSilos)),
    hayCut: ofAnimals(number(({ counters }) => counters.get('hayCut') ?? 0)),
    hayPlaced: ofAnimals(number(({ counters }) => counters.get('hayPlaced') ?? 0)),
    petted: ofAnimals(number((state) => deeds(state, 'petted'))),
    produce: ofAnimals(number((state) => deeds(state, 'produce'))),
  },
  families: {
    inventory: { members: ITEM, read: ({ farmer }, item) => amount(farmer.bag, item) },
    crops: { members: CROP, read: (state, crop) => state.count(`crop.${foldName(crop)}`) },
    wateredCrops: { members: CROP, read: (state, crop) => state.count(`watered.${foldName(crop)}`) },
    sown: deedsBy('sown', CROP),
    harvested: deedsBy('harvested', CROP),
    cleared: deedsBy('cleared', oneOf('thing to clear', [...CLEARABLE, 'Dead Crop'])),
    ...Object.fromEntries(ITEM_DEEDS.map((deed) => [deed, deedsBy(deed, ITEM)])),
    gifted: { ...deedsBy('gifted', VILLAGER), parts: ITEM },
    talked: deedsBy('talked', VILLAGER),
    slain: deedsBy('slain', oneOf('monster', MONSTERS)),
    friendship: { members: VILLAGER, read: friendship },
    stored: { members: ITEM, read: (state, item) => state.count(`stored.${foldName(item)}`) },
    placed: { members: ITEM, read: (state, item) => state.count(`placed.${foldName(item)}`) },
    bin: { members: ITEM, read: ({ bin }, item) => amount(bin, item) },
    level: { members: oneOf('skill', SKILLS), read: level },
    loaded: ofMachines(deedsBy('loaded', { ...ITEM, what: 'machine' })),
    collected: ofMachines(deedsBy('collected', ITEM)),
    cooked: ofCooking(deedsBy('cooked', ITEM)),
    buff: ofCooking<Family<undefined>>({ members: oneOf('stat', STATS), read: buff }),
    petted: ofAnimals(deedsBy('petted', oneOf('animal', ANIMALS))),
    produce: ofAnimals(deedsBy('produce', ITEM)),
  },
};

function ofCompanion<T extends Value>(
  type: Field<string>['type'],
  absent: T,
  read: (player: Player) => T,
): Field<string> {
  return {
    type,
    read({ players }, name) {
      const player = players.get(name);
      return player ? read(player) : absent;
    },
  };
}

/** The fields after `Companion1.` or `Companion2.`. A companion that does not exist is on no map and owns nothing. */
export const COMPANION: FieldTable<string> = {
  fields: {
    location: ofCompanion(
      { ...LOCATION, known: (names) => [NONE, ...names.locations] },
      NONE,
      (one) => one.location,
    ),
    tileX: ofCompanion('number', 0, ({ x }) => x),
    tileY: ofCompanion('number', 0, ({ y }) => y),
    mineLevel: ofCompanion('number', 0, ({ location }) => floorOf(location)),
    stamina: ofCompanion('number', 0, ({ stamina }) => stamina),
    health: ofCompanion('number', 0, ({ health }) => health),
    passedOut: ofCompanion('boolean', false, ({ passedOut }) => passedOut),
  },
  families: {
    inventory: {
      members: ITEM,
      read: ({ players }, item, name) => amount(players.get(name)?.bag ?? [], item),
    },
  },
};

function hasFacet(state: GameState, location: string, at: Point, name: string): boolean {
  const tile = state.tile(location, at);
  return tile !== undefined && facetsOf(tile).includes(name);
}

function tilesIn(state: GameState, { location, rect }: Region): Tile[] {
  if (!rect) return [...state.tiles(location).values()];
  const tiles = state.tiles(location);
  return tilesOf(rect)
    .map((at) => tiles.get(tileKey(at)))
    .filter((tile) => tile !== undefined);
}

function countIn(state: GameState, region: Region, name: string): number {
  let count = 0;
  for (const tile of tilesIn(state, region)) if (facetsOf(tile).includes(name)) count++;
  return count;
}

function isBlocked(state: GameState, { location, rect: { from } }: Area): boolean {
  const map = state.maps.get(location);
  const ground = map ? map.rows[from.y]?.[from.x] : GROUND.firm;
  return (ground !== GROUND.diggable && ground !== GROUND.firm) || !!state.tile(location, from)?.blocked;
}

function tileHas(name: string): Field<Area> {
  return { type: 'boolean', read: (state, { location, rect }) => hasFacet(state, location, rect.from, name) };
}

function areaCount(name: string): Field<Region> {
  return { type: 'number', read: (state, area) => countIn(state, area, name) };
}

/** What the chests of a tile or an area hold. */
const STORED: Family<Region> = {
  members: ITEM,
  read: (state, item, region) =>
    tilesIn(state, region).reduce((sum, { thing }) => sum + amount(thing?.items ?? [], item), 0),
};

const TILE: FieldTable<Area> = {
  fields: {
    tilled: tileHas('tilled'),
    watered: tileHas('wet'),
    planted: tileHas('planted'),
    ripe: tileHas('ripe'),
    dead: tileHas('dead'),
    blocked: { type: 'boolean', read: isBlocked },
    crop: {
      type: { what: 'crop', known: (names) => [NONE, ...names.crops] },
      read: (state, { location, rect }) => {
        const crop = state.tile(location, rect.from)?.crop;
        return crop && !crop.dead ? crop.name : NONE;
      },
    },
    thing: {
      type: { what: 'thing', known: (names) => [NONE, ...CLEARABLE, ...CLUMPS, ...names.items] },
      read: (state, { location, rect }) => state.tile(location, rect.from)?.thing?.name ?? NONE,
    },
    machine: ofMachines<Field<Area>>({
      type: oneOf('machine status', [NONE, ...MACHINE_STATUSES]),
      read: (state, { location, rect }) => state.tile(location, rect.from)?.thing?.machine?.status ?? NONE,
    }),
  },
  families: { stored: STORED },
};

/** What follows `area(...)` or `map(...)`. */
export const AREA: FieldTable<Region> = {
  fields: {
    tilledTiles: areaCount('tilled'),
    wateredTiles: areaCount('wet'),
    plantedCrops: areaCount('planted'),
    wateredCrops: areaCount('watered'),
    harvestableCrops: areaCount('ripe'),
    deadCrops: areaCount('dead'),
    debris: areaCount('debris'),
    weeds: areaCount('thing.weeds'),
    stones: areaCount('thing.stone'),
    twigs: areaCount('thing.twig'),
    grass: areaCount('thing.grass'),
    trees: areaCount('thing.tree'),
    stumps: areaCount('thing.stump'),
    pickups: areaCount('thing.pickup'),
    workingMachines: ofMachines(areaCount('machine.working')),
    readyMachines: ofMachines(areaCount('machine.ready')),
  },
  families: {
    crops: { members: CROP, read: (state, crop, area) => countIn(state, area, `crop.${foldName(crop)}`) },
    placed: { members: ITEM, read: (state, item, area) => countIn(state, area, `placed.${foldName(item)}`) },
    stored: STORED,
  },
};

export interface Place {
  readonly table: FieldTable<Area>;
  readonly coordinates: number;
  readonly example: string;
}

export const PLACES: Readonly<Record<string, Place>> = {
  tile: { table: TILE, coordinates: 2, example: 'tile(62,20).tilled' },
  area: { table: AREA, coordinates: 4, example: 'area(58,18,68,24).debris' },
};

export function wordsOf({ fields, families }: FieldTable<never>): string[] {
  return [...new Set([...Object.keys(fields), ...Object.keys(families)])];
}

/** The words that a field can begin with. */
export const FIELD_WORDS: readonly string[] = [
  ...wordsOf(WORLD),
  ...Object.keys(PLACES),
  'map',
  ...COMPANIONS,
  'start',
];
