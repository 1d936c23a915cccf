import { z } from 'zod';
import { Count, type Marked, once, readMarked, Status } from '../../core/data.js';
import { ItemName } from '../../core/items.js';
import { placingRules } from '../placing/tables.js';

const Process = z.strictObject({
  machine: ItemName.refine((name) => name in placingRules().placeables, 'A machine must be a placeable.'),
  input: ItemName,
  count: Count,
  fuel: z.record(ItemName, Count).default({}),
  minutes: Count,
  output: ItemName,
  status: Status,
});
export type Process = z.infer<typeof Process>;

const Machines = z.strictObject({ minutesPerDay: Count, processes: z.array(Process) });

export const machineRules: () => Marked<z.infer<typeof Machines>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), Machines),
);

/** Empty for anything that is not a machine. */
export function processesOf(machine: string): Process[] {
  return machineRules().processes.filter((process) => process.machine === machine);
}
