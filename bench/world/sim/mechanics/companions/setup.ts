import { z } from 'zod';
import { COMPANIONS } from '../../../../../harness/contract/protocol/state.js';
import { defineSetup, ItemCount, type SetupPart, type SetupWriter, startKeys } from '../../core/setup.js';
import { editFloor, playerKeys } from '../mines/setup.js';

const CompanionSetup = z.strictObject({
  ...startKeys,
  ...playerKeys,
  stamina: z.number().gt(-15).optional(),
  inventory: z.record(z.string(), ItemCount).optional(),
});
type CompanionSetup = z.infer<typeof CompanionSetup>;

/** The rest of a scenario depends on this key too: it decides which tools are offered. */
export const Companions = z.union([
  z.literal(true),
  z.strictObject({ Companion1: CompanionSetup.optional(), Companion2: CompanionSetup.optional() }),
]);

function editCompanion(player: string, setup: CompanionSetup, out: SetupWriter): void {
  const path = ['companions', player];
  const { stamina, health, inventory = {} } = setup;
  const start = out.start(setup, path);
  if (start) {
    out.add(path, { type: 'clear', ...start, width: 1, height: 1 });
    out.add(path, { type: 'place', ...start, player });
  }
  editFloor(path, setup, out, player);
  if (stamina !== undefined) out.add([...path, 'stamina'], { type: 'stamina', stamina, player });
  if (health !== undefined) out.add([...path, 'health'], { type: 'health', health, player });
  for (const [name, count] of Object.entries(inventory)) {
    const here = [...path, 'inventory', name];
    out.add(here, { type: 'give', item: out.itemId(here, name), count, player });
  }
}

export const setup: SetupPart = defineSetup({
  keys: { companions: Companions.optional() },
  aroundFarmer({ companions }, out) {
    if (!companions) return;
    out.add(['companions'], { type: 'summon' });
    for (const name of COMPANIONS) editCompanion(name, (companions !== true && companions[name]) || {}, out);
  },
});
