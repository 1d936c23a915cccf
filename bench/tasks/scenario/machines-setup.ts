// The `machines` key of `setup`.
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { machineRules, processesOf } from '../../world/sim/mechanics/machines/tables.js';
import type { Setup } from './schema.js';
import type { Resolver } from './setup.js';

export function editMachines({ machines = [] }: Setup, out: Resolver): void {
  const { problem } = out.context;
  for (const [index, entry] of machines.entries()) {
    const path = ['machines', index];
    const { making, minutesLeft } = entry;
    const known = new Set(machineRules().processes.map(({ machine }) => machine));
    const machine = matchName(entry.machine, known);
    if (!machine) {
      problem([...path, 'machine'], unknownName('machine', entry.machine, known));
      continue;
    }
    const processes = processesOf(machine);
    const process = processes.find(({ output }) => making !== undefined && matchName(making, [output]));
    if (making !== undefined && !process) {
      const outputs = processes.map(({ output }) => output).join(', ');
      problem([...path, 'making'], `A ${machine} cannot make "${making}". It makes ${outputs}.`);
    }
    if (making === undefined && minutesLeft !== undefined)
      problem([...path, 'minutesLeft'], 'minutesLeft needs making.');

    for (const at of out.tiles(path, entry)) {
      out.add(path, { type: 'object', ...at, item: out.itemId(path, machine), holds: [] });
      if (!process) continue;
      const minutes = minutesLeft ?? process.minutes;
      out.add(path, { type: 'machine', ...at, item: out.itemId(path, process.output), count: 1, minutes });
    }
  }
}
