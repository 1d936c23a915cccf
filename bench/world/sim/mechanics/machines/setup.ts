import { z } from 'zod';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { defineSetup, Name, type SetupPart, scattered } from '../../core/setup.js';
import {
  BEE_HOUSE,
  CRAB_POT,
  flavorOf,
  LIGHTNING_ROD,
  MUSHROOM_LOG,
  machineRules,
  machines as machineTable,
  mushrooms,
  processesOf,
  TAPPER,
} from './tables.js';

interface Batch {
  readonly output: string;
  readonly makes: number;
  readonly minutes: number;
}

/** All that a machine can be making. A crab pot shows only a catch that is ready. */
function batchesOf(machine: string): Batch[] {
  const { minutesPerDay, beeHouse, tapper, crabPot, lightningRod, wormBins, mushroomLog } = machineRules();
  const after = (nights: number, output = ''): Batch => ({
    output,
    makes: 1,
    minutes: nights * minutesPerDay,
  });
  if (machine === BEE_HOUSE) return [after(beeHouse.nights, flavorOf('Honey'))];
  if (machine === TAPPER) return [after(tapper.oak.nights, tapper.oak.output)];
  if (machine === LIGHTNING_ROD) return [after(1, lightningRod.output)];
  if (machine === MUSHROOM_LOG) return mushrooms().map((name) => after(mushroomLog.nights, name));
  const worms = wormBins[machine];
  if (worms) return [{ ...after(1, worms.output), makes: worms.makes[0] }];
  if (machine !== CRAB_POT) return processesOf(machine);
  return [...Object.keys({ ...crabPot.sea, ...crabPot.fresh }), ...crabPot.trash].map((name) =>
    after(0, name),
  );
}

const MOST_LISTED = 12;

function cannotMake(machine: string, making: string): string {
  const outputs = [...new Set(batchesOf(machine).map(({ output }) => output))];
  const hint =
    outputs.length > MOST_LISTED ? unknownName('output', making, outputs) : `It makes ${outputs.join(', ')}.`;
  return `A ${machine} cannot make "${making}". ${hint}`;
}

/** Empty, unless it is `making` something. With `minutesLeft` at 0 that is ready. */
const Machines = z.strictObject({
  ...scattered,
  machine: Name,
  making: Name.optional(),
  minutesLeft: z.int().min(0).max(100_000).optional(),
});

export const setup: SetupPart = defineSetup({
  keys: { machines: z.array(Machines).optional() },
  tileKeys: ['machines'],
  onLand({ machines = [] }, out) {
    for (const [index, entry] of machines.entries()) {
      const path = ['machines', index];
      const { making, minutesLeft } = entry;
      const known = [...machineTable().keys()];
      const machine = matchName(entry.machine, known);
      if (!machine) {
        out.problem([...path, 'machine'], unknownName('machine', entry.machine, known));
        continue;
      }
      const process = batchesOf(machine).find(
        ({ output }) => making !== undefined && matchName(making, [output]),
      );
      if (making !== undefined && !process) out.problem([...path, 'making'], cannotMake(machine, making));
      if (machine === CRAB_POT && minutesLeft)
        out.problem(
          [...path, 'minutesLeft'],
          'What a Crab Pot is making is ready at once. Leave minutesLeft out.',
        );
      if (making === undefined && minutesLeft !== undefined)
        out.problem([...path, 'minutesLeft'], 'minutesLeft needs making.');

      for (const at of out.tiles(path, entry)) {
        out.add(path, { type: 'object', ...at, item: out.itemId(path, machine), holds: [] });
        if (!process) continue;
        const minutes = minutesLeft ?? process.minutes;
        out.add(path, {
          type: 'machine',
          ...at,
          item: out.itemId(path, process.output),
          count: process.makes,
          minutes,
        });
      }
    }
  },
});
