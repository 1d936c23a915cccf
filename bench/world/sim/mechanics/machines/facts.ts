import { amounts, type Fact, fact, general, type Secrets, saleOf, UNKNOWN } from '../../core/facts.js';
import { catalogue } from '../../core/items.js';
import {
  BAIT_MAKER,
  BEE_HOUSE,
  CRAB_POT,
  CRYSTALARIUM,
  LIGHTNING_ROD,
  MUSHROOM_LOG,
  machineRules,
  machines,
  mushrooms,
  type Process,
  processesOf,
  type Result,
  resultsOf,
  SEED_MAKER,
  TAPPER,
} from './tables.js';

function durationOf(minutes: number): string {
  const { minutesPerDay } = machineRules();
  return minutes < minutesPerDay
    ? `${minutes} minutes`
    : `${Number((minutes / minutesPerDay).toFixed(1))} days`;
}

function timeOf({ minutes, byMorning }: Pick<Process, 'minutes' | 'byMorning'>): string {
  return byMorning ? 'by the next morning' : `in ${durationOf(minutes)}`;
}

function describeResult({ output, makes: [least, most] }: Result): string {
  return `${most > least ? `${least}-${most} ` : least > 1 ? `${least} ` : ''}${output}`;
}

function describeProcess(secrets: Secrets, process: Process): string {
  const { machine, input, count, fuel, output, quality, instead } = process;
  const usual = `${describeResult(resultsOf(process)[0])}${quality > 0 ? ' of gold quality' : ''}`;
  const others = instead.map(
    (other) => `; ${Math.round(100 * other.chance)}% give ${describeResult(other)} instead`,
  );
  return `${machine}: ${amounts({ [input]: count, ...fuel })} -> ${usual} ${timeOf(process)}, ${saleOf(secrets, output)}${others.join('')}`;
}

/** A row that takes a whole category. */
function describeFlavored(secrets: Secrets, row: Omit<Process, 'input'>): string {
  const { machine, output, count, fuel } = row;
  const { of = [], times, plus } = catalogue().itemByName.get(output)?.flavors ?? {};
  const price = secrets.includes('prices')
    ? `price ${UNKNOWN}`
    : `sells for ${times} x its price${plus ? ` + ${plus}g` : ''}`;
  const hasNamed = machineRules().processes.some((other) => other.machine === machine && other.input);
  const takes = `${count > 1 ? `${count} of ` : ''}any ${hasNamed ? 'other ' : ''}${of.join(' or ')}`;
  const fuelled = Object.keys(fuel).length > 0 ? ` and ${amounts(fuel)}` : '';
  return `${machine}: ${takes}${fuelled} -> ${describeResult(resultsOf({ ...row, input: '' })[0])} ${timeOf(row)}, ${price}`;
}

function describeLog(): string {
  const { nights, range, most, byTree } = machineRules().mushroomLog;
  const lots = Object.entries(byTree).map(([tree, lot]) => `${tree} for ${Object.keys(lot)[0]}`);
  return `${MUSHROOM_LOG}: 1-${most} of ${mushrooms().join(' or ')} every ${nights} nights, sooner in rain. Wild trees within ${range} tiles add to the number and the quality, and grown ones sway the kind: ${lots.join(', ')}`;
}

export function facts(secrets: Secrets): Fact[] {
  const { processes, beeHouse, tapper, crabPot, seedMaker, crystalarium, lightningRod, wormBins } =
    machineRules();
  const named = new Set(processes.map(({ machine, input }) => `${machine} ${input}`));
  const listed = [...machines().keys()];
  // These two take every crop or every fish alike, and one line says so.
  const all = listed
    .filter((machine) => machine !== SEED_MAKER && machine !== BAIT_MAKER)
    .flatMap(processesOf);
  return [
    general(['machines'], `Machines: ${listed.join(', ')}`),
    fact([MUSHROOM_LOG], describeLog()),
    ...all.map((process) => {
      const { machine, input, output } = process;
      return fact(
        [input, output, ...(named.has(`${machine} ${input}`) ? [machine] : [])],
        describeProcess(secrets, process),
      );
    }),
    ...processes.flatMap((row) =>
      row.input ? [] : fact([row.machine, row.output], describeFlavored(secrets, row)),
    ),
    fact(
      [CRYSTALARIUM],
      `${CRYSTALARIUM}: copies a ${crystalarium.of.join(' or ')} again after each collection, in ${durationOf(crystalarium.minutes)} for most. Ask for the gem.`,
    ),
    fact(
      [LIGHTNING_ROD, lightningRod.output],
      `${LIGHTNING_ROD} on the Farm: a ${lightningRod.output} on the morning after a storm. Lightning comes about ${lightningRod.bolts} times in one.`,
    ),
    ...Object.entries(wormBins).map(([machine, worms]) =>
      fact([machine, worms.output], `${machine}: ${describeResult(worms)} each morning`),
    ),
    fact(
      [SEED_MAKER],
      `${SEED_MAKER}: a crop -> ${seedMaker.makes.join('-')} of its seeds in ${durationOf(seedMaker.minutes)}`,
    ),
    fact(
      [BEE_HOUSE, 'Honey'],
      `${BEE_HOUSE}: Honey every ${beeHouse.nights} nights outdoors, but not in ${beeHouse.restsIn}. A ripe flower within ${beeHouse.range} steps flavors it.`,
    ),
    ...Object.entries(tapper).map(([tree, { output, nights }]) =>
      fact(
        [TAPPER, output],
        `${TAPPER} on ${tree}: ${output} every ${nights} nights, ${saleOf(secrets, output)}`,
      ),
    ),
    ...(['sea', 'fresh'] as const).map((water) => {
      const catches = Object.keys(crabPot[water]);
      return fact(
        [CRAB_POT, ...catches],
        `${CRAB_POT}, baited, in ${water} water: each night one of ${catches.join(', ')} or trash`,
      );
    }),
  ];
}
