import { z } from 'zod';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { defineSetup, Name, type SetupPart, scattered } from '../../core/setup.js';
import { machineRules, processesOf } from './tables.js';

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
      const known = new Set(machineRules().processes.map(({ machine }) => machine));
      const machine = matchName(entry.machine, known);
      if (!machine) {
        out.problem([...path, 'machine'], unknownName('machine', entry.machine, known));
        continue;
      }
      const processes = processesOf(machine);
      const process = processes.find(({ output }) => making !== undefined && matchName(making, [output]));
      if (making !== undefined && !process) {
        const outputs = processes.map(({ output }) => output).join(', ');
        out.problem([...path, 'making'], `A ${machine} cannot make "${making}". It makes ${outputs}.`);
      }
      if (making === undefined && minutesLeft !== undefined)
        out.problem([...path, 'minutesLeft'], 'minutesLeft needs making.');

      for (const at of out.tiles(path, entry)) {
        out.add(path, { type: 'object', ...at, item: out.itemId(path, machine), holds: [] });
        if (!process) continue;
        const minutes = minutesLeft ?? process.minutes;
        out.add(path, { type: 'machine', ...at, item: out.itemId(path, process.output), count: 1, minutes });
      }
    }
  },
});
