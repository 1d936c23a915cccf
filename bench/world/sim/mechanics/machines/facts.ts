import { amounts, type Fact, fact, general, type Secrets, saleOf, UNKNOWN } from '../../core/facts.js';
import { catalogue } from '../../core/items.js';
import { BEE_HOUSE, CRAB_POT, machineRules, machines, type Process, SEED_MAKER, TAPPER } from './tables.js';

function durationOf(minutes: number): string {
  const { minutesPerDay } = machineRules();
  return minutes < minutesPerDay
    ? `${minutes} minutes`
    : `${Number((minutes / minutesPerDay).toFixed(1))} days`;
}

function describeProcess(
  secrets: Secrets,
  { machine, input, count, fuel, minutes, output, makes, quality }: Process,
): string {
  const made = `${makes > 1 ? `${makes} ` : ''}${output}${quality > 0 ? ' of gold quality' : ''}`;
  return `${machine}: ${amounts({ [input]: count, ...fuel })} -> ${made} in ${durationOf(minutes)}, ${saleOf(secrets, output)}`;
}

/** A row that takes a whole category. */
function describeFlavored(secrets: Secrets, machine: string, output: string, minutes: number): string {
  const { of = [], times, plus } = catalogue().itemByName.get(output)?.flavors ?? {};
  const price = secrets.includes('prices')
    ? `price ${UNKNOWN}`
    : `sells for ${times} x its price${plus ? ` + ${plus}g` : ''}`;
  return `${machine}: any other ${of.join(' or ')} -> ${output} in ${durationOf(minutes)}, ${price}`;
}

export function facts(secrets: Secrets): Fact[] {
  const { processes, beeHouse, tapper, crabPot, seedMaker } = machineRules();
  const named = new Set(processes.map(({ machine, input }) => `${machine} ${input}`));
  const all = [...machines()].flatMap(([machine, byInput]) =>
    machine === SEED_MAKER ? [] : [...byInput.values()],
  );
  return [
    general(['machines'], `Machines: ${[...machines().keys()].join(', ')}`),
    ...all.map((process) => {
      const { machine, input, output } = process;
      return fact(
        [input, output, ...(named.has(`${machine} ${input}`) ? [machine] : [])],
        describeProcess(secrets, process),
      );
    }),
    ...processes.flatMap(({ machine, input, output, minutes }) =>
      input ? [] : fact([machine, output], describeFlavored(secrets, machine, output, minutes)),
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
