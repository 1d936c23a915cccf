import type { Season, Weather } from '../../../harness/contract/protocol/state.js';
import { MATURE } from '../sim/mechanics/clearing/things.js';
import type { Building, SaveLocation } from './format/locations.js';
import type { Unmodelled } from './format/unmodelled.js';
import type { Save } from './save.js';
import { refusalOf, unmodelledIn } from './start.js';

/** Counts of the Farm map alone. */
interface FarmDescription {
  readonly tilledTiles: number;
  readonly wateredTiles: number;
  readonly liveCrops: number;
  readonly deadCrops: number;
  readonly wateredCrops: number;
  readonly harvestReadyCrops: number;
  /** At every stage, stumps too. */
  readonly trees: number;
  readonly matureTrees: number;
  readonly fruitTrees: number;
  readonly weeds: number;
  readonly stones: number;
  readonly twigs: number;
  readonly buildings: readonly Building[];
}

/** The JSON of `bench save FILE --json`. */
export interface SaveDescription {
  readonly gameVersion: string | null;
  readonly whichFarm: string;
  readonly farmType: string;
  readonly year: number;
  readonly season: Season;
  readonly day: number;
  readonly weather: Weather;
  readonly money: number;
  readonly stamina: number;
  readonly maxStamina: number;
  readonly maxItems: number;
  readonly inventory: readonly { slot: number; name: string; stack: number }[];
  readonly farm: FarmDescription;
  readonly simulator: { playable: boolean; refusal: string | null; unmodelled: Unmodelled[] };
}

function describeFarm({ soil, trees, features, objects, buildings }: SaveLocation): FarmDescription {
  const live = soil.filter(({ crop }) => crop && !crop.dead);
  const named = (name: string): number => objects.filter(({ item }) => item.name === name).length;
  return {
    tilledTiles: soil.length,
    wateredTiles: soil.filter(({ wet }) => wet).length,
    liveCrops: live.length,
    deadCrops: soil.filter(({ crop }) => crop?.dead).length,
    wateredCrops: live.filter(({ wet }) => wet).length,
    harvestReadyCrops: live.filter(({ crop }) => crop?.daysLeft === 0).length,
    trees: trees.length,
    matureTrees: trees.filter(({ stage, stump }) => stage >= MATURE && !stump).length,
    fruitTrees: features.filter(({ type }) => type === 'FruitTree').length,
    weeds: named('Weeds'),
    stones: named('Stone'),
    twigs: named('Twig'),
    buildings,
  };
}

export function describeSave(save: Save): SaveDescription {
  const { gameVersion, whichFarm, farmType, date, weather, player } = save;
  const refusal = refusalOf(save);
  return {
    gameVersion,
    whichFarm,
    farmType,
    year: date.year,
    season: date.season,
    day: date.day,
    weather,
    money: player.money,
    stamina: player.stamina,
    maxStamina: player.maxStamina,
    maxItems: player.maxItems,
    inventory: player.bag.flatMap((item, slot) =>
      item ? [{ slot, name: item.name, stack: item.stack }] : [],
    ),
    farm: describeFarm(save.farm),
    simulator: { playable: refusal === null, refusal, unmodelled: unmodelledIn(save) },
  };
}

/** For a terminal, without a final line end. */
export function formatSave(save: SaveDescription): string {
  const { farm, simulator } = save;
  const bag = save.inventory.map(({ name, stack }) => (stack > 1 ? `${name} x${stack}` : name));
  const rows: [string, string][] = [
    ['Farm', `${save.farmType}, game version ${save.gameVersion ?? 'not recorded'}`],
    ['Date', `${save.season} ${save.day}, year ${save.year}, ${save.weather}`],
    ['Farmer', `${save.money}g, stamina ${save.stamina}/${save.maxStamina}`],
    ['Bag', `${bag.join(', ') || 'empty'} (${bag.length} of ${save.maxItems} slots)`],
    ['Soil', `${farm.tilledTiles} tilled, ${farm.wateredTiles} wet`],
    [
      'Crops',
      `${farm.liveCrops} live (${farm.harvestReadyCrops} ripe, ${farm.wateredCrops} watered), ${farm.deadCrops} dead`,
    ],
    ['Trees', `${farm.trees} wild (${farm.matureTrees} mature), ${farm.fruitTrees} fruit`],
    ['Debris', `weeds ${farm.weeds}, stones ${farm.stones}, twigs ${farm.twigs}`],
    ['Buildings', farm.buildings.map(({ type }) => type).join(', ') || 'none listed'],
    ['Simulator', simulator.refusal ?? 'Can start from this save.'],
  ];
  const lines = rows.map(([label, value]) => `${label.padEnd(11)}${value}`);
  if (simulator.unmodelled.length > 0) lines.push('', 'Not modelled (inert, or left out):');
  for (const { what, count } of simulator.unmodelled) lines.push(`${String(count).padStart(6)}  ${what}`);
  // Names come from the file, and must not steer the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}
