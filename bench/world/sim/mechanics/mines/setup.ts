import { z } from 'zod';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { drawInt } from '../../../../base/random.js';
import { defineSetup, type KeyPath, type SetupPart, type SetupWriter, type Start } from '../../core/setup.js';
import { mines } from './tables.js';

const Tally = z.int().min(0).max(200);

/** A number, or two that the seed picks between. */
const Amount = z.union([Tally, z.tuple([Tally, Tally])]);
type Amount = z.infer<typeof Amount>;

const Stock = z.strictObject({
  stones: Amount.optional(),
  copper: Amount.optional(),
  monsters: z.record(z.string(), Amount).optional(),
  ladder: z.boolean().optional(),
});

/** The keys that a companion has too. */
export const playerKeys = { floor: z.int().min(1).max(120).optional(), health: z.int().min(1).optional() };

export function editFloor(
  path: KeyPath,
  setup: Start & { floor?: number },
  out: SetupWriter,
  player?: string,
): void {
  const { floor, location, tile } = setup;
  if (floor === undefined) return;
  if (location !== undefined || tile !== undefined)
    out.problem([...path, 'floor'], 'A floor starts at its ladder, so it takes no location or tile.');
  out.add([...path, 'floor'], { type: 'floor', floor, ...(player && { player }) });
}

function editStock(
  { floor, stock }: { floor?: number; stock?: z.infer<typeof Stock> },
  out: SetupWriter,
): void {
  if (!stock) return;
  const { seed } = out;
  if (floor === undefined) out.problem(['stock'], 'stock needs a floor.');
  const drawn = (what: string, amount: Amount = 0): number =>
    typeof amount === 'number'
      ? amount
      : drawInt(Math.min(...amount), Math.max(...amount), seed, 'stock', what);
  const known = mines().monsters.map(({ name }) => name);
  const monsters = Object.entries(stock.monsters ?? {}).flatMap(([typed, amount]) => {
    const name = matchName(typed, known);
    if (!name) out.problem(['stock', 'monsters', typed], unknownName('monster', typed, known));
    return name ? new Array<string>(drawn(name, amount)).fill(name) : [];
  });
  const [stones, copper] = [drawn('stones', stock.stones), drawn('copper', stock.copper)];
  out.add(['stock'], { type: 'stock', stones, copper, monsters, ladder: stock.ladder ?? false });
}

export const setup: SetupPart = defineSetup({
  keys: { ...playerKeys, stock: Stock.optional() },
  aroundFarmer(setup, out) {
    editFloor([], setup, out);
    editStock(setup, out);
    if (setup.health !== undefined) out.add(['health'], { type: 'health', health: setup.health });
  },
});
