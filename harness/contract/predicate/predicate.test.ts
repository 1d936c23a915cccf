import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PLACES } from './fields/places.js';
import { TABLES, WORLD, wordsOf } from './fields/world.js';
import { compilePredicate } from './predicate.js';
import { compile, NAMES, NOW, START } from './testing/states.js';

const AREA = 'area(1,2,4,4)';
const VALUES = {
  worldReady: true,
  playerFree: true,
  location: 'Farm',
  tileX: 64,
  tileY: 17,
  time: 900,
  day: 9,
  season: 'summer',
  year: 2,
  daysPlayed: 149,
  weather: 'rain',
  money: 700,
  stamina: -1.3,
  maxStamina: 270,
  exhausted: true,
  health: 90,
  passedOut: false,
  menu: 'none',
  mailCount: 4,
  freeSlots: 2,
  wateringCanWater: 33,
  tilledTiles: 5,
  wateredTiles: 3,
  plantedCrops: 3,
  wateredCrops: 1,
  harvestableCrops: 1,
  deadCrops: 1,
  seedsSown: 3,
  harvested: 7,
  cleared: 5,
  'inventory.Parsnip Seeds': 20,
  'inventory.Wood': 0,
  'inventory.Speed-Gro': 2,
  "inventory.Pierre's List": 1,
  'inventory."Fish and Chips"': 3,
  'crops.Parsnip': 2,
  'sown.Green Bean': 1,
  'harvested.Parsnip': 7,
  'harvested.Green Bean': 0,
  'cleared.Dead Crop': 1,
  'tile(4,2).tilled': true,
  'tile(4,2).watered': true,
  'tile(2,2).watered': false,
  'tile(2,2).ripe': true,
  'tile(1,2).planted': true,
  'tile(3,2).planted': false,
  'tile(3,2).dead': true,
  'tile(3,2).crop': 'none',
  'tile(1,2).crop': 'Green Bean',
  'tile(1,3).thing': 'Stone',
  'tile(9,9).thing': 'none',
  'tile(1,3).blocked': true,
  'tile(4,3).blocked': false,
  'tile(BusStop,0,0).blocked': false,
  'tile(BusStop,1,0).blocked': true,
  'tile(BusStop,2,0).blocked': true,
  'tile(BusStop,3,0).blocked': true,
  [`${AREA}.tilledTiles`]: 4,
  [`${AREA}.wateredTiles`]: 3,
  [`${AREA}.plantedCrops`]: 2,
  [`${AREA}.wateredCrops`]: 1,
  [`${AREA}.harvestableCrops`]: 1,
  [`${AREA}.deadCrops`]: 1,
  [`${AREA}.debris`]: 3,
  [`${AREA}.weeds`]: 1,
  [`${AREA}.stones`]: 1,
  [`${AREA}.twigs`]: 1,
  [`${AREA}.grass`]: 1,
  [`${AREA}.trees`]: 1,
  [`${AREA}.stumps`]: 1,
  [`${AREA}.crops.Parsnip`]: 1,
  'area(BusStop,0,0,4,4).plantedCrops': 1,
  'map(Farm).plantedCrops': 2,
  'map(Farm).weeds': 1,
  'map(BusStop).plantedCrops': 1,
  'map(BusStop).weeds': 0,
  'start.map(Farm).plantedCrops': 0,
  'start.money': 500,
  'start.menu': 'letter',
  'start.wateringCanWater': 0,
  'start.inventory.Radish': 3,
  'start.tile(4,2).tilled': false,
};

test.each(Object.entries(VALUES))('%s reads %s, in any letter case', (field, value) => {
  const shouted = `${field} is ${value}`.toUpperCase();
  expect(compile(shouted).readings(NOW, START)).toEqual([{ field, value }]);
  expect(compile(shouted).test(NOW, START)).toBe(true);
  expect(compile(shouted, null).test(NOW, START)).toBe(true);
  expect(compile(`${field} != ${value}`).test(NOW, START)).toBe(false);
});

test.each([
  ['plantedCrops >= 15', false],
  ['day >= 9 and worldReady', true],
  ['worldReady is true, location is Farm, and playerFree is true', true],
  ['inventory.Parsnip   Seeds >= 20', true],
  ['inventory.Radish >= 1', true],
  ['money >= start.money + 200', true],
  ['money-start.money>200', false],
  ['inventory.Radish-start.inventory.Radish = -2', true],
  ['inventory.Speed-Gro-1 == 1', true],
  ['stamina == start.stamina - 1.9', true],
  ['money - (600 - 100) - 200 == 0', true],
  ['season is not spring', true],
  ['location is start.location', false],
  ["'farm' = location", true],
  ['location is BusStop or location is Farm', true],
  ['tile(1,2).crop is Green Bean and time >= 900', true],
  ['worldReady or passedOut and passedOut', true],
  ['(worldReady or passedOut) and passedOut', false],
  ['not money > 5 or not passedOut', true],
])('%s is %s', (text, holds) => {
  expect(compile(text).test(NOW, START)).toBe(holds);
});

test('describes its clauses, fields and places', () => {
  const predicate = compile(
    'Money > start.money, and (passedOut or\n MONEY < 5) and area(farm,4,4,1,2).debris > area(1,2,4,4).weeds',
  );
  expect(predicate.clauses(NOW, START)).toEqual([
    { text: 'Money > start.money', holds: true },
    { text: '(passedOut or MONEY < 5)', holds: false },
    { text: 'area(farm,4,4,1,2).debris > area(1,2,4,4).weeds', holds: true },
  ]);
  const fields = predicate.readings(NOW, START).map(({ field }) => field);
  expect(fields).toEqual(['money', 'start.money', 'passedOut', `${AREA}.debris`, `${AREA}.weeds`]);
  expect(predicate.areas).toEqual([{ location: 'Farm', rect: { from: { x: 1, y: 2 }, to: { x: 4, y: 4 } } }]);
});

test('reads the date only through the present day, season, year or daysPlayed', () => {
  const dated = ['day > 1', 'season is fall', 'not year = 1', 'daysPlayed > start.daysPlayed'];
  const undated = ['time > 900', 'start.day > 1', 'start.season is fall', 'weather is sun'];
  expect([...dated, ...undated].filter((text) => compile(text).readsDate)).toEqual(dated);
});

function errorsOf(text: string): string[] {
  const compiled = compilePredicate(text, NAMES);
  return compiled.ok ? [] : compiled.errors.map(({ column, message }) => `${column} ${message}`);
}

test('reports every name and type error at once', () => {
  expect(errorsOf('plantedCrop > 1, inventory.Parsnip Seed > mony, location is Farn, money')).toEqual([
    '1 Unknown field "plantedCrop". Did you mean "plantedCrops"?',
    '28 Unknown item "Parsnip Seed". Did you mean "Parsnip Seeds"?',
    '43 Unknown field "mony". Did you mean "money"?',
    '61 Unknown location "Farn". Did you mean "Farm"?',
    '67 "money" is a number. Compare it with something.',
  ]);
});

test.each([
  ['', '1 Expected a field, a number or a name, but the condition ends here.'],
  ['(day > 1', '9 Expected ")", but the condition ends here.'],
  ['day 5', '5 Expected "and", "or" or a comparison, but found "5".'],
  ['1 < day < 5', '9 Comparisons do not chain.'],
  ['money > 1,000', '10 A comma means "and".'],
  ['exhausted && passedOut', '11 Unexpected "&". Write "and".'],
  ['day => 2', '5 Unexpected "=". Write ">="'],
  ['time > 9:00', '9 Unexpected ":". A time is written as 900'],
  ['location is "Farm', '13 Unexpected "\\"". The quote is never closed.'],
  ['locaton is Farm', '1 Unknown field "locaton". Did you mean "location"?'],
  ['constructor', '1 Unknown field "constructor".'],
  ['season > 1', '1 "season" is the name of a season. A number is needed here.'],
  ['season is location', '11 "season" is the name of a season and "location" is the name of a location'],
  ['passedOut is 0', '14 "passedOut" is true or false and "0" is a number'],
  ['passedOut is yes', '14 "passedOut" is true or false, so it cannot be "yes".'],
  ['day is "5"', '8 Quoted text is a name.'],
  ['inventory > 1', '1 "inventory" needs a name after it'],
  ['money.gold > 1', '7 "money" has no parts'],
  ['start.start.day > 1', '1 "start" needs a field after it'],
  ['map.weeds > 0', '1 "map" takes the name of a map'],
  ['map(Farm,1,2).weeds > 0', '1 "map" takes the name of a map'],
  ['map(Farn).weeds > 0', '5 Unknown location "Farn". Did you mean "Farm"?'],
  ['tile(1).tilled', '1 "tile" takes 2 coordinates'],
  ['tile(1,2.5).tilled', '8 A coordinate is a whole number'],
  ['tile(Bustop,1,2).tilled', '6 Unknown location "Bustop". Did you mean "BusStop"?'],
  ['tile(1,2).tiled', '11 Unknown field "tiled". Did you mean "tilled"?'],
  ['area(0,0,999,999).debris > 0', '1 This area is too large.'],
  [`${'('.repeat(33)}true${')'.repeat(33)}`, '33 Nested too deeply.'],
  ['not '.repeat(900), '129 Nested too deeply.'],
  ['true and '.repeat(500), '4001 Too long.'],
])('refuses case %#', (text, error) => {
  expect(errorsOf(text).map((found) => found.slice(0, error.length))).toEqual([error]);
});

test('without a list of names it accepts any name, but no unknown field', () => {
  expect(compile('inventory.Moon Rock == 0 and location is not Moon', null).test(NOW, START)).toBe(true);
  expect(compilePredicate('mony > 1', null).ok).toBe(false);
});

test('the manual lists every field', () => {
  const read = (page: string) => readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');
  // Some mechanics list their fields on their own page, which this one links to.
  const manual = ['predicates.md', ...read('predicates.md').match(/(?<=\]\()[\w-]+\.md/g)].map(read).join();
  const words = [WORLD, ...Object.values(PLACES).map(({ table }) => table)].flatMap(wordsOf);
  expect(words.filter((word) => !new RegExp(`\`${word}[\`.]`).test(manual))).toEqual([]);
});

test.each(['fields', 'families'] as const)('no two mechanics give the same name to their %s', (kind) => {
  const names = TABLES.flatMap((table) => Object.keys(table[kind]));
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
