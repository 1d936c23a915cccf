import { z } from 'zod';
import { BOTTOM_FLOOR, MONSTERS } from '../../../../../harness/contract/protocol/mines.js';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { drawInt } from '../../../../base/random.js';
import { catalogue } from '../../core/items.js';
import { defineSetup, type KeyPath, type SetupPart, type SetupWriter, type Start } from '../../core/setup.js';
import { nodeRules } from './tables.js';

const Tally = z.int().min(0).max(200);

/** A number, or two that the seed picks between. */
const Amount = z.union([Tally, z.tuple([Tally, Tally])]);
type Amount = z.infer<typeof Amount>;

const Stock = z.strictObject({
  stones: Amount.optional(),
  copper: Amount.optional(),
  nodes: z.record(z.string(), Amount).optional(),
  pickups: z.record(z.string(), Amount).optional(),
  monsters: z.record(z.string(), Amount).optional(),
  ladder: z.boolean().optional(),
});

/** The keys that a companion has too. */
export const playerKeys = {
  floor: z.int().min(1).max(BOTTOM_FLOOR).optional(),
  health: z.int().min(1).optional(),
};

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
  const listed = (key: 'monsters' | 'nodes' | 'pickups', what: string, known: readonly string[]): string[] =>
    Object.entries(stock[key] ?? {}).flatMap(([typed, amount]) => {
      const name = matchName(typed, known);
      if (!name) out.problem(['stock', key, typed], unknownName(what, typed, known));
      return name ? new Array<string>(drawn(name, amount)).fill(name) : [];
    });
  const { itemByName } = catalogue();
  const nodes = listed(
    'nodes',
    'node',
    nodeRules().map(({ name }) => name),
  );
  const pickups = listed('pickups', 'item', [...itemByName.keys()]).flatMap(
    (name) => itemByName.get(name)?.id ?? [],
  );
  out.add(['stock'], {
    type: 'stock',
    stones: drawn('stones', stock.stones),
    copper: drawn('copper', stock.copper),
    monsters: listed('monsters', 'monster', MONSTERS),
    ladder: stock.ladder ?? false,
    ...(nodes.length > 0 && { nodes }),
    ...(pickups.length > 0 && { pickups }),
  });
}

export const setup: SetupPart = defineSetup({
  keys: { ...playerKeys, stock: Stock.optional(), lowestFloor: z.int().min(0).max(BOTTOM_FLOOR).optional() },
  aroundFarmer(setup, out) {
    const { lowestFloor: floor } = setup;
    if (floor !== undefined) out.add(['lowestFloor'], { type: 'lowest_floor', floor });
    editFloor([], setup, out);
    editStock(setup, out);
    if (setup.health !== undefined) out.add(['health'], { type: 'health', health: setup.health });
  },
});
